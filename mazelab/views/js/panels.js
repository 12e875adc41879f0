// What stands beside the scene. Each panel is an element, and an `update` for each step.

import { count, make, setText } from "./page.js";
import { paint } from "./painter.js";
import { Sheet } from "./sheet.js";

const SPACE = "\u00a0"; // keeps an empty line as tall as a full one

/** Lights one element at a time. */
function spotlight() {
  let lit;
  return (element) => {
    lit?.classList.remove("mz-lit");
    lit = element;
    lit?.classList.add("mz-lit");
  };
}

/** In a race, a lane has a number. */
export function counters(lane, number) {
  const { trace } = lane;
  const title = make("span", "mz-title", trace.title);
  if (number) {
    title.prepend(make("span", "mz-number", String(number)));
    title.firstChild.style.background = trace.colour;
  }
  const [expanded, size] = [make("b"), make("b")];
  const peak = number ? ` (most ${count(trace.entries.peak)})` : "";
  const outcome = make("span", "mz-outcome", trace.outcome);
  const element = make(
    "div",
    "mz-counters",
    title,
    make("span", "mz-counter", expanded, " expanded"),
    make("span", "mz-counter", size, ` ${trace.heading.counter}${peak}`),
    outcome,
  );
  const update = () => {
    setText(expanded, count(trace.steps.expanded[lane.step]));
    setText(size, lane.isDone && trace.final ? "?" : count(trace.entries.size[lane.step]));
    outcome.style.visibility = lane.isDone ? "visible" : "hidden";
  };
  return { element, update };
}

export function frontierPanel(lane, length) {
  const { steps, entries, heading, final } = lane.trace;
  const { places } = lane.scene;
  const [currentName, currentValues] = [make("b"), make("small")];
  const current = make(
    "div",
    "mz-current",
    make("small", "", "current "),
    currentName,
    currentValues,
  );
  const rows = Array.from({ length }, () => make("li", "", make("span"), make("b")));
  const more = make("small", "mz-more");
  const title = make(
    "div",
    "mz-heading",
    make("b", "", heading.name),
    make("small", "", heading.rule),
  );
  const element = make("div", "mz-frontier", current, title, make("ol", "", ...rows), more);

  function updateCurrent() {
    const u = steps.current[lane.step];
    const values = u < 0 || !steps.distance ? [] : [`distance ${count(steps.distance[lane.step])}`];
    const estimate = u >= 0 && entries.kind === "heap" ? places.estimate(u) : undefined;
    if (estimate !== undefined) values.push(`estimate ${count(estimate)}`);
    setText(currentName, u < 0 ? "none" : places.name(u));
    setText(currentValues, values.join(", ") || SPACE);
  }

  function update() {
    updateCurrent();
    const listed = lane.entries(length);
    rows.forEach((row, i) => {
      const entry = listed[i];
      const className = !entry ? "mz-vacant" : entry.isOutdated ? "mz-outdated" : "";
      const title = entry?.isOutdated ? "Outdated: it will be skipped if its turn comes" : "";
      if (row.className !== className) Object.assign(row, { className, title });
      setText(row.firstChild, entry?.name ?? "");
      setText(row.lastChild, entry?.priority ?? "");
    });
    const rest = entries.size[lane.step] - listed.length;
    const isEmpty = !listed.length && !(lane.isDone && final);
    setText(more, rest > 0 ? `and ${count(rest)} more` : isEmpty ? "empty" : SPACE);
  }
  return { element, update };
}

/** The limit, and a bar for each round as tall as its work. A bar leads to its round. */
export function roundsPanel(lane, transport) {
  const { rounds } = lane.trace;
  const names = rounds.map(([, limit], i) => `round ${count(i + 1)}${limit && `, limit ${limit}`}`);
  const work = rounds.map(([first], i) => (rounds[i + 1]?.[0] ?? lane.last) - first).slice(0, 300);
  const most = Math.max(...work);
  const bars = work.map((steps, i) => {
    const bar = Object.assign(make("i"), {
      title: names[i],
      onclick: () => transport.jump(rounds[i][0]),
    });
    bar.style.height = `${8 + (92 * steps) / most}%`;
    return bar;
  });
  const [label, light] = [make("b"), spotlight()];
  const update = () => {
    setText(label, names[lane.round()] ?? "after the last round");
    light(bars[lane.round()]);
  };
  return { element: make("div", "mz-rounds", label, make("span", "", ...bars)), update };
}

export function codePanel(lane, { sources, lines }) {
  const line = (pieces) => {
    const element = make(
      "div",
      "",
      ...pieces.map(([kind, text]) => make("span", `mz-${kind}`, text)),
    );
    element.style.setProperty("--hang", `${element.textContent.search(/\S/) + 2}ch`); // if it wraps
    return element;
  };
  const listings = sources.map((source) => make("div", "mz-listing", ...source.map(line)));
  const [element, light] = [make("div", "mz-code"), spotlight()];
  const update = () => {
    const [listing, running] = [listings[lines[lane.step][0]], lines[lane.step][1]];
    if (element.firstChild !== listing) element.replaceChildren(listing);
    const lit = listing.children[running];
    light(lit);
    if (lit && element.scrollHeight > element.clientHeight)
      element.scrollTop = lit.offsetTop - element.clientHeight / 2;
  };
  element.style.height = `${17 * Math.max(...sources.map((source) => source.length)) + 14}px`;
  return { element, update };
}

export function variablesPanel(lane, { lines, variables }) {
  const element = make("div", "mz-variables");
  const update = () => {
    const before = new Set(lines[Math.max(0, lane.step - 1)].slice(2));
    const rows = lines[lane.step].slice(2).flatMap((i) => {
      const [name, value] = variables[i];
      return [make("i", "", name), make("span", before.has(i) ? "" : "mz-changed", value)];
    });
    element.replaceChildren(...rows);
  };
  return { element, update };
}

/** Of the charts, which come widest first, it shows the one that suits its width. */
export function chartPanel(charts) {
  const sheet = new Sheet();
  let chart;
  let layer;
  const fit = (width) => {
    chart = charts.find(({ drawing }) => width > 0.7 * drawing.width) ?? charts.at(-1);
    sheet.fit(chart.drawing, width, 150);
    layer = sheet.layer(chart.drawing);
  };
  const update = (step) => {
    paint(sheet.clear(), [
      { is: "group", x: step * chart.step_width, y: 0, scale: 1, shapes: chart.cursor.shapes },
    ]);
    layer();
  };
  return { element: make("div", "mz-paper", sheet.canvas), update, fit };
}

export function legendPanel(legend) {
  const items = legend.map(([label, swatch]) => {
    const sheet = new Sheet();
    sheet.fit(swatch, swatch.width, swatch.height);
    paint(sheet.clear(), swatch.shapes);
    return make("span", "", sheet.canvas, label);
  });
  return make("div", "mz-legend", ...items);
}
