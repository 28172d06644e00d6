// A tour in which the reader, or 2-opt, exchanges two edges (grader/book/src/figure/tour.rs).

import { classes, Panel } from "./book-panel.js";
import { button, el, svg } from "./dom.js";

/** @typedef {{names: string[], points: number[][], distances: number[][]}} Cities */
/**
 * An edge is known by the place in the tour of the city that it leaves.
 * @typedef {object} Tour
 * @property {number[]} order
 * @property {Exchange} [last] What led to it.
 * @property {number} [picked] The edge that the reader has chosen first.
 * @property {boolean} [isRefused] Whether the reader has just chosen an edge beside that one.
 */
/** @typedef {{order: number[], removed: number[][], added: number[][], change: number}} Exchange */

const HELP =
  "Choose two edges, in the picture or in the list. They are removed, and the tour is joined again in the only other way. A step of 2-opt makes the exchange that saves most.";
/** The pixels that the cities may spread over, and those around them. */
const [WIDTH, HEIGHT, MARGIN] = [380, 280, 22];
/** With more cities, the lengths would crowd the picture. */
const MOST_LABELLED = 8;

/** @param {Cities} cities */
export function drawTour(cities) {
  const { names, distances } = cities;
  /** @param {number[][]} edges */
  const lengthOf = (edges) => edges.reduce((sum, [from, to]) => sum + distances[from][to], 0);
  /** @param {number[]} edge */
  const nameOf = (edge) => edge.map((city) => names[city]).join("–");

  /** @type {(order: number[], one: number, other: number) => Exchange} */
  function exchange(order, one, other) {
    const [first, second] = [Math.min(one, other), Math.max(one, other)];
    const removed = [edgesOf(order)[first], edgesOf(order)[second]];
    const added = [0, 1].map((end) => removed.map((edge) => edge[end]));
    const turned = order.slice(first + 1, second + 1).reverse();
    const change = lengthOf(added) - lengthOf(removed);
    return { order: order.toSpliced(first + 1, turned.length, ...turned), removed, added, change };
  }

  /** @param {Tour} tour */
  function bestExchange({ order }) {
    const later = (/** @type {number} */ one) => [...order.keys()].slice(one + 2);
    const all = order.flatMap((_, one) => later(one).map((other) => exchange(order, one, other)));
    return all.reduce((best, rival) => (rival.change < best.change ? rival : best));
  }

  /** @type {(last: Exchange) => Tour} */
  const after = (last) => ({ order: last.order, last });
  /** @param {Tour} tour */
  const isOver = (tour) => bestExchange(tour).change >= 0;
  const panel = new Panel({ help: HELP, view, isOver, next: (tour) => after(bestExchange(tour)) });

  /** @param {number} edge */
  function pick(edge) {
    const { order, picked } = panel.state;
    if (picked === undefined) return panel.amend({ picked: edge });
    if ([1, order.length - 1].includes(Math.abs(edge - picked)))
      return panel.amend({ isRefused: true });
    panel.amend({ picked: undefined, isRefused: false });
    if (edge !== picked) panel.go(after(exchange(order, picked, edge)));
  }

  /** @type {(tour: Tour) => Pick<import("./book-panel.js").View, "words" | "tone">} */
  function message(tour) {
    const { order, last, picked, isRefused } = tour;
    if (picked !== undefined) {
      const lead = isRefused ? "Those two edges share a city, so nothing would change. " : "";
      return { words: `${lead}Choose an edge to exchange with ${nameOf(edgesOf(order)[picked])}.` };
    }
    const ending = isOver(tour) ? " No exchange shortens this tour, so it is a local optimum." : "";
    if (!last)
      return {
        words: `This is the first tour.${ending || " Which two edges would you exchange?"}`,
      };
    const { removed, added, change } = last;
    /** @param {number[][]} edges */
    const told = (edges) =>
      `${edges.map(nameOf).join(" and ")} (${edges.map((it) => lengthOf([it])).join(" + ")})`;
    const effect =
      change === 0
        ? "as long as before"
        : `${Math.abs(change)} ${change < 0 ? "shorter" : "longer"}`;
    const words = `${told(removed)} are replaced by ${told(added)}. The tour is ${effect}.${ending}`;
    return { words, tone: change < 0 ? "good" : "bad" };
  }

  /** @type {(tour: Tour) => import("./book-panel.js").View} */
  function view(tour) {
    const edges = edgesOf(tour.order);
    const choices = edges.map((edge, place) => {
      const picked = place === tour.picked;
      const label = el("span", {}, nameOf(edge), " ", el("small", {}, lengthOf([edge])));
      return button(label, () => pick(place), {
        class: classes({ chip: true, picked }),
        "aria-pressed": `${picked}`,
      });
    });
    return {
      ...message(tour),
      picture: [drawMap(cities, tour, pick)],
      facts: [
        ["Length", el("strong", {}, lengthOf(edges))],
        ["Edges", ...choices],
      ],
      step: "Step of 2-opt",
    };
  }

  panel.start({ order: [...names.keys()] });
  return panel.element;
}

/** @param {number[]} order */
function edgesOf(order) {
  return order.map((city, place) => [city, order[(place + 1) % order.length]]);
}

/**
 * Scales both axes alike, so that the points fill the picture.
 * @param {number[][]} points
 */
function fitted(points) {
  const axes = [0, 1].map((axis) => points.map((point) => point[axis]));
  const least = axes.map((values) => Math.min(...values));
  const spans = axes.map((values, axis) => Math.max(...values) - least[axis]);
  const scale = Math.min(WIDTH / (spans[0] || 1), HEIGHT / (spans[1] || 1));
  return {
    places: points.map((point) => point.map((part, axis) => (part - least[axis]) * scale + MARGIN)),
    size: spans.map((span) => span * scale + 2 * MARGIN),
  };
}

/** @type {(cities: Cities, tour: Tour, pick: (edge: number) => void) => SVGElement} */
function drawMap({ names, points, distances }, { order, last, picked }, pick) {
  const { places, size } = fitted(points);
  /** @type {(edge: number[], name: string) => SVGElement} */
  const line = ([from, to], name) =>
    svg("path", { class: name, d: `M${places[from]}L${places[to]}` });
  const edges = edgesOf(order).map((edge, place) => {
    const added = last?.added.some((other) => other.every((city) => edge.includes(city)));
    const names = classes({ edge: true, added, picked: place === picked });
    const group = svg("g", {}, line(edge, "target"), line(edge, names));
    group.addEventListener("click", () => pick(place));
    return group;
  });
  const lengths = edgesOf(order).map(([from, to]) => {
    // Away from the middle, where the two diagonals of a square meet.
    const [x, y] = places[from].map((part, axis) => 0.6 * part + 0.4 * places[to][axis]);
    return (
      order.length <= MOST_LABELLED && svg("text", { class: "aside", x, y }, distances[from][to])
    );
  });
  const cities = places.map((place, city) =>
    svg(
      "g",
      { class: "node", transform: `translate(${place})` },
      svg("circle", { class: "body", r: 10 + 2 * names[city].length }),
      svg("text", {}, names[city]),
    ),
  );
  const frame = {
    class: "tour",
    viewBox: `0 0 ${size.join(" ")}`,
    style: `max-width: ${size[0] * 1.2}px`,
    role: "img",
    "aria-label": `The tour ${order.map((city) => names[city]).join(", ")}`,
  };
  const removed = last?.removed.map((edge) => line(edge, "removed")) ?? [];
  return svg("svg", frame, ...removed, ...edges, ...lengths, ...cities);
}
