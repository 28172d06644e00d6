// The replay of a tour as it improves (src/progress.rs).

import { el, fill, grouped, pageData, plural, set, svg } from "./dom.js";
import { mountProgress } from "./replay-progress.js";

/** @typedef {[number, number]} Point */
/** @typedef {{ number: ?number, length: number, cities: number[] }} Tour */

/**
 * @type {import("./replay-progress.js").Progress & {
 *   name: ?string, numbers: number[], places: ?Point[], tours: Tour[]
 * }}
 */
const data = pageData();
const { tours, numbers } = data;

const SIDE = 600;
const MARGIN = 20;
const MOST_LABELS = 60;

/** Without coordinates, the cities stand on a circle in the order of the last tour. */
function onCircle() {
  const order = tours.at(-1)?.cities ?? [...numbers.keys()];
  /** @type {Point[]} */
  const places = [];
  for (const [place, city] of order.entries()) {
    const angle = (2 * Math.PI * place) / order.length;
    places[city] = [Math.sin(angle), Math.cos(angle)];
  }
  return places;
}

/**
 * The places in pixels, with north at the top, and the size of the drawing.
 * @param {Point[]} places
 */
function scaled(places) {
  const [xs, ys] = [places.map(([x]) => x), places.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.max(...ys)];
  const [wide, high] = [Math.max(...xs) - left, top - Math.min(...ys)];
  const scale = SIDE / (Math.max(wide, high) || 1);
  /** @param {number} length */
  const pixels = (length) => Math.round(10 * length * scale) / 10 + MARGIN;
  /** @type {Point[]} */
  const points = places.map(([x, y]) => [pixels(x - left), pixels(top - y)]);
  return { points, size: `${pixels(wide) + MARGIN} ${pixels(high) + MARGIN}` };
}

const { points, size } = scaled(data.places ?? onCircle());

/**
 * Each edge of a tour, as an outline that is the same in both directions.
 * @param {Tour | undefined} tour
 */
function edgesOf(tour) {
  const cities = tour?.cities ?? [];
  const edges = cities.map((city, place) => {
    const next = cities.at(place - 1) ?? city;
    return `M${points[Math.min(city, next)]}L${points[Math.max(city, next)]}`;
  });
  return new Set(edges);
}

function drawMap() {
  const [kept, removed, added] = ["kept", "removed", "added"].map((name) =>
    svg("path", { class: name }),
  );
  const isSmall = points.length <= MOST_LABELS;
  const cities = isSmall
    ? points.flatMap(([x, y], city) => [
        svg("circle", { cx: x, cy: y, r: 11 }),
        svg("text", { x, y }, numbers[city]),
      ])
    : [svg("path", { class: "cities", d: points.map((point) => `M${point}h0`).join("") })];
  const attributes = { viewBox: `0 0 ${size}`, role: "img", "aria-label": "The tour" };
  const element = svg("svg", { class: "tour", ...attributes }, kept, removed, added, ...cities);
  /** @param {number} step */
  const show = (step) => {
    const [before, now] = [edgesOf(tours[Math.max(step - 1, 0)]), edgesOf(tours[step])];
    set(kept, { d: [...now].filter((edge) => before.has(edge)).join("") });
    set(added, { d: [...now].filter((edge) => !before.has(edge)).join("") });
    set(removed, { d: [...before].filter((edge) => !now.has(edge)).join("") });
  };
  return { element, show };
}

function drawChart() {
  const lengths = tours.map((tour) => tour.length);
  const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
  const places = lengths.map((length, step) => [
    10 + (280 * step) / (lengths.length - 1 || 1),
    10 + (130 * (most - length)) / (most - least || 1),
  ]);
  const dot = svg("circle", { r: 5 });
  const label = `The length of each tour, from ${grouped(most)} down to ${grouped(least)}`;
  const attributes = { class: "lengths", viewBox: "0 0 300 150", role: "img", "aria-label": label };
  const element = svg("svg", attributes, svg("path", { d: `M${places.join("L")}` }), dot);
  /** @param {number} step */
  const show = (step) => set(dot, { cx: places[step][0], cy: places[step][1] });
  return { element, show };
}

/** @param {number} step */
function caption(step) {
  const tour = tours[step];
  if (!tour) return "The code gave no tour that can be drawn.";
  const name =
    tour.number === null ? "The tour that was returned" : `Tour ${grouped(tour.number + 1)}`;
  const saved = (tours[step - 1]?.length ?? tour.length) - tour.length;
  const change = `${grouped(Math.abs(saved))} ${saved > 0 ? "shorter" : "longer"}`;
  const comparison = saved === 0 ? "" : ` That is ${change} than at the step before.`;
  return `${name} has the length ${grouped(tour.length)}.${comparison}`;
}

const map = drawMap();
const chart = tours.length > 1 ? drawChart() : undefined;
const words = el("p", { "aria-live": "polite" });
const notes = [
  "Thick edges are new at this step. Dashed edges have just been removed.",
  tours.some((tour, step) => (tour.number ?? step) !== step) &&
    "The code reported too many tours to show, so one step stands for several.",
  !data.places &&
    "The file has no coordinates, so the cities stand on a circle in the order of the last tour.",
];

mountProgress(
  data,
  `${data.name || "A tour"}: ${grouped(numbers.length)} ${numbers.length === 1 ? "city" : "cities"}`,
  {
    last: Math.max(tours.length - 1, 0),
    show(step) {
      map.show(step);
      chart?.show(step);
      fill(words, caption(step));
    },
  },
  el("div", { class: "card" }, map.element),
  el(
    "div",
    { class: "card" },
    el("h2", {}, plural(tours.length, "tour")),
    chart?.element,
    words,
    ...notes.map((note) => note && el("p", { class: "muted" }, note)),
  ),
);
