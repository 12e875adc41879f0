// The player's link to the kernel, as widgets/player.py describes it.

import { make } from "./page.js";
import { mount } from "./player.js";

const PATIENCE = 4000; // milliseconds
const REST = 200; // milliseconds without a change, after which the controls are at rest
const SILENT =
  "Python has not answered. It may be busy. If it has stopped or restarted, run the cell again, or reload the page.";

/** Ask Python for a sign of life whenever a control is used, and say so if none comes. */
function watchKernel(model, player, needsPython) {
  let timer = 0;
  const ask = (event) => {
    if (timer || !player.view().contains(event.target) || !needsPython(event.target)) return;
    timer = setTimeout(() => player.complain(SILENT), PATIENCE);
    try {
      model.send({ ping: true });
    } catch {
      player.complain(SILENT);
    }
  };
  model.on("msg:custom", () => {
    clearTimeout(timer);
    timer = 0;
    player.complain(model.get("error"));
  });
  const uses = ["pointerdown", "change", "keyup"];
  for (const use of uses) window.addEventListener(use, ask, true);
  return () => {
    clearTimeout(timer);
    for (const use of uses) window.removeEventListener(use, ask, true);
  };
}

/** Have Python finish a preview once the controls are at rest, and none is being held. */
function finishPreviews(model, player) {
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    if (!model.get("animation").is_preview) return;
    const isHeld = () => player.view().querySelector(".mz-controls:active, .mz-editable:active");
    timer = setTimeout(() => (isHeld() ? wait() : model.send({ finish: true })), REST);
  };
  const onKey = ({ target }) => target.closest?.(".mz-controls") && wait();
  model.on("change:animation", wait);
  window.addEventListener("keydown", onKey, true);
  wait();
  return () => {
    clearTimeout(timer);
    window.removeEventListener("keydown", onKey, true);
  };
}

/** Enter saves the editor's file, and Ctrl+Z undoes a stroke or a move. */
function editingKeys(model) {
  return (event, isTyping) => {
    const { key, target, shiftKey } = event;
    const hasCommand = event.ctrlKey || event.metaKey;
    if (key === "Enter" && !shiftKey && !hasCommand && target.closest(".mz-file"))
      return () => model.send({ save: target.value });
    if (!hasCommand || isTyping || !["z", "y"].includes(key.toLowerCase())) return undefined;
    return () =>
      model.send(key.toLowerCase() === "z" && !shiftKey ? { undo: true } : { redo: true });
  };
}

export default {
  render({ model, el }) {
    const [isClickable, isEditable] = [model.get("clickable"), model.get("editable")];
    const report = (strokes) => {
      model.set("strokes", strokes);
      model.save_changes();
    };
    const click = (target, event) => event.detail < 2 && model.send({ click: target });
    el.append(make("style", "", model.get("live_style")));
    const player = mount(el, {
      onClick: isClickable ? click : undefined,
      onStrokes: isEditable ? report : undefined,
      actionFor: isClickable || isEditable ? editingKeys(model) : undefined,
    });
    const needsPython = (target) =>
      target.closest(isClickable || isEditable ? ".mz-controls, .mz-paper" : ".mz-controls");
    const stopWatching = watchKernel(model, player, needsPython);
    const stopFinishing = finishPreviews(model, player);
    const load = (step) => model.get("animation").kind && player.load(model.get("animation"), step);
    load(model.get("seek")[0]);
    model.on("change:animation", () => load());
    model.on("change:seek", () => player.seek(model.get("seek")[0]));
    model.on("change:error", () => player.complain(model.get("error")));
    return () => {
      stopWatching();
      stopFinishing();
      player.dispose();
    };
  },
};
