// The player's frame, and its link to the kernel. A saved page calls `mount` with no kernel.

function mount(parent, { onClick, onStrokes } = {}) {
  const [surface, note, fault] = ["mz-surface", "mz-note", "mz-fault"].map((name) => make("div", name));
  const root = Object.assign(make("div", "mz-player"), { tabIndex: 0 });
  root.dataset.lmSuppressShortcuts = "true"; // so that JupyterLab leaves the keys to the player
  root.setAttribute("role", "group");
  fault.setAttribute("role", "alert");
  let [stage, show, fitted, latest] = [null, null, "", 0];
  const transport = new Transport(root, (step) => fitted && stage.go(step));
  root.append(surface, transport.element, note, fault);
  parent.append(root);
  if (onStrokes) {
    surface.classList.add("mz-editable");
    listenForStrokes(surface, () => stage?.lane, onStrokes);
  }

  /** Size the pictures so that the whole player fits the window. Says whether anything changed. */
  function fit() {
    const [width, height] = [surface.clientWidth, clamp(window.innerHeight - 350, 260, 680)];
    const room = `${width} ${height} ${window.devicePixelRatio}`;
    if (!stage || !width || room === fitted) return false;
    stage.fit(width, height);
    fitted = room;
    return true;
  }
  const refit = () => fit() && stage.go(transport.step);
  const watcher = new ResizeObserver(refit);
  watcher.observe(surface);
  window.addEventListener("resize", refit);

  /** Swap in a new show within one frame. A player that was at the end stays at the end. */
  async function load(data, step) {
    const [next, turn] = [decode(data), ++latest];
    const made = STAGES[next.kind](next, transport, onClick);
    if (made.ready) await made.ready;
    if (turn !== latest) return;
    step ??= transport.last && transport.step === transport.last ? -1 : 0;
    [stage, show, fitted] = [made, next, ""];
    surface.replaceChildren(stage.element);
    root.setAttribute("aria-label", show.text);
    setText(note, show.note);
    setText(fault, show.fault);
    fit();
    transport.reset(show.last, step < 0 ? show.last + 1 + step : step, !!(show.code || show.slides));
  }

  return {
    load,
    seek: (step) => transport.jump(step < 0 ? transport.last + 1 + step : step),
    complain: (error) => setText(fault, error || (show?.fault ?? "")),
    dispose() {
      transport.pause();
      watcher.disconnect();
      window.removeEventListener("resize", refit);
    },
  };
}

export default {
  render({ model, el }) {
    const report = (strokes) => {
      model.set("strokes", strokes);
      model.save_changes();
    };
    const player = mount(el, {
      onClick: model.get("clickable") && ((click) => model.send({ click })),
      onStrokes: model.get("editable") && report,
    });
    const load = (step) => model.get("show").kind && player.load(model.get("show"), step);
    load(model.get("seek")[0]);
    model.on("change:show", () => load());
    model.on("change:seek", () => player.seek(model.get("seek")[0]));
    model.on("change:error", () => player.complain(model.get("error")));
    return player.dispose;
  },
};
