// Elements and canvases. The files in this folder are joined into one module by canvas.py.

/** A new element. Strings among its children become text, never markup. */
function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function setText(element, text) {
  // Changing a text node in place spares the browser a fresh look at JupyterLab's many styles.
  if (element.textContent === text) return;
  if (element.firstChild && text) element.firstChild.data = text;
  else element.textContent = text;
}

const NUMBERS = new Intl.NumberFormat("en-US");
const count = (number) => (typeof number === "number" ? NUMBERS.format(number) : number);
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** Turn each {dtype, bytes} in a show into a typed array. */
function decode(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(decode);
  if (!value.dtype) return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, decode(v)]));
  const types = { uint8: Uint8Array, int16: Int16Array, int32: Int32Array, float32: Float32Array };
  const { bytes } = value;
  const buffer =
    typeof bytes === "string"
      ? Uint8Array.from(atob(bytes), (character) => character.charCodeAt(0)).buffer
      : bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.byteLength);
  return new types[value.dtype](buffer);
}

/** A canvas with a pixel for each pixel of the screen, on which a drawing is scaled to fit. */
class Sheet {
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
  layer(drawing, colours) {
    if (drawing.shapes.length < 8 && drawing.shapes.every((shape) => !(shape.points?.length > 64)))
      return () => paint(this.context, drawing.shapes, colours);
    const layer = make("canvas");
    [layer.width, layer.height] = [this.canvas.width, this.canvas.height];
    const context = layer.getContext("2d");
    context.setTransform(...this.transform);
    paint(context, drawing.shapes, colours);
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
