// Play, pause, single steps, the slider, the speed, and the keys for all of them.

import { clamp, count, make, setText } from "./page.js";

const SPEEDS = [1, 3, 10, 30, 100, 300, 1000, 3000, 10000]; // steps a second
const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  back: "M3 3h2v10H3zM13 3v10L6 8z",
  forward: "M11 3h2v10h-2zM3 3v10l7-5z",
};

function icon(name) {
  const space = "http://www.w3.org/2000/svg";
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS(space, tag));
  svg.setAttribute("viewBox", "0 0 16 16");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

function labelled(element, label, keys) {
  element.setAttribute("aria-label", label);
  element.title = `${label} (${keys})`;
  return element;
}

export class Transport {
  constructor(onStep) {
    Object.assign(this, { onStep, step: 0, last: 0, frame: 0, speedIsChosen: false });
    const button = (name, label, keys, onclick) =>
      labelled(Object.assign(make("button", `mz-${name}`, icon(name)), { onclick }), label, keys);
    this.playButton = button("play", "Play", "Space", () => this.toggle());
    this.slider = Object.assign(make("input", "mz-slider"), { type: "range", min: 0 });
    this.slider.oninput = () => this.jump(this.slider.valueAsNumber);
    this.position = make("span", "mz-position");
    this.speed = make("select", "mz-speed", ...SPEEDS.map((n) => new Option(`${count(n)} / s`, n)));
    this.speed.onchange = () => {
      this.speedIsChosen = true;
    };
    this.element = make(
      "div",
      "mz-transport",
      button("back", "Step back", "←", () => this.jump(this.step - 1)),
      this.playButton,
      button("forward", "Step forward", "→", () => this.jump(this.step + 1)),
      labelled(this.slider, "Step", "Home, End, Shift with an arrow for ten"),
      this.position,
      labelled(this.speed, "Steps a second", "+ and −"),
    );
  }

  /** Take a new animation, at about a quarter of a minute for the whole unless the user has said. */
  reset(last, step, slow) {
    this.slider.max = this.last = last;
    this.element.hidden = last === 0;
    this.position.style.minWidth = `${2 * count(last).length + 3}ch`;
    const fitting = SPEEDS.find((speed) => last / speed <= 25) ?? SPEEDS.at(-1);
    if (!this.speedIsChosen) this.speed.value = slow ? Math.min(3, fitting) : Math.max(3, fitting);
    this.go(step);
  }

  go(step) {
    this.slider.value = this.step = clamp(step, 0, this.last);
    setText(this.position, `${count(this.step)} / ${count(this.last)}`);
    this.onStep(this.step);
  }

  jump(step) {
    this.pause();
    this.go(step);
  }

  toggle() {
    if (this.frame) return this.pause();
    if (this.step === this.last) this.go(0);
    let [before, owed] = [performance.now(), 0];
    const tick = (now) => {
      owed += (clamp(now - before, 0, 250) / 1000) * this.speed.value;
      before = now;
      if (owed >= 1) this.go(this.step + Math.floor(owed));
      owed %= 1;
      if (this.step === this.last || !this.element.isConnected) this.pause();
      else this.frame = requestAnimationFrame(tick);
    };
    this.frame = requestAnimationFrame(tick);
    this.label("Pause", ICONS.pause);
  }

  pause() {
    if (!this.frame) return;
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.label("Play", ICONS.play);
  }

  /** The icon is redrawn, not replaced: a notebook takes the focus if what was clicked has gone. */
  label(text, outline) {
    labelled(this.playButton, text, "Space").querySelector("path").setAttribute("d", outline);
  }

  /** What this key does, if it is one of the player's. */
  actionFor(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.last) return undefined;
    const stride = event.shiftKey ? 10 : 1;
    const changeSpeed = (by) => {
      this.speed.selectedIndex = clamp(this.speed.selectedIndex + by, 0, SPEEDS.length - 1);
      this.speedIsChosen = true;
    };
    return {
      " ": () => this.toggle(),
      ArrowLeft: () => this.jump(this.step - stride),
      ArrowRight: () => this.jump(this.step + stride),
      Home: () => this.jump(0),
      End: () => this.jump(this.last),
      "+": () => changeSpeed(1),
      "=": () => changeSpeed(1),
      "-": () => changeSpeed(-1),
    }[event.key];
  }
}
