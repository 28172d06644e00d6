// A canvas for drawings with too many states to give each an element. There Open, Closed and the
// rest differ in brightness as well as in hue.

import { el } from "./dom.js";

/**
 * @param {number} width
 * @param {number} height
 * @param {string[]} names The stylesheet's colours to paint with, such as "--open".
 */
export function pixelCanvas(width, height, names) {
  const element = el("canvas", { width, height });
  // A large canvas may be shown smaller than it is, where sharp pixels would drop thin walls.
  if (Math.max(width, height) > 300) element.style.imageRendering = "auto";
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  /** @type {(pixels: Uint32Array, colours: Uint32Array) => void} */
  let painter = () => {};
  let colours = palette(names);

  function repaint() {
    painter(pixels, colours);
    element.getContext("2d")?.putImageData(image, 0, 0);
  }
  matchMedia("screen and (prefers-color-scheme: dark)").addEventListener("change", () => {
    colours = palette(names);
    repaint();
  });
  /** @param {typeof painter} next Fills the pixels. It is called again if the colours change. */
  function paint(next) {
    painter = next;
    repaint();
  }
  return { element, paint };
}

/** @param {string[]} names */
function palette(names) {
  const style = getComputedStyle(document.documentElement);
  const bytes = names.flatMap((name) => {
    const hex = style.getPropertyValue(name).trim();
    return [...[1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)), 255];
  });
  return new Uint32Array(new Uint8Array(bytes).buffer);
}
