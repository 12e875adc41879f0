// A stage lays out one kind of show: {element, fit(width, height), go(step)}.

const NARROW = 620; // pixels; below this, what stood beside the picture goes under it

function replayStage(show, transport) {
  const scenes = show.scenes.map((data) => new (data.size ? MazeScene : NodeScene)(data, show.colours));
  const lanes = show.lanes.map((trace) => new Lane(trace, scenes[trace.scene]));
  const [lane] = lanes;
  const [isRace, { SERIES }] = [lanes.length > 1, show.colours];
  const isLong = lane.scene.width > 3 * lane.scene.height; // so it needs the whole width
  const panels = [];
  const add = (panel) => panels.push(panel) && panel.element;

  const readout = make("div", "mz-readout");
  let pointed = null;
  const updateReadout = () => {
    readout.hidden = !pointed;
    if (pointed) setText(readout, pointed.lane.describe(pointed.vertex));
  };
  const paper = (lane) => {
    const element = make("div", "mz-paper", lane.sheet.canvas);
    element.onpointermove = element.onpointerleave = (event) => {
      const vertex = event.type === "pointerleave" ? -1 : lane.scene.vertexAt(...lane.sheet.point(event));
      pointed = vertex < 0 ? null : { lane, vertex };
      updateReadout();
    };
    return element;
  };

  const rounds = lane.trace.rounds.length && !isRace ? [add(roundsPanel(lane, transport))] : [];
  const chart = show.chart && chartPanel(show.chart, show);
  let body;
  if (isRace) {
    const heading = (lane, i) => add(counters(lane, i + 1, SERIES[i % SERIES.length]));
    body = make("div", "mz-lanes", ...lanes.map((lane, i) => make("div", "", heading(lane, i), paper(lane))));
  } else if (show.code) {
    const left = make("div", "", add(codePanel(lane, show.code)), add(frontierPanel(lane)));
    const right = make("div", "", add(variablesPanel(lane, show.code)));
    body = make("div", "mz-stepper", left, right);
    (isLong ? body : right).prepend(paper(lane));
  } else {
    body = make("div", "mz-single", paper(lane), add(frontierPanel(lane)));
  }
  const top = isRace ? [] : [make("div", "mz-top", add(counters(lane)), ...rounds)];
  const bottom = make("div", "mz-bottom", legendPanel(show), readout);

  function fit(width, height) {
    const isNarrow = width < (show.code ? NARROW + 140 : NARROW);
    body.classList.toggle("mz-narrow", isNarrow || (isLong && !show.code));
    if (isRace) {
      const size = (columns) => {
        const rows = Math.ceil(lanes.length / columns);
        const tall = isNarrow ? 260 : Math.max(130, (height - 90) / rows - 50);
        return [width / columns - 12, tall];
      };
      const scale = ([w, h]) => (w < 150 ? 0 : Math.min(w / lane.scene.width, h / lane.scene.height));
      const choices = lanes.map((_, i) => i + 1);
      const cost = (columns) => scale(size(columns)) / Math.ceil(lanes.length / columns) ** 0.3;
      const columns = choices.reduce((a, b) => (cost(b) >= cost(a) ? b : a));
      body.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
      lanes.forEach((lane) => lane.fit(...size(columns)));
      chart.fit(width - 4);
    } else if (show.code) {
      lane.fit(isNarrow || isLong ? width - 4 : 0.4 * width - 16, (isLong ? 0.42 : 0.55) * height);
    } else {
      lane.fit(width - (isNarrow || isLong ? 4 : 216), height - (isLong ? 110 : 0));
    }
  }

  function go(step) {
    lanes.forEach((lane) => lane.go(step));
    panels.forEach((panel) => panel.update(step));
    updateReadout();
  }

  const element = make("div", "mz-stage", ...top, body, ...(chart ? [add(chart)] : []), bottom);
  return { element, fit, go, lane };
}

function slidesStage(show, transport, onClick) {
  const [sheet, caption] = [new Sheet(), make("div", "mz-caption")];
  const target = (event) => clickAt(show.slides[transport.step].drawing.shapes, ...sheet.point(event));
  if (onClick) {
    sheet.canvas.onclick = (event) => target(event) !== undefined && onClick(target(event));
    sheet.canvas.onpointermove = (event) =>
      (sheet.canvas.style.cursor = target(event) === undefined ? "" : "pointer");
  }
  caption.hidden = show.slides.every((slide) => !slide.caption);
  return {
    element: make("div", "mz-stage", make("div", "mz-paper mz-padded", sheet.canvas), caption),
    fit: (width, height) => sheet.fit(show, width - 20, height + (show.last ? 20 : 130), null, 1.3),
    go(step) {
      paint(sheet.clear(), show.slides[step].drawing.shapes, show.colours);
      setText(caption, show.slides[step].caption);
    },
  };
}

function imageStage(show) {
  const sheet = new Sheet();
  const size = new DataView(show.png.buffer);
  const shape = { width: show.width, height: (show.width * size.getUint32(20)) / size.getUint32(16) };
  return {
    element: make("div", "mz-stage", make("div", "mz-paper", sheet.canvas)),
    ready: createImageBitmap(new Blob([show.png])).then((bitmap) => (sheet.bitmap = bitmap)),
    fit: (width, height) => sheet.fit(shape, width - 4, height + 130, null, 1.2),
    go() {
      const context = Object.assign(sheet.clear(), { imageSmoothingQuality: "high" });
      context.drawImage(sheet.bitmap, 0, 0, shape.width, shape.height);
    },
  };
}

const STAGES = { replay: replayStage, slides: slidesStage, image: imageStage };
