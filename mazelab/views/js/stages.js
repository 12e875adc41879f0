// A stage lays out one kind of animation: {element, fit(width, height), go(step)}.

import { Lane } from "./lane.js";
import { clamp, make, setText } from "./page.js";
import { clickAt, paint } from "./painter.js";
import {
  chartPanel,
  codePanel,
  counters,
  frontierPanel,
  legendPanel,
  roundsPanel,
  variablesPanel,
} from "./panels.js";
import { practiceStage } from "./practice.js";
import { Scene } from "./scene.js";
import { Sheet } from "./sheet.js";

const NARROW = 620; // pixels; below this, what stood beside the scene goes under it
const LETTER = 8; // the width of one in the frontier's panel

/** A lane's canvas, and a line about the vertex that is pointed at. */
class Readout {
  element = make("div", "mz-readout");

  paperFor(lane) {
    const paper = make("div", "mz-paper", lane.sheet.canvas);
    paper.onpointermove = paper.onpointerleave = (event) => {
      const isOver = event.type !== "pointerleave";
      this.vertex = isOver ? lane.scene.places.vertexAt(...lane.sheet.point(event)) : -1;
      this.lane = lane;
      this.update();
    };
    return paper;
  }

  update() {
    this.element.hidden = !(this.vertex >= 0);
    if (this.vertex >= 0) setText(this.element, this.lane.describe(this.vertex));
  }
}

/** The pixels that an entry of the frontier needs, with its priority if it has one. */
const entryWidth = (lane) =>
  LETTER * lane.scene.places.longestName + (lane.trace.entries.priority ? 60 : 36);

function singleLayout([lane], { rows }, add, readout) {
  const body = make("div", "mz-single", readout.paperFor(lane), add(frontierPanel(lane, rows)));
  const fit = (width, height) => {
    const { scene } = lane;
    const panel = clamp(entryWidth(lane), 200, 0.42 * width);
    body.style.setProperty("--panel", `${panel}px`);
    const scale = (w, h) => Math.min(1.2, w / scene.width, h / scene.height);
    const isUnder =
      width < NARROW || scale(width - 4, height - 110) > 1.15 * scale(width - panel - 16, height);
    body.classList.toggle("mz-narrow", isUnder);
    if (width < NARROW) lane.fit(width - 4, height);
    else if (isUnder) lane.fit(width - 4, height - 110);
    else lane.fit(width - panel - 16, height);
  };
  return { body, fit };
}

function stepperLayout([lane], { listing: json, rows }, add, readout) {
  const listing = JSON.parse(json);
  const frontier = add(frontierPanel(lane, rows));
  const left = make("div", "", add(codePanel(lane, listing)));
  const right = make("div", "", add(variablesPanel(lane, listing)));
  const [body, paper] = [make("div", "mz-stepper", left, right), readout.paperFor(lane)];
  const fit = (width, height) => {
    const isNarrow = width < NARROW + 140;
    const { scene } = lane;
    const isLong = scene.width > 2.2 * scene.height && scene.width > 0.75 * width; // it needs it all
    body.classList.toggle("mz-narrow", isNarrow);
    body.classList.toggle("mz-long", isLong && !isNarrow);
    (isLong || isNarrow ? body : right).prepend(paper);
    (isLong && !isNarrow ? right : left).append(frontier);
    lane.fit(
      isNarrow || isLong ? width - 4 : 0.44 * width - 16,
      (isLong || isNarrow ? 0.42 : 0.55) * height,
    );
  };
  return { body, fit };
}

function raceLayout(lanes, { charts }, add, readout) {
  const cells = lanes.map((lane, i) =>
    make("div", "", add(counters(lane, i + 1)), readout.paperFor(lane)),
  );
  const [grid, chart] = [make("div", "mz-lanes", ...cells), chartPanel(charts)];
  const { scene } = lanes[0];
  const fit = (width, height) => {
    const rowsFor = (columns) => Math.ceil(lanes.length / columns);
    const size = (columns) => [
      width / columns - 12,
      Math.max(130, (height - 90) / rowsFor(columns) - 50),
    ];
    const scale = ([w, h]) => (w < 110 ? 0 : Math.min(w / scene.width, h / scene.height));
    const merit = (columns) => scale(size(columns)) / rowsFor(columns) ** 0.5;
    const columns = lanes.map((_, i) => i + 1).reduce((a, b) => (merit(b) >= merit(a) ? b : a));
    grid.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
    for (const lane of lanes) lane.fit(...size(columns));
    chart.fit(width - 4);
  };
  return { body: make("div", "mz-stage", grid, add(chart)), fit };
}

function replayStage(animation, transport) {
  const scenes = animation.scenes.map((data) => new Scene(data));
  const lanes = animation.lanes.map((trace) => new Lane(trace, scenes[trace.scene]));
  const [lane] = lanes;
  const readout = new Readout();
  const panels = [readout];
  const add = (panel) => {
    panels.push(panel);
    return panel.element;
  };
  const top = make("div", "mz-top");
  if (lanes.length === 1) top.append(add(counters(lane)));
  if (lanes.length === 1 && lane.trace.rounds.length) top.append(add(roundsPanel(lane, transport)));
  const layout = lanes.length > 1 ? raceLayout : animation.listing ? stepperLayout : singleLayout;
  const { body, fit } = layout(lanes, animation, add, readout);
  const legend = legendPanel(animation.legend);
  if (animation.rules) legend.append(make("span", "mz-rules", animation.rules));
  const element = make(
    "div",
    "mz-stage",
    top,
    body,
    make("div", "mz-bottom", legend, readout.element),
  );
  element.style.setProperty("--entry", `${entryWidth(lane)}px`);
  const go = (step) => {
    for (const lane of lanes) lane.go(step);
    for (const panel of panels) panel.update(step);
  };
  return { element, fit, go, lane };
}

function slidesStage(animation, transport, onClick) {
  const { slides } = animation;
  const [sheet, caption] = [new Sheet(), make("div", "mz-caption")];
  const target = (event) => clickAt(slides[transport.step].drawing.shapes, ...sheet.point(event));
  if (onClick) {
    sheet.canvas.onclick = (event) => target(event) !== undefined && onClick(target(event), event);
    sheet.canvas.onpointermove = (event) => {
      sheet.canvas.style.cursor = target(event) === undefined ? "" : "pointer";
    };
  }
  caption.hidden = slides.every((slide) => !slide.caption);
  return {
    element: make("div", "mz-stage", make("div", "mz-paper mz-padded", sheet.canvas), caption),
    fit: (width, height) =>
      sheet.fit(animation, width - 20, height + (animation.last ? 20 : 90), null, 1.3),
    go(step) {
      paint(sheet.clear(), slides[step].drawing.shapes);
      setText(caption, slides[step].caption);
    },
  };
}

function imageStage({ png, width }) {
  const sheet = new Sheet();
  const stage = {
    element: make("div", "mz-stage", make("div", "mz-paper", sheet.canvas)),
    fit: (across, down) => sheet.fit(stage.size, across - 4, down + 130, null, 1.2),
    go() {
      const context = Object.assign(sheet.clear(), { imageSmoothingQuality: "high" });
      context.drawImage(stage.bitmap, 0, 0, stage.size.width, stage.size.height);
    },
  };
  stage.ready = createImageBitmap(new Blob([png])).then((bitmap) => {
    Object.assign(stage, {
      bitmap,
      size: { width, height: (width * bitmap.height) / bitmap.width },
    });
  });
  return stage;
}

export const STAGES = {
  replay: replayStage,
  slides: slidesStage,
  image: imageStage,
  practice: practiceStage,
};
