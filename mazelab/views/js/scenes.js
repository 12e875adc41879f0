// A maze or a graph with its vertices coloured, as maze_scene.py and graph_scene.py lay them out.

const [UNSEEN, FRONTIER, CUT_OFF, EXPANDED, ON_THE_WAY] = [0, 1, 2, 3, 4];
const STATE_NAMES = ["unseen", "in the frontier", "cut off at the limit", "expanded"];

const box = (x, y, w, h, r, looks) => ({ is: "box", x, y, w, h, r, ...looks });

function stateMark(x, y, size, state, { INK }) {
  const [w, h, r] = state === FRONTIER ? [0.22, 0.22, 0.11] : [0.44, 0.1, 0];
  return box(x, y, w * size, h * size, r * size, { fill: INK });
}

class MazeScene {
  constructor(data, colours) {
    Object.assign(this, data, { colours, scratch: {} });
    [this.W, this.H, this.floors] = data.size;
    [this.columns, this.rows] = [this.W, this.H].map((rooms) => Math.ceil(rooms / this.stride));
    this.cellCount = this.floors * this.rows * this.columns;
    this.grid = { length: this.room, corner: this.origins[0] };
  }

  roomOf(v) {
    return [Math.floor(v / this.H) % this.W, v % this.H, Math.floor(v / this.H / this.W)];
  }

  cellOf(v) {
    const { W, H, stride } = this;
    const column = (v / H) | 0;
    const row = ((column / W) | 0) * this.rows + (((v % H) / stride) | 0);
    return row * this.columns + (((column % W) / stride) | 0);
  }

  name(v) {
    return `(${this.roomOf(v).slice(0, this.floors > 1 ? 3 : 2)})`;
  }

  estimate(v) {
    return this.estimates?.[v];
  }

  centre(v) {
    const [x, y, z] = this.roomOf(v);
    return [x, y].map((at, axis) => this.origins[z][axis] + (at + 0.5) * this.room);
  }

  /** The floor at a point, and the point's place on it in rooms. */
  locate(x, y) {
    for (const [z, [left, top]] of this.origins.entries()) {
      const [across, down] = [(x - left) / this.room, (y - top) / this.room];
      if (across >= 0 && across < this.W && down >= 0 && down < this.H) return [across, down, z];
    }
  }

  vertexAt(x, y) {
    const [across, down, z] = this.locate(x, y) ?? [];
    return z === undefined ? -1 : (z * this.W + Math.floor(across)) * this.H + Math.floor(down);
  }

  draw(sheet, layers, states, way, path) {
    const { room, rows, columns, colours } = this;
    const context = sheet.clear();
    const isFine = room * sheet.scale < 5; // then the way back is cells, which is much quicker
    if (isFine && way.length) {
      states = states.slice();
      for (const v of way) states[this.cellOf(v)] = ON_THE_WAY;
    }
    const marks = [];
    this.origins.forEach(([x, y], z) => {
      const floor = states.subarray(z * rows * columns, (z + 1) * rows * columns);
      const cells = { x, y, w: this.W * room, h: this.H * room, rows, columns, states: floor };
      paintCells(context, cells, [...colours.STATES, colours.WAY], this.scratch);
      if (room * sheet.scale < 9) return;
      floor.forEach((state, i) => {
        if (state !== FRONTIER && state !== CUT_OFF) return;
        const [across, down] = [(i % columns) + 0.5, Math.floor(i / columns) + 0.5];
        marks.push(stateMark(x + across * room, y + down * room, room, state, colours));
      });
    });
    paint(context, marks, colours);
    layers.under();
    paint(context, path ? path.shapes : isFine ? [] : this.trail(way), colours);
    layers.over();
    if (!way.length) return;
    const isMarked = this.ends.includes(way[0]); // then ring the mark rather than hide it
    const r = isMarked ? Math.max(8, 0.4 * room) : Math.max(4, 0.24 * room);
    const looks = { stroke: colours.WAY, lw: (isMarked ? 0.25 : 0.6) * r };
    looks.fill = isMarked ? null : colours.PAPER;
    paint(context, [box(...this.centre(way[0]), 2 * r, 2 * r, r, looks)], colours);
  }

  trail(way) {
    const [steps, jumps] = [[], []];
    way.forEach((v, i) => {
      const [x, y] = this.centre(v);
      const [px, py] = steps.slice(-2);
      if (i && Math.abs(x - px) + Math.abs(y - py) > 1.01 * this.room) {
        jumps.push(px, py, x, y, null, null);
        steps.push(null, null);
      }
      steps.push(x, y);
    });
    const pen = { is: "line", stroke: this.colours.WAY, lw: clamp(0.15 * this.room, 1.6, 4.2) };
    return [{ ...pen, points: steps }, { ...pen, points: jumps, dashed: true, lw: 1.6 }];
  }
}

class NodeScene {
  constructor(data, colours) {
    Object.assign(this, data, { colours, cellCount: data.vertices.length });
    this.index = new Map(Array.from(data.vertices, (v, i) => [v, i]));
  }

  cellOf(v) {
    return this.index.get(v) ?? -1;
  }

  name(v) {
    return this.names[this.cellOf(v)] ?? `vertex ${v}`;
  }

  estimate(v) {
    return this.estimates?.[this.cellOf(v)];
  }

  place(cell) {
    return this.points.slice(2 * cell, 2 * cell + 2);
  }

  vertexAt(x, y) {
    const [w, h] = this.box.map((side) => Math.max(5, side / 2));
    const { points } = this;
    const isHere = (_, i) => Math.abs(points[2 * i] - x) < w && Math.abs(points[2 * i + 1] - y) < h;
    return this.vertices.find(isHere) ?? -1;
  }

  draw(sheet, layers, states, way, path) {
    const { colours } = this;
    const [w, h] = this.box;
    const [context, isLarge] = [sheet.clear(), h > 20];
    layers.under();
    const drawn = way.map((v) => this.cellOf(v)).filter((cell) => cell >= 0);
    const points = drawn.flatMap((cell) => this.place(cell));
    const trail = { is: "line", points, stroke: colours.WAY, lw: isLarge ? 5 : 2 };
    const shapes = [...(path ? path.shapes : [trail])];
    states.forEach((state, cell) => {
      const [x, y] = this.place(cell);
      const fill = colours.STATES[state];
      if (isLarge) {
        shapes.push(box(x, y, w, h, 8, { fill, stroke: colours.MUTED }));
        if (state === FRONTIER || state === CUT_OFF)
          shapes.push(stateMark(x + w / 2 - 6, y - h / 2 + 6, 22, state, colours));
      } else if (state) {
        context.fillStyle = state === EXPANDED ? colours.WATER : fill;
        context.fillRect(x - w / 2, y - h / 2, w, h);
      }
    });
    const looks = { stroke: colours.WAY, lw: isLarge ? 4 : 3 };
    if (way.length && this.cellOf(way[0]) >= 0)
      shapes.push(box(...this.place(drawn[0]), Math.max(w, 10), Math.max(h, 10), 8, looks));
    paint(context, shapes, colours);
    layers.over();
  }
}
