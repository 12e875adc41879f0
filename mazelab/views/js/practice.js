// Asks the questions of scenes/practice.py, which has decided every answer and every sentence.

import { make, setText } from "./page.js";
import { legendPanel } from "./panels.js";
import { Scene } from "./scene.js";
import { Sheet } from "./sheet.js";

const NARROW = 680; // pixels; below this, the question goes under the scene
const LEGIBLE = 0.65; // as it does if, beside it, a wide graph would be shrunk to less than this
const PANEL = 292; // the width of the question's panel, with its gap

const filled = (sentence, ...values) => sentence.replace(/\{\}/g, () => values.shift());

function button(className, onclick, ...children) {
  return Object.assign(make("button", className, ...children), { type: "button", onclick });
}

/** The numbers that a text may stand for. A comma may group thousands, or be a decimal point. */
function readings(text) {
  const plain = text.normalize("NFKC").trim();
  const value = (form) => {
    const [above, below = "1", ...rest] = form.split("/");
    return above && !rest.length ? Number(above) / Number(below) : Number.NaN;
  };
  const grouped = /^\d{1,3}(,\d{3})+(\.\d+)?$/.test(plain) ? plain.replaceAll(",", "") : "";
  return [grouped, plain.replace(",", ".")].map(value).filter(Number.isFinite);
}

class Practice {
  constructor(exercise) {
    Object.assign(this, exercise, { scene: new Scene(exercise.scene), sheet: new Sheet() });
    const parts = ["progress", "score", "history", "prompt", "answers", "feedback"];
    this.parts = Object.fromEntries(parts.map((name) => [name, make("div", `mz-${name}`)]));
    const { progress, score, history, prompt, answers, feedback } = this.parts;
    for (const part of [prompt, feedback]) part.setAttribute("aria-live", "polite");
    this.hintButton = button("mz-hint", () => this.hint(), this.words.hint);
    const again = button("mz-again", () => this.restart(), this.words.again);
    const actions = make("div", "mz-actions", this.hintButton, again);
    this.panel = make("div", "mz-question", history, prompt, answers, feedback, actions);
    this.panel.tabIndex = -1;
    this.body = make("div", "mz-exercise", make("div", "mz-paper", this.sheet.canvas), this.panel);
    this.element = make(
      "div",
      "mz-stage mz-practice",
      make("div", "mz-counters", make("span", "mz-title", this.title), progress, score),
      this.body,
      make("div", "mz-rule", this.rule),
      legendPanel(this.legend),
    );
    this.listenToPointer();
    this.restart();
  }

  get question() {
    return this.questions[this.number] ?? { ...this.ending, choices: [], blanks: [], hints: [] };
  }

  listenToPointer() {
    const { canvas } = this.sheet;
    const vertexAt = (event) =>
      this.question.choices.length ? this.scene.places.vertexAt(...this.sheet.point(event)) : -1;
    canvas.onpointermove = (event) => {
      canvas.style.cursor = vertexAt(event) < 0 ? "" : "pointer";
    };
    canvas.onclick = (event) =>
      event.detail < 2 && vertexAt(event) >= 0 && this.pick(vertexAt(event));
  }

  // Painting

  fit(width, height) {
    const { scene, sheet } = this;
    const beside = (width - PANEL) / scene.width;
    const isSqueezed = beside < LEGIBLE && beside < (0.6 * height) / scene.height;
    const isNarrow = width < NARROW || (isSqueezed && !scene.places.grid);
    this.body.classList.toggle("mz-narrow", isNarrow);
    const [across, down] = isNarrow ? [width - 4, 0.7 * height] : [width - PANEL, height];
    sheet.fit(scene, across, down, scene.places.grid, 1.3);
    this.layers = { under: sheet.layer(scene.under), over: sheet.layer(scene.over) };
  }

  go() {
    this.paint();
  }

  /** `ringed` is a vertex whose button is pointed at. */
  paint(ringed) {
    if (!this.layers) return;
    const { spots, states, way, path, notes } = this.question.frame;
    const all = new Uint8Array(this.scene.spots);
    spots.forEach((spot, i) => {
      all[spot] = states[i];
    });
    this.scene.draw(this.sheet, this.layers, {
      states: all,
      current: ringed === undefined ? (way[0] ?? -1) : this.scene.places.spotOf(ringed),
      way: Array.from(way),
      path,
      notes: notes.map((note) => this.notes[note]),
    });
  }

  say(text, tone) {
    setText(this.parts.feedback, text);
    this.parts.feedback.dataset.tone = tone;
  }

  // Asking

  restart() {
    this.right = 0;
    this.ask(0);
    this.say("", "");
  }

