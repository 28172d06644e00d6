// What a state can be on a map. Each has an outline of its own as well as a colour.

import { el, svg } from "./dom.js";

/** @typedef {"unseen" | "plain" | "open" | "closed" | "current" | "path" | "wrong"} Mark */

/** Large drawings hold a byte for each state, which is one of these. */
export const UNSEEN = 0;
export const OPEN = 1;
export const CLOSED = 2;

/**
 * A node's shape, centred on the origin. A goal has a second outline.
 * @param {number} width
 * @param {number} height
 * @param {boolean} isGoal
 */
export function pill(width, height, isGoal) {
  /** @type {(name: string, grown: number) => SVGElement} */
  const shape = (name, grown) =>
    svg("rect", {
      class: name,
      x: -width / 2 - grown,
      y: -height / 2 - grown,
      width: width + 2 * grown,
      height: height + 2 * grown,
      rx: height / 2 + grown,
    });
  return [...(isGoal ? [shape("goal", height / 7)] : []), shape("body", 0)];
}

/**
 * Marks the start or a goal, where states are too small to name.
 * @param {string} letter
 * @param {number[]} centre
 * @param {number} scale
 */
export function flag(letter, centre, scale) {
  const place = { class: "flag", transform: `translate(${centre}) scale(${scale})` };
  return svg("g", place, svg("circle", { r: 8.5 }), svg("text", {}, letter));
}

/** The samples of what grids and dots are drawn with. */
const SHAPES = {
  "open-cell": () => svg("circle", { class: "open-dots", r: 7 }),
  "closed-cell": () => svg("path", { class: "closed-dots", d: "M-9 -9h18v18h-18z" }),
  cursor: () => svg("circle", { class: "cursor", r: 9, "stroke-width": 3 }),
  trail: () => svg("path", { class: "trail", d: "M-14 0h28", "stroke-width": 5 }),
};

/** @param {Mark | "goal" | keyof typeof SHAPES} mark */
function sample(mark) {
  const shape = Object.entries(SHAPES).find(([name]) => name === mark);
  if (shape) return shape[1]();
  const isGoal = mark === "goal";
  return svg("g", { class: `node ${isGoal ? "plain" : mark}` }, ...pill(30, 20, isGoal));
}

/**
 * A key to the marks.
 * @param {[Parameters<typeof sample>[0], string][]} entries
 */
export function legend(entries) {
  const frame = { viewBox: "-20 -14 40 28", "aria-hidden": "true" };
  const items = entries.map(([mark, words]) =>
    el("li", {}, svg("svg", frame, sample(mark)), words),
  );
  return el("ul", { class: "legend", "aria-label": "Key" }, ...items);
}
