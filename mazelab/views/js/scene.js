// Puts a scene's parts together for one step, as scenes/scene.py does. It decides no colour or size.

import { paint, paintCells } from "./painter.js";
import { placesOf } from "./places.js";

export class Scene {
  constructor(data) {
    Object.assign(this, data, { places: placesOf(data), scratch: {} });
    this.colours = [...this.fills, this.way_pen.stroke];
  }

  /** `states` is by spot, `way` is the spots back from the current one, and a note is [spot, drawing]. */
  draw(sheet, layers, { states, current, way, path, notes }) {
    const context = sheet.clear();
    this.fill(context, states, this.is_way_filled ? way : []);
    layers.under();
    paint(context, path ? path.shapes : this.trail(way));
    paint(context, this.stamped(states));
    layers.over();
    for (const [spot, { shapes }] of notes) {
      const [x, y] = this.places.centre(spot);
      paint(context, [{ is: "group", x, y, scale: 1, shapes }]);
    }
    if (!path && current >= 0) this.ring(context, current);
  }

  ring(context, spot) {
    const { shapes } = this.rings[this.sizes?.[spot] ?? 0];
    paint(context, [{ is: "stamps", shapes, points: this.places.centre(spot) }]);
  }

  fill(context, states, way) {
    const { colours } = this;
    const [rows, columns] = this.grid_shape;
    const all = way.length ? states.slice() : states;
    for (const spot of way) all[spot] = colours.length - 1;
    this.grids.forEach(([x, y, w, h], i) => {
      const values = all.subarray(i * rows * columns, (i + 1) * rows * columns);
      paintCells(context, { x, y, w, h, rows, columns, values, colours }, this.scratch);
    });
  }

  trail(way) {
    if (this.is_way_filled) return [];
    const [steps, jumps] = [[], []];
    for (const spot of way) {
      const [x, y] = this.places.centre(spot);
      const [px, py] = steps.slice(-2);
      if (this.reach && Math.hypot(x - px, y - py) > this.reach) {
        jumps.push(px, py, x, y, null, null);
        steps.push(null, null);
      }
      if (this.stems) steps.push(x, y + this.stems[spot] / 2, x, y - this.stems[spot] / 2);
      else steps.push(x, y);
    }
    return [
      { is: "line", points: steps, ...this.way_pen },
      { is: "line", points: jumps, ...this.jump_pen },
    ];
  }

  stamped(states) {
    if (!this.stamps.length) return [];
    const groups = this.stamps.map((byState) =>
      byState.map(({ shapes }) => ({ is: "stamps", shapes, points: [] })),
    );
    states.forEach((state, spot) => {
      const group = groups[this.sizes?.[spot] ?? 0][state];
      if (group.shapes.length) group.points.push(...this.places.centre(spot));
    });
    return groups.flat();
  }
}
