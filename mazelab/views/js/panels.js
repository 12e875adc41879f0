// What stands beside the picture. Each panel is an element, and an `update` for each step.

const FRONTIER_KINDS = {
  stack: ["Stack", "newest leaves first"],
  queue: ["Queue", "oldest leaves first"],
  heap: ["Heap", "lowest priority leaves first"],
  set: ["Frontier", "in no order of leaving"],
  "": ["Frontier", "no such variable found"],
};

function counters(lane, number, colour) {
  const { trace } = lane;
  const title = make("span", "mz-title", trace.title);
  if (number) {
    title.prepend(make("span", "mz-number", String(number)));
    title.firstChild.style.background = colour;
  }
  const figures = ["expanded", "in the frontier"].map((label) => [make("b"), ` ${label}`]);
  if (number) figures[1][1] = ` waiting (most ${count(lane.peak)})`;
  const outcome = make("span", "mz-outcome", trace.outcome);
  const parts = figures.map((figure) => make("span", "mz-counter", ...figure));
  const update = () => {
    setText(figures[0][0], count(trace.expanded[lane.step]));
    setText(figures[1][0], lane.isDone && trace.final ? "?" : count(trace.size[lane.step]));
    outcome.style.visibility = lane.isDone ? "visible" : "hidden";
  };
  return { element: make("div", "mz-counters", title, ...parts, outcome), update };
}

function frontierPanel(lane) {
  const { trace, scene } = lane;
  const [name, rule] = FRONTIER_KINDS[trace.kind];
  const [currentName, currentValues] = [make("b"), make("small")];
  const current = make("div", "mz-current", make("small", "", "current "), currentName, currentValues);
  const rows = Array.from({ length: 12 }, () => make("li", "", make("span"), make("b")));
  const more = make("small", "mz-more");
  const heading = make("div", "mz-heading", make("b", "", name), make("small", "", rule));
  const element = make("div", "mz-frontier", current, heading, make("ol", "", ...rows), more);
  const update = () => {
    const [u, entries] = [trace.current[lane.step], lane.entries()];
    const estimate = u < 0 ? undefined : scene.estimate(u);
    const values = [`distance ${count(trace.distance[lane.step])}`];
    if (estimate !== undefined && trace.kind === "heap") values.push(`estimate ${count(estimate)}`);
    setText(currentName, u < 0 ? "none" : scene.name(u));
    setText(currentValues, u < 0 ? "\u00a0" : values.join(", "));
    rows.forEach((row, i) => {
      const entry = entries[i];
      const className = !entry ? "mz-vacant" : entry.isOutdated ? "mz-outdated" : "";
      const title = entry?.isOutdated ? "Outdated: already expanded, so it will be skipped" : "";
      if (row.className !== className) Object.assign(row, { className, title });
      setText(row.firstChild, entry?.name ?? "");
      setText(row.lastChild, entry?.priority ?? "");
    });
    const size = trace.size[lane.step];
    const rest = trace.kind ? size - Math.min(entries.length, rows.length) : 0;
    const isEmpty = trace.kind && !size && !(lane.isDone && trace.final);
    setText(more, rest > 0 ? `and ${count(rest)} more` : isEmpty ? "empty" : "\u00a0");
  };
  return { element, update };
}

/** The limit, and a bar for each round as tall as its work. A bar leads to its round. */
function roundsPanel(lane, transport) {
  const { rounds } = lane.trace;
  const work = rounds.map(([first], i) => (rounds[i + 1]?.[0] ?? lane.last) - first);
  const most = Math.max(...work.slice(0, 300));
  const bars = rounds.slice(0, 300).map(([first, limit], i) => {
    const bar = Object.assign(make("i"), { onclick: () => transport.jump(first) });
    bar.title = `Round ${i + 1}: limit ${limit}`;
    bar.style.height = `${8 + (92 * work[i]) / most}%`;
    return bar;
  });
  const label = make("b");
  let lit;
  const update = () => {
    const round = lane.round();
    const unknown = lane.isDone ? "after the last round" : "before the first round";
    setText(label, round < 0 ? unknown : `round ${count(round + 1)}, limit ${rounds[round][1]}`);
    lit?.classList.remove("mz-lit");
    (lit = bars[round])?.classList.add("mz-lit");
  };
  return { element: make("div", "mz-rounds", label, make("span", "", ...bars)), update };
}

function codePanel(lane, { sources, lines }) {
  const line = (pieces) => make("div", "", ...pieces.map(([kind, text]) => make("span", `mz-${kind}`, text)));
  const listings = sources.map((source) => make("div", "mz-listing", ...source.map(line)));
  const element = make("div", "mz-code");
  let lit;
  const update = () => {
    const [listing, running] = [listings[lines[lane.step][0]], lines[lane.step][1]];
    if (element.firstChild !== listing) element.replaceChildren(listing);
    lit?.classList.remove("mz-lit");
    (lit = listing.children[running])?.classList.add("mz-lit");
    if (lit && element.scrollHeight > element.clientHeight)
      element.scrollTop = lit.offsetTop - element.clientHeight / 2;
  };
  element.style.height = `${17 * Math.max(...sources.map((source) => source.length)) + 14}px`;
  return { element, update };
}

function variablesPanel(lane, { lines, texts }) {
  const element = make("div", "mz-variables");
  const update = () => {
    const before = new Set(lines[Math.max(0, lane.step - 1)].slice(2));
    const rows = lines[lane.step].slice(2).flatMap((i) => {
      const [name, value] = texts[i];
      return [make("i", "", name), make("span", before.has(i) ? "" : "mz-changed", value)];
    });
    element.replaceChildren(...rows);
  };
  return { element, update };
}

function chartPanel({ drawing, plot: [left, top, right, bottom] }, show) {
  const sheet = new Sheet();
  let layer;
  const fit = (width) => {
    sheet.fit(drawing, width, 150);
    layer = sheet.layer(drawing, show.colours);
  };
  const update = (step) => {
    const x = left + ((right - left) * step) / Math.max(1, show.last);
    const cursor = { is: "line", points: [x, top - 4, x, bottom], stroke: show.colours.WAY, lw: 2 };
    paint(sheet.clear(), [cursor], show.colours);
    layer();
  };
  return { element: make("div", "mz-paper", sheet.canvas), update, fit };
}

function legendPanel({ legend, colours }) {
  const items = legend.map(([label, swatch]) => {
    const sheet = new Sheet();
    sheet.fit(swatch, swatch.width, swatch.height);
    paint(sheet.clear(), swatch.shapes, colours);
    return make("span", "", sheet.canvas, label);
  });
  return make("div", "mz-legend", ...items);
}
