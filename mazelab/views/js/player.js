// The player's frame. A saved page calls `mount` with no kernel behind it.

import { listenForKeys } from "./keys.js";
import { clamp, decode, make, setText } from "./page.js";
import { STAGES } from "./stages.js";
import { listenForStrokes } from "./strokes.js";
import { Transport } from "./transport.js";

const FRAME = 330; // pixels of the window's height that go to the notebook, controls and counters

/** `actionFor(event, isTyping)` may give a key that is not the transport's something to do. */
export function mount(parent, { onClick, onStrokes, actionFor } = {}) {
  const [error, surface, note, fault] = ["mz-error", "mz-surface", "mz-note", "mz-fault"].map(
    (name) => make("div", name),
  );
  const root = Object.assign(make("div", "mz-player"), { tabIndex: 0 });
  root.setAttribute("role", "group");
  for (const alert of [error, fault]) alert.setAttribute("role", "alert");
  let stage = null;
  let fittedTo = "";
  let loads = 0;
  const transport = new Transport((step) => fittedTo && stage.go(step));
  root.append(error, surface, transport.element, note, fault);
  parent.append(root);
  if (onStrokes) {
    surface.classList.add("mz-editable");
    listenForStrokes(surface, () => stage?.lane, onStrokes);
  }
  const view = () => root.closest(".mz-view") ?? root;
  const stopListening = listenForKeys(
    view,
    (event, isTyping) =>
      actionFor?.(event, isTyping) ??
      stage?.actionFor?.(event, isTyping) ??
      (isTyping ? undefined : transport.actionFor(event)),
  );

  /** Size the scene so that the whole player fits the window. Says whether anything changed. */
  function fit() {
    const [width, height] = [surface.clientWidth, clamp(window.innerHeight - FRAME, 260, 700)];
    const size = `${width} ${height} ${window.devicePixelRatio}`;
    if (!stage || !width || size === fittedTo) return false;
    stage.fit(width, height);
    fittedTo = size;
    return true;
  }
  const refit = () => fit() && stage.go(transport.step);
  const watcher = new ResizeObserver(refit);
  watcher.observe(surface);
  window.addEventListener("resize", refit);

  /** Swap in a new animation within one frame. A step below 0 counts from the end. */
  async function load(data, step) {
    const animation = decode(data);
    const turn = ++loads;
    const made = STAGES[animation.kind](animation, transport, onClick);
    if (made.ready) await made.ready;
    if (turn !== loads) return;
    const wasAtEnd = transport.last > 0 && transport.step === transport.last;
    const unlessAtEnd = animation.is_sequel ? transport.step : 0;
    const first = step ?? (wasAtEnd && animation.stays_at_end ? -1 : unlessAtEnd);
    stage = made;
    fittedTo = "";
    surface.replaceChildren(stage.element);
    root.setAttribute("aria-label", animation.text);
    setText(note, animation.note);
    setText(fault, animation.fault);
    fit();
    const isSlow = Boolean(animation.listing || animation.slides);
    transport.reset(animation.last, first < 0 ? animation.last + 1 + first : first, isSlow);
  }

  return {
    load,
    view,
    seek: (step) => transport.jump(step < 0 ? transport.last + 1 + step : step),
    /** Say why the picture is not that of the controls, or with "" that it is. */
    complain(text) {
      setText(error, text);
      surface.classList.toggle("mz-stale", Boolean(text));
    },
    dispose() {
      transport.pause();
      stopListening();
      watcher.disconnect();
      window.removeEventListener("resize", refit);
    },
  };
}
