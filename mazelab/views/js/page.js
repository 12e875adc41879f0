// Elements, numbers, and the arrays that Python sends.

/** A new element. Strings among its children become text, never markup. */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function setText(element, text) {
  // Changing a text node in place spares the browser a fresh look at JupyterLab's many styles.
  if (element.textContent === text) return;
  if (element.firstChild && text) element.firstChild.data = text;
  else element.textContent = text;
}

const NUMBERS = new Intl.NumberFormat("en-US", { maximumFractionDigits: 5 });
export const count = (number) => (typeof number === "number" ? NUMBERS.format(number) : number);
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** Turn each {dtype, bytes} in an animation into a typed array. */
export function decode(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(decode);
  if (!value.dtype)
    return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, decode(v)]));
  const types = {
    uint8: Uint8Array,
    int16: Int16Array,
    int32: Int32Array,
    float32: Float32Array,
    float64: Float64Array,
  };
  const { bytes } = value;
  const buffer =
    typeof bytes === "string"
      ? Uint8Array.from(atob(bytes), (character) => character.charCodeAt(0)).buffer
      : bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.byteLength);
  return new types[value.dtype](buffer);
}
