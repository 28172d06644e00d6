// AC-3 arc by arc, in which the reader predicts each revision (grader/book/src/figure/domains.rs).

import { classes, listed, Panel, toggled } from "./book-panel.js";
import { button, el, svg } from "./dom.js";

/** @typedef {number | string} Value */
/** @typedef {{names: string[], domains: Value[][], constraints: [number, string, number][]}} Network */
/**
 * Revising it removes values of `from`.
 * @typedef {object} Arc
 * @property {number} from
 * @property {number} to
 * @property {number} constraint
 * @property {string} name
 * @property {string} rule
 * @property {(own: Value, other: Value) => boolean} holds
 */
/**
 * @typedef {object} Moment
 * @property {Value[][]} left The domains now.
 * @property {Arc[]} queue
 * @property {Value[]} marked The values that the reader expects the next arc to remove.
 * @property {{arc: Arc, removed: Value[], queued: Arc[], marked: Value[]}} [last]
 */

const HELP =
  "The arc X → Y removes each value of X that no value of Y supports. Mark the values that you expect the next arc to remove, and then revise it.";

const NO_BREAK = "\u00a0";

/** @type {Record<string, (left: Value, right: Value) => boolean>} */
const SIGNS = {
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
  "=": (left, right) => left === right,
  "!=": (left, right) => left !== right,
};

/** @param {Moment} moment */
const isOver = ({ left, queue }) => queue.length === 0 || left.some((it) => it.length === 0);

/** @param {Network} network */
export function drawDomains(network) {
  const { names, domains } = network;
  const arcs = arcsOf(network);
  const rules = [...new Set(arcs.map((arc) => arc.rule))];
  const panel = new Panel({ help: HELP, view, isOver, next: (moment) => revise(moment, arcs) });

  /** @type {(moment: Moment, variable: number, value: Value) => HTMLElement} */
  function drawValue(moment, variable, value) {
    const { left, queue, marked, last } = moment;
    if (!left[variable].includes(value)) {
      const removed = last?.arc.from === variable && last.removed.includes(value);
      return el("del", { class: classes({ chip: true, removed }) }, value);
    }
    if (isOver(moment) || queue[0].from !== variable) return el("span", { class: "chip" }, value);
    const picked = marked.includes(value);
    return button(value, () => panel.amend({ marked: toggled(marked, value) }), {
      class: classes({ chip: true, picked }),
      "aria-pressed": `${picked}`,
      "aria-label": `${names[variable]} loses ${value}`,
    });
  }

  /** @type {(moment: Moment) => import("./book-panel.js").View} */
  function view(moment) {
    const next = isOver(moment) ? undefined : moment.queue[0];
    const rows = domains.map((domain, variable) => {
      const values = domain.map((value) => drawValue(moment, variable, value));
      return el("div", { class: "chips" }, el("strong", {}, names[variable]), ...values);
    });
    const waiting = moment.queue.map((arc) => {
      const fresh = moment.last?.queued.includes(arc);
      const hasTwin = arcs.some((other) => other !== arc && other.name === arc.name);
      const rule = hasTwin && el("small", {}, ` for ${arc.rule}`);
      return el("span", { class: classes({ chip: true, fresh }) }, arc.name, rule);
    });
    const question = next && el("p", {}, `The next arc is ${next.name}, for ${next.rule}.`);
    const table = el("div", { class: "values" }, question, ...rows);
    return {
      ...message(moment, names),
      picture: [el("div", { class: "network" }, drawRing(network, next), table)],
      facts: [
        ["Queue", ...waiting],
        ["Constraints", rules.join(", ")],
      ],
      step: "Revise the arc",
    };
  }

  panel.start({ left: domains, queue: arcs, marked: [] });
  return panel.element;
}