  ask(number) {
    Object.assign(this, { number, isFirstTry: true, hintsTaken: 0 });
    const { question, parts, words } = this;
    const total = this.questions.length;
    const hasFocus = this.element.closest(".mz-player")?.contains(document.activeElement);
    if (hasFocus) this.panel.focus({ preventScroll: true }); // or a notebook would take it
    setText(parts.progress, number < total ? filled(words.progress, number + 1) : "");
    setText(parts.score, number ? filled(words.score, this.right, number) : "");
    setText(parts.history, question.frame.history);
    setText(parts.prompt, question.prompt);
    this.buttons = question.choices.map((choice) => this.choiceButton(choice));
    this.inputs = question.blanks.map(() =>
      Object.assign(make("input"), { inputMode: "decimal", autocomplete: "off" }),
    );
    const labels = question.blanks.map(({ name, figures }, i) =>
      make(
        "label",
        "",
        make("span", "", make("b", "", name), make("small", "", figures)),
        this.inputs[i],
      ),
    );
    const check = labels.length ? [button("mz-check", () => this.check(), words.check)] : [];
    parts.answers.replaceChildren(...this.buttons, ...labels, ...check);
    this.hintButton.hidden = !question.hints.length;
    if (hasFocus) this.inputs[0]?.focus({ preventScroll: true });
    this.paint();
  }

  choiceButton({ vertex, figures }) {
    const name = make("b", "", this.scene.places.name(vertex));
    const pick = (event) => event.detail < 2 && this.pick(vertex);
    const made = button("mz-choice", pick, name, make("small", "", figures));
    made.onpointermove = made.onfocus = () => this.paint(vertex);
    made.onpointerleave = made.onblur = () => this.paint();
    return made;
  }

  hint() {
    const { hints } = this.question;
    if (!hints.length) return;
    this.isFirstTry = false;
    this.say(hints[Math.min(this.hintsTaken++, hints.length - 1)], "hint");
  }

  // Comparing

  pick(vertex) {
    const { choices, answer, frame } = this.question;
    const { places } = this.scene;
    const place = choices.findIndex((choice) => choice.vertex === vertex);
    if (vertex === answer) return this.accept(choices[place].reason);
    this.buttons[place]?.classList.add("mz-wrong");
    const state = frame.expanded.includes(places.spotOf(vertex)) ? "expanded" : "unseen";
    this.refuse(choices[place]?.reason ?? filled(this.words[state], places.name(vertex)));
  }

  check() {
    const { blanks, praise } = this.question;
    const given = this.inputs.map((input) => readings(input.value));
    const unread = given.findIndex((numbers) => !numbers.length);
    if (unread >= 0) {
      this.inputs[unread].focus();
      return this.say(filled(this.words.not_a_number, blanks[unread].name), "hint");
    }
    const reasons = blanks.map(({ value, tolerance, slips, reason }, i) => {
      const isGiven = (wanted) => given[i].some((number) => Math.abs(number - wanted) <= tolerance);
      this.inputs[i].classList.toggle("mz-wrong", !isGiven(value));
      return isGiven(value) ? "" : (slips.find(([slip]) => isGiven(slip))?.[1] ?? reason);
    });
    const wrong = reasons.findIndex(Boolean);
    if (wrong < 0) return this.accept(praise);
    this.inputs[wrong].focus();
    this.inputs[wrong].select();
    this.refuse(reasons[wrong]);
  }

  accept(praise) {
    if (this.isFirstTry) this.right++;
    this.ask(this.number + 1);
    this.say(praise, "right");
  }

  refuse(reason) {
    this.isFirstTry = false;
    this.say(reason, "wrong");
  }

  // Keys

  /** Every letter is taken, even one that names nothing: a notebook would add or cut a cell. */
  actionFor(event, isTyping) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select"))
      return undefined;
    if (key === "?") return () => this.hint();
    if (key === "Enter" && event.shiftKey) return undefined;
    if (isTyping) return key === "Enter" ? () => this.enter(target) : undefined;
    if (key === "Enter" || key === " ") return () => target.matches("button") && target.click();
    const stride = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[key];
    if (stride) return () => this.focusNext(this.buttons, stride);
    return key.length === 1 ? () => this.type(key) : undefined;
  }

  enter(input) {
    const next = this.inputs.find((other) => !other.value.trim());
    if (next && next !== input) next.focus();
    else this.check();
  }

  focusNext(elements, stride) {
    const place = elements.indexOf(document.activeElement);
    const first = stride > 0 ? 0 : -1;
    elements.at(place < 0 ? first : (place + stride) % elements.length)?.focus();
  }

  /** A name of one letter is picked by its key. Any other is found by its first letter. */
  type(key) {
    if (!this.question.choices.length) return this.inputs[0]?.focus();
    const { places } = this.scene;
    const begins = (v) => places.name(v).toLowerCase().startsWith(key.toLowerCase());
    const named = Array.from(places.vertices ?? []).filter(begins);
    if (named.length === 1 && places.name(named[0]).length === 1) return this.pick(named[0]);
    const { choices } = this.question;
    this.focusNext(
      this.buttons.filter((_, i) => begins(choices[i].vertex)),
      1,
    );
  }
}

export const practiceStage = (exercise) => new Practice(exercise);
