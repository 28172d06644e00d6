// Draws a space that is too large to label: a dot for each state, in rings round the start. Every
// ring gets room in proportion to its states.

import { el, set, svg } from "./dom.js";
import { CLOSED, flag, OPEN, UNSEEN } from "./marks.js";
import { pixelCanvas } from "./pixels.js";

const SIDE = 600;
const RADIUS = 288;
const FLAG_SCALE = 1.3;

/** With more states than this, a dot is too small for a shape. */
const MOST_SHAPED = 3000;

/** With more rings than this, they are not outlined. */
const MOST_OUTLINED = 40;

/** Steps of this share of a turn never fall into line. */
const GOLDEN = 0.6180339887;

/** @typedef {{xs: Float32Array, ys: Float32Array, radii: number[]}} Places */

/**
 * @param {number[]} sizes Of each ring. The states are numbered ring by ring.
 * @returns {Places}
 */
export function placeDots(sizes) {
  const count = sizes.reduce((sum, size) => sum + size, 0);
  const [xs, ys] = [new Float32Array(count), new Float32Array(count)];
  let state = 0;
  const radii = sizes.map((size, ring) => {
    const before = state;
    for (let rank = 0; rank < size; rank++, state++) {
      const depth = count > MOST_SHAPED ? (state * GOLDEN) % 1 : 0.3 + 0.4 * (rank % 2);
      const radius = state && RADIUS * Math.sqrt((before + size * depth) / count);
      const twist = sizes.length > MOST_OUTLINED && size < 20 ? ring * GOLDEN : 0;
      const angle = 2 * Math.PI * ((rank + 0.5) / size + twist);
      xs[state] = SIDE / 2 + radius * Math.sin(angle);
      ys[state] = SIDE / 2 - radius * Math.cos(angle);
    }
    return RADIUS * Math.sqrt(state / count);
  });
  return { xs, ys, radii };
}

/**
 * @param {Places} places
 * @param {number[]} goals
 * @param {string} label
 */
export function drawDots(places, goals, label) {
  const { xs, ys, radii } = places;
  const dots = xs.length <= MOST_SHAPED ? shapedDots(places) : pixelDots(places);
  const outlined = radii.length <= MOST_OUTLINED ? radii : [RADIUS];
  const centre = { cx: SIDE / 2, cy: SIDE / 2 };
  const route = svg("polyline", { class: "trail", "stroke-width": 3.5 });
  const cursor = svg("circle", { class: "cursor", r: 13, "stroke-width": 4 });
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${SIDE} ${SIDE}`, role: "img", "aria-label": label },
    ...outlined.map((r) => svg("circle", { class: "outline", r, ...centre })),
    ...dots.shapes,
    route,
    flag("S", [xs[0], ys[0]], FLAG_SCALE),
    ...goals.slice(0, 20).map((goal) => flag("G", [xs[goal], ys[goal]], FLAG_SCALE)),
    cursor,
  );
  /** @param {import("./grid.js").View} view */
  function show({ marks = [], current, path = [] }) {
    dots.show(marks);
    set(route, { points: path.map((state) => `${xs[state]},${ys[state]}`).join(" ") });
    const at = current ?? 0;
    set(cursor, { cx: xs[at], cy: ys[at], display: current === undefined && "none" });
  }
  return { element: el("div", { class: "grid dots" }, dots.canvas, picture), show };
}

/** @param {Places} places */
function shapedDots({ xs, ys }) {
  const r = Math.min(8, 125 / Math.sqrt(xs.length));
  /** @type {[number, string, string][]} */
  const kinds = [
    [UNSEEN, "unseen-dots", "m-1 -1h2v2h-2z"],
    [CLOSED, "closed-dots", `m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`],
    [OPEN, "open-dots", `m${-r} 0a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`],
  ];
  const shapes = kinds.map(([, name]) => svg("path", { class: name }));
  const starts = Array.from(xs, (x, state) => `M${x.toFixed(1)} ${ys[state].toFixed(1)}`);
  /** @param {ArrayLike<number>} marks */
  const show = (marks) => {
    kinds.forEach(([mark, , shape], kind) => {
      const marked = starts.filter((_, state) => marks[state] === mark);
      set(shapes[kind], { d: marked.map((start) => start + shape).join("") });
    });
  };
  return { canvas: null, shapes, show };
}

/** @param {Places} places */
function pixelDots({ xs, ys }) {
  // A canvas of about a pixel for each state, which the browser enlarges.
  const side = Math.max(150, Math.min(SIDE, Math.round(1.25 * Math.sqrt(xs.length))));
  /** @param {number} at */
  const scaled = (at) => Math.floor((at * side) / SIDE);
  const places = Uint32Array.from(xs, (x, state) => scaled(ys[state]) * side + scaled(x));
  const names = ["--shade", "--open-dot", "--closed-dot", "--card"];
  const { element, paint } = pixelCanvas(side, side, names);
  /** @param {ArrayLike<number>} marks */
  const show = (marks) =>
    paint((pixels, colours) => {
      pixels.fill(colours[3]);
      for (let state = 0; state < places.length; state++) {
        const isFree = pixels[places[state]] === colours[3];
        if (marks[state] !== UNSEEN || isFree) pixels[places[state]] = colours[marks[state]];
      }
    });
  return { canvas: element, shapes: [], show };
}