/** @type {(network: Network) => Arc[]} */
function arcsOf({ names, constraints }) {
  return constraints.flatMap(([left, sign, right], constraint) => {
    const rule = [names[left], sign, names[right]].join(NO_BREAK);
    /** @type {(from: number, to: number, holds: Arc["holds"]) => Arc} */
    const arc = (from, to, holds) => ({
      from,
      to,
      constraint,
      rule,
      holds,
      name: `${names[from]} → ${names[to]}`,
    });
    return [
      arc(left, right, SIGNS[sign]),
      arc(right, left, (own, other) => SIGNS[sign](other, own)),
    ];
  });
}

/** @type {(moment: Moment, arcs: Arc[]) => Moment} */
function revise({ left, queue: [arc, ...rest], marked }, arcs) {
  const kept = left[arc.from].filter((own) => left[arc.to].some((other) => arc.holds(own, other)));
  const removed = left[arc.from].filter((value) => !kept.includes(value));
  /** @param {Arc} other */
  const isAffected = (other) => other.to === arc.from && other.constraint !== arc.constraint;
  const hasShrunk = removed.length > 0 && kept.length > 0;
  const queued = hasShrunk
    ? arcs.filter((other) => isAffected(other) && !rest.includes(other))
    : [];
  const last = { arc, removed, queued, marked };
  return { left: left.with(arc.from, kept), queue: [...rest, ...queued], marked: [], last };
}

/** @type {(moment: Moment, names: string[]) => Pick<import("./book-panel.js").View, "words" | "tone">} */
function message({ left, queue, last }, names) {
  if (!last) return { words: "The queue begins with both arcs of each constraint." };
  const { arc, removed, queued, marked } = last;
  const [own, other] = [names[arc.from], names[arc.to]];
  const isRight = marked.length === removed.length && marked.every((it) => removed.includes(it));
  const sentences = [
    marked.length > 0 && (isRight ? "You were right." : `You marked ${listed(marked)}.`),
    removed.length > 0
      ? `${arc.name} removes ${listed(removed)} from ${own}, which no value of ${other} supports under ${arc.rule}.`
      : `${arc.name} removes nothing, because every value of ${own} has support in ${other}.`,
    queued.length > 0 && `So ${listed(queued.map((it) => it.name))} must be revised again.`,
    left[arc.from].length === 0
      ? `The domain of ${own} is empty, so there is no solution.`
      : queue.length === 0 && "The queue is empty, so every arc is consistent.",
  ];
  const words = sentences.filter(Boolean).join(" ");
  return marked.length > 0 ? { words, tone: isRight ? "good" : "bad" } : { words };
}

/**
 * The variables on a ring, with a line for each constraint and an arrow for the `next` arc.
 * @type {(network: Network, next?: Arc) => SVGElement}
 */
function drawRing({ names, constraints }, next) {
  const places = names.map((_, variable) => {
    const angle = (2 * Math.PI * variable) / names.length;
    return [-80 * Math.cos(angle), -80 * Math.sin(angle)];
  });
  const lines = constraints.map(([from, , to]) =>
    svg("g", { class: "line" }, svg("path", { d: `M${places[from]}L${places[to]}` })),
  );
  const nodes = places.map((place, variable) =>
    svg(
      "g",
      {
        class: classes({ node: true, current: variable === next?.from }),
        transform: `translate(${place})`,
      },
      svg("circle", { class: "body", r: 19 }),
      svg("text", { class: "name" }, names[variable]),
    ),
  );
  const frame = { viewBox: "-102 -102 204 204", role: "img", "aria-label": "The constraint graph" };
  return svg("svg", frame, ...lines, next && arrow(places[next.from], places[next.to]), ...nodes);
}

/** @type {(from: number[], to: number[]) => SVGElement} */
function arrow([x, y], [toX, toY]) {
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const tip = Math.hypot(toX - x, toY - y) - 22;
  const place = { class: "line lit", transform: `translate(${x} ${y}) rotate(${degrees})` };
  return svg("g", place, svg("path", { class: "head", d: `M0 0H${tip}l-11 -5v10l11 -5` }));
}
