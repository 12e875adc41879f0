// Paints the shapes of a Drawing, as drawing/painting.py does with matplotlib.

import { make } from "./page.js";

const FONTS = { plain: "system-ui, sans-serif", mono: "ui-monospace, Menlo, Consolas, monospace" };

export function paint(context, shapes) {
  for (const shape of shapes) {
    context.save();
    PAINTERS[shape.is](context, shape);
    context.restore();
  }
}

function fillAndStroke(context, { fill, stroke }, lineWidth) {
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  if (stroke) {
    Object.assign(context, { strokeStyle: stroke, lineWidth });
    context.stroke();
  }
}

/** Copy a grid onto the canvas, through an image with one pixel for each. */
export function paintCells(context, { x, y, w, h, rows, columns, values, colours }, scratch = {}) {
  if (!scratch.canvas) {
    scratch.canvas = Object.assign(make("canvas"), { width: columns, height: rows });
    scratch.image = new ImageData(columns, rows);
    const channels = (hex) => [1, 3, 5, 7].map((at) => parseInt(`${hex}ff`.slice(at, at + 2), 16));
    scratch.inks = new Uint32Array(Uint8Array.from(colours.flatMap(channels)).buffer);
  }
  const pixels = new Uint32Array(scratch.image.data.buffer);
  for (let i = 0; i < pixels.length; i++) pixels[i] = scratch.inks[values[i]];
  scratch.canvas.getContext("2d").putImageData(scratch.image, 0, 0);
  context.imageSmoothingEnabled = context.getTransform().a * w < columns;
  context.drawImage(scratch.canvas, x, y, w, h);
}

function paintBoxes(context, shape, offsets) {
  const { x, y, w, h, r, lw = 1 } = shape;
  context.beginPath();
  for (let i = 0; i < offsets.length; i += 2)
    context.roundRect(offsets[i] + x - w / 2, offsets[i + 1] + y - h / 2, w, h, r);
  fillAndStroke(context, shape, lw);
}

const PAINTERS = {
  group(context, { x, y, scale, shapes }) {
    context.transform(scale, 0, 0, scale, x, y);
    paint(context, shapes);
  },

  box: (context, shape) => paintBoxes(context, shape, [0, 0]),

  stamps(context, { shapes, points }) {
    for (const box of shapes) paintBoxes(context, box, points);
  },

  line(context, shape) {
    const { points, crisp, dashed } = shape;
    const { a: scale, e: left, f: top } = context.getTransform();
    let width = shape.lw * scale;
    context.resetTransform();
    if (crisp) {
      context.globalAlpha = Math.min(1, width + 0.15);
      width = Math.max(1, Math.round(width));
    }
    const snap = crisp ? (at) => Math.round(at) + (width % 2) / 2 : (at) => at;
    Object.assign(context, { lineJoin: "round", lineCap: crisp ? "square" : "round" });
    if (dashed) context.setLineDash([1.5 * width, 2.5 * width]);
    context.beginPath();
    for (let i = 0, down = false; i < points.length; i += 2) {
      const lifted = points[i] === null || Number.isNaN(points[i]);
      const [x, y] = [snap(points[i] * scale + left), snap(points[i + 1] * scale + top)];
      if (!lifted && down) context.lineTo(x, y);
      else if (!lifted) context.moveTo(x, y);
      down = !lifted;
    }
    fillAndStroke(context, shape, width);
  },

  text(context, { x, y, text, size, fill, align = "center", bold, mono }) {
    context.font = `${bold ? 700 : 400} ${size}px ${mono ? FONTS.mono : FONTS.plain}`;
    Object.assign(context, { fillStyle: fill, textAlign: align });
    context.fillText(text, x, y + 0.36 * size);
  },

  cells: paintCells,
};

/** The `click` of the topmost box at this point, if it has one. */
export function clickAt(shapes, x, y) {
  for (const shape of shapes.toReversed()) {
    const [dx, dy] = [x - shape.x, y - shape.y];
    const found =
      shape.is === "group"
        ? clickAt(shape.shapes, dx / shape.scale, dy / shape.scale)
        : Math.abs(dx) <= shape.w / 2 && Math.abs(dy) <= shape.h / 2
          ? shape.click
          : undefined;
    if (found !== undefined) return found;
  }
}
