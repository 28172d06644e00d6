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
 * A key to the marks.
 * @param {[Mark | "goal", string][]} entries
 */
export function legend(entries) {
  const items = entries.map(([mark, words]) => {
    const isGoal = mark === "goal";
    const node = svg("g", { class: `node ${isGoal ? "plain" : mark}` }, ...pill(30, 20, isGoal));
    return el(
      "li",
      {},
      svg("svg", { viewBox: "-20 -14 40 28", "aria-hidden": "true" }, node),
      words,
    );
  });
  return el("ul", { class: "legend", "aria-label": "Key" }, ...items);
}
