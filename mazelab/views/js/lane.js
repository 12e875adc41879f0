// One recorded search at one step. The arrays are those of tracing/trace.py.

class Lane {
  constructor(trace, scene) {
    Object.assign(this, { trace, scene, step: 0, last: trace.current.length - 1, from: 0, to: 0 });
    this.known = new Uint8Array(scene.cellCount); // the events from `from` up to `to`, applied
    this.sheet = new Sheet();
    this.peak = trace.size.reduce((most, size) => Math.max(most, size), 0);
  }

  fit(width, height) {
    const { scene, sheet } = this;
    sheet.fit(scene, width, height, scene.grid);
    const layer = (drawing) => sheet.layer(drawing, scene.colours);
    this.layers = { under: layer(scene.under), over: layer(scene.over) };
  }

  go(step) {
    const { trace, scene, known } = this;
    this.step = Math.min(step, this.last);
    this.isDone = this.step === this.last;
    const [from, to] = [trace.event_starts[this.step], trace.event_ends[this.step]];
    if (from !== this.from || to < this.to) {
      known.fill(UNSEEN);
      this.to = from;
    }
    for (let i = this.to; i < to; i++) {
      const cell = scene.cellOf(trace.event_vertex[i]);
      if (trace.event_state[i] > known[cell]) known[cell] = trace.event_state[i];
    }
    [this.from, this.to] = [from, to];
    this.states = this.isDone && trace.final ? Uint8Array.from(trace.final) : known;
    const way = [];
    for (let s = this.step; !this.isDone && s >= 0 && trace.current[s] >= 0; s = trace.parent_step[s])
      way.push(trace.current[s]);
    scene.draw(this.sheet, this.layers, this.states, way, this.isDone && trace.path);
  }

  /** Where rooms share a cell, its colour may be another room's, so look through the steps. */
  stateOf(v) {
    const { scene, trace, step } = this;
    if (!(scene.stride > 1)) return this.states[scene.cellOf(v)];
    const when = step ? trace.current.lastIndexOf(v, step - 1) : -1;
    return when >= (trace.rounds[this.round()]?.[0] ?? 0) ? EXPANDED : undefined;
  }

  /** The frontier's first entries, in the order in which they will leave. */
  entries() {
    const { entry, entry_ends: ends, entry_vertex, entry_priority, rounds } = this.trace;
    return Array.from(entry.slice(ends[this.step], ends[this.step + 1]), (e) => {
      const vertex = entry_vertex[e];
      const isOutdated = !rounds.length && this.stateOf(vertex) === EXPANDED;
      const name = vertex < 0 ? "?" : this.scene.name(vertex);
      return { vertex, name, isOutdated, priority: count(entry_priority?.[e] ?? "") };
    });
  }

  /** The index of the round that this step is in, or -1. */
  round() {
    if (this.isDone && this.trace.final) return -1;
    return this.trace.rounds.findLastIndex(([first]) => first <= this.step);
  }

  /** What is known of a vertex at this step. */
  describe(v) {
    const { trace, scene, step } = this;
    const isCurrent = trace.current[step] === v;
    const state = isCurrent ? (this.isDone ? "the goal" : "current") : this.stateOf(v);
    const facts = [scene.name(v), STATE_NAMES[state] ?? state];
    const when = trace.current.lastIndexOf(v, step);
    if (when >= 0 && state !== UNSEEN) facts.push(`distance ${count(trace.distance[when])}`);
    if (scene.estimate(v) !== undefined) facts.push(`estimate ${count(scene.estimate(v))}`);
    const queued = this.entries().find((entry) => entry.vertex === v && !entry.isOutdated);
    if (queued?.priority && trace.kind === "heap") facts.push(`priority ${queued.priority}`);
    return facts.filter(Boolean).join(" · ");
  }
}
