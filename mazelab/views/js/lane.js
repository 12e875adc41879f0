// One recorded search at one step. The arrays are those of engine/tracing/trace.py.

import { count } from "./page.js";
import { Sheet } from "./sheet.js";

const [UNSEEN, CURRENT] = [0, 4];
const STATE_NAMES = ["unseen", "in the frontier", "cut off at the limit", "expanded", "current"];

export class Lane {
  constructor(trace, scene) {
    Object.assign(this, { trace, scene, step: 0, last: trace.steps.current.length - 1 });
    this.known = new Uint8Array(scene.spots); // the events from `from` up to `to`, applied
    this.forget(0);
    this.sheet = new Sheet();
  }

  fit(width, height) {
    const { scene, sheet } = this;
    sheet.fit(scene, width, Math.max(height, scene.least_scale * scene.height), scene.places.grid);
    this.layers = { under: sheet.layer(scene.under), over: sheet.layer(scene.over) };
  }

  forget(from) {
    const { notes } = this.trace;
    this.from = this.to = from;
    this.known.fill(UNSEEN);
    this.notes = new Map(notes?.at_first.map((note) => notes.distinct[note]));
  }

  /** Apply the events that hold at this step. */
  learn(step) {
    const { events, notes } = this.trace;
    const [from, to] = [events.starts[step], events.ends[step]];
    if (from !== this.from || to < this.to) this.forget(from);
    for (let i = this.to; i < to; i++) {
      this.known[this.scene.places.spotOf(events.vertex[i])] = events.state[i];
      if (notes?.of_event[i] >= 0) this.notes.set(...notes.distinct[notes.of_event[i]]);
    }
    this.to = to;
  }

  go(step) {
    const { trace, scene } = this;
    const { current, parent_step } = trace.steps;
    this.step = Math.min(step, this.last);
    this.isDone = this.step === this.last;
    this.learn(this.step);
    const states = Uint8Array.from(this.isDone && trace.final ? trace.final : this.known);
    const here = current[this.step] < 0 ? -1 : scene.places.spotOf(current[this.step]);
    states[here] = CURRENT;
    const way = [];
    for (let s = this.step; !this.isDone && s >= 0 && current[s] >= 0; s = parent_step[s])
      way.push(scene.places.spotOf(current[s]));
    const path = this.isDone ? trace.path : null;
    const frame = {
      states,
      current: here,
      way: way.filter((spot) => spot >= 0),
      path,
      notes: this.notes,
    };
    scene.draw(this.sheet, this.layers, frame);
  }

  /** Its spot may be shared with other vertices, so look through the events. */
  stateOf(v) {
    const { events, steps, final } = this.trace;
    if (steps.current[this.step] === v) return CURRENT;
    if (this.isDone && final) return undefined;
    const latest = this.to ? events.vertex.lastIndexOf(v, this.to - 1) : -1;
    return latest >= this.from ? events.state[latest] : UNSEEN;
  }

  /** The frontier's first entries, in the order in which they will leave. */
  entries(most = Infinity) {
    const { shown, ends, vertex, priority, is_outdated } = this.trace.entries;
    const first = ends[this.step];
    const end = Math.min(ends[this.step + 1], first + most);
    return Array.from(shown.slice(first, end), (entry, i) => ({
      vertex: vertex[entry],
      name: vertex[entry] < 0 ? "?" : this.scene.places.name(vertex[entry]),
      priority: count(priority?.[entry] ?? ""),
      isOutdated: Boolean(is_outdated[first + i]),
    }));
  }

  /** The index of the round that this step is in, or -1. */
  round() {
    if (this.isDone && this.trace.final) return -1;
    return this.trace.rounds.findLastIndex(([first]) => first <= this.step);
  }

  /** What is known of a vertex at this step. */
  describe(v) {
    const { current, distance } = this.trace.steps;
    const { places } = this.scene;
    const state = this.stateOf(v);
    const facts = [
      places.name(v),
      state === CURRENT && this.isDone ? "the goal" : STATE_NAMES[state],
    ];
    const when = current.lastIndexOf(v, this.step);
    const hasLeft = STATE_NAMES[state] === "expanded" || state === CURRENT;
    if (when >= 0 && hasLeft && distance) facts.push(`distance ${count(distance[when])}`);
    if (places.estimate(v) !== undefined) facts.push(`estimate ${count(places.estimate(v))}`);
    const queued = this.entries().find((entry) => entry.vertex === v && !entry.isOutdated);
    if (queued?.priority) facts.push(`priority ${queued.priority}`);
    return facts.filter(Boolean).join(" · ");
  }
}
