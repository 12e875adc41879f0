import { make } from "./page.js";
import { paint } from "./painter.js";

/** A canvas with a pixel for each pixel of the screen, on which a drawing is scaled to fit. */
export class Sheet {
  constructor() {
    this.canvas = make("canvas");
    this.context = this.canvas.getContext("2d");
  }

  /** `grid` is a length and a corner in the drawing that should fall on whole pixels. */
  fit(drawing, width, height, grid = null, most = 1.7) {
    const ratio = window.devicePixelRatio || 1;
    let scale = ratio * Math.min(most, width / drawing.width, height / drawing.height);
    const pixels = grid ? grid.length * scale : 0;
    if (pixels >= 2 && Math.floor(pixels) / pixels > 0.8) scale = Math.floor(pixels) / grid.length;
    const nudge = (at) => Math.round(at * scale) - at * scale;
    this.transform = [scale, 0, 0, scale, ...(grid ? grid.corner.map(nudge) : [0, 0])];
    this.scale = scale / ratio; // pixels of the page for each pixel of the drawing
    this.canvas.width = Math.max(1, Math.ceil(drawing.width * scale));
    this.canvas.height = Math.max(1, Math.ceil(drawing.height * scale));
    this.canvas.style.width = `${this.canvas.width / ratio}px`;
    this.canvas.style.height = `${this.canvas.height / ratio}px`;
  }

  clear() {
    this.context.resetTransform();
    this.context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.context.setTransform(...this.transform);
    return this.context;
  }

  /** A function that adds a drawing to this sheet. One that is slow to paint is painted once. */
  layer(drawing) {
    if (
      drawing.shapes.length < 8 &&
      drawing.shapes.every((shape) => shape.is !== "cells" && !(shape.points?.length > 64))
    )
      return () => paint(this.context, drawing.shapes);
    const layer = make("canvas");
    [layer.width, layer.height] = [this.canvas.width, this.canvas.height];
    const context = layer.getContext("2d");
    context.setTransform(...this.transform);
    paint(context, drawing.shapes);
    return () => {
      this.context.resetTransform();
      this.context.drawImage(layer, 0, 0);
      this.context.setTransform(...this.transform);
    };
  }

  /** Where a pointer is, in the drawing. */
  point(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [(event.clientX - left) / this.scale, (event.clientY - top) / this.scale];
  }
}
