// Local search on a line of heights (grader/book/src/figure/climb.rs).

import { classes, Panel } from "./book-panel.js";
import { el, fill, plural, svg } from "./dom.js";

/**
 * @typedef {object} Climb
 * @property {number[]} trail The position at first, and after each step.
 * @property {string} words
 * @property {boolean} [isOver]
 * @property {number} [levelMoves] How many sideways moves in a row have just been made.
 * @property {{to: number, temperature: number, chance: number, draw: number}} [proposal]
 */

const HELP =
  "Each column is a state, and its neighbours are the columns beside it. Choose a start with the slider, or click a column.";
const METHODS = { steepest: "Steepest ascent", sideways: "Sideways moves", annealing: "Annealing" };
const ANNEALING_STEPS = 100;
const COOLING = 0.97;
/** The pixels of a column's width, and the most that its height may have. */
const [COLUMN, TALLEST] = [28, 150];

/** @param {{heights: number[]}} landscape */
export function drawClimb({ heights }) {
  const options = Object.entries(METHODS).map(([value, name]) => el("option", { value }, name));
  const method = el("select", { "aria-label": "Method" }, ...options);
  const start = slider("Start", 0, heights.length - 1, 0);
  const limit = slider("Sideways limit", 1, 10, 5);
  const heat = slider("First T", 1, 20, 5);
  const settings = el(
    "div",
    { class: "row settings" },
    method,
    start.label,
    limit.label,
    heat.label,
  );

  /** @param {Climb} state */
  const next = (state) =>
    method.value === "annealing"
      ? anneal(heights, state, heat.input.valueAsNumber)
      : ascend(heights, state, method.value === "sideways" ? limit.input.valueAsNumber : 0);
  const panel = new Panel({ help: HELP, settings, view, next, isOver: (it) => !!it.isOver });

  function begin() {
    limit.label.hidden = method.value !== "sideways";
    heat.label.hidden = method.value !== "annealing";
    for (const { input, output } of [start, limit, heat]) fill(output, input.value);
    const here = start.input.valueAsNumber;
    const words = `The search begins at position ${here}, at the height ${heights[here]}. Where will it end?`;
    panel.start({ trail: [here], words });
  }

  /** @param {number} position */
  function pick(position) {
    start.input.value = String(position);
    begin();
  }

  /** @type {(state: Climb) => import("./book-panel.js").View} */
  function view(state) {
    const { trail, words, isOver, proposal } = state;
    const best = Math.max(...trail.map((position) => heights[position]));
    const isTop = best === Math.max(...heights);
    const ending = isTop
      ? "That is a global maximum."
      : `The global maximum is ${Math.max(...heights)}.`;
    /** @type {import("./book-panel.js").View["facts"]} */
    const facts = [["So far", `${plural(trail.length - 1, "step")}. The best height is ${best}.`]];
    if (proposal) {
      facts.push(["Temperature", `T = ${proposal.temperature.toFixed(2)}`]);
      const chance = proposal.chance < 1 ? `= ${proposal.chance.toFixed(3)}` : "is 1 or more";
      facts.push(["Chance", `exp(gain / T) ${chance}`]);
      facts.push(["Draw", `u = ${proposal.draw.toFixed(3)}`]);
    }
    const picture = [drawLandscape(heights, state, pick)];
    if (!isOver) return { picture, facts, words };
    return { picture, facts, words: `${words} ${ending}`, tone: isTop ? "good" : "bad" };
  }

  settings.addEventListener("input", begin);
  begin();
  return panel.element;
}

/** @type {(name: string, min: number, max: number, value: number) => {label: HTMLElement, input: HTMLInputElement, output: HTMLElement}} */
const slider = (name, min, max, value) => {
  const input = el("input", { type: "range", min, max, value });
  const output = el("b", { "aria-hidden": "true" });
  return { label: el("label", {}, name, input, output), input, output };
};

/** @type {(heights: number[], here: number, first: number) => number[]} */
const beside = (heights, here, first) => [here + first, here - first].filter((it) => it in heights);

/**
 * One step of steepest ascent. In a tie it keeps its direction, which at first is to the right.
 * @param {number[]} heights
 * @param {Climb} state
 * @param {number} limit The most sideways moves in a row.
 * @returns {Climb}
 */
function ascend(heights, { trail, levelMoves = 0 }, limit) {
  const [here, before = here - 1] = trail.toReversed();
  const [to] = beside(heights, here, here - before).sort((a, b) => heights[b] - heights[a]);
  const gain = heights[to] - heights[here];
  if (gain > 0) {
    const words = `The best neighbour has the height ${heights[to]}, which is above ${heights[here]}, so the search moves up.`;
    return { trail: [...trail, to], words };
  }
  if (gain === 0 && levelMoves < limit) {
    const words = `The best neighbour is level, so the search moves sideways. That is ${levelMoves + 1} of at most ${limit} in a row.`;
    return { trail: [...trail, to], words, levelMoves: levelMoves + 1 };
  }
  const level = limit > 0 ? "No sideways move is left" : "The best neighbour is only level";
  const reason = gain < 0 ? "Every neighbour is lower" : level;
  const words = `${reason}, so the search stops at position ${here}, at the height ${heights[here]}.`;
  return { trail, words, isOver: true };
}

/** @type {(heights: number[], state: Climb, firstTemperature: number) => Climb} */
function anneal(heights, { trail }, firstTemperature) {
  const here = trail[trail.length - 1];
  if (trail.length > ANNEALING_STEPS) {
    const best = Math.max(...trail.map((position) => heights[position]));
    const words = `The ${ANNEALING_STEPS} steps are over. The search returns the best state that it visited, at the height ${best}.`;
    return { trail, words, isOver: true };
  }
  const [to] = beside(heights, here, Math.random() < 0.5 ? 1 : -1);
  const gain = heights[to] - heights[here];
  const temperature = firstTemperature * COOLING ** (trail.length - 1);
  const [chance, draw] = [Math.exp(gain / temperature), Math.random()];
  const result =
    draw < chance
      ? "below the chance, so the search moves"
      : "not below the chance, so the search stays";
  return {
    trail: [...trail, draw < chance ? to : here],
    words: `Position ${to} is proposed, with a gain of ${gain}. The draw is ${result}.`,
    proposal: { to, temperature, chance, draw },
  };
}

/** @type {(heights: number[], state: Climb, pick: (position: number) => void) => SVGElement} */
function drawLandscape(heights, { trail, proposal }, pick) {
  const here = trail[trail.length - 1];
  const unit = TALLEST / Math.max(6, ...heights);
  const columns = heights.map((height, position) => {
    const top = -height * unit - 22;
    const isVisited = trail.includes(position);
    const column = svg(
      "g",
      {
        class: classes({ visited: isVisited }),
        transform: `translate(${(position + 0.5) * COLUMN})`,
      },
      svg("rect", {
        class: "target",
        x: -COLUMN / 2,
        y: -TALLEST - 48,
        width: COLUMN,
        height: TALLEST + 70,
      }),
      svg("rect", {
        class: "bar",
        x: 1 - COLUMN / 2,
        y: top,
        width: COLUMN - 2,
        height: -top,
        rx: 3,
      }),
      svg("text", { class: "height", y: top + 12 }, height),
      svg("text", { class: "position", y: 12 }, position),
      position === here && svg("circle", { class: "climber in-view", cy: top - 12, r: 10 }),
      position !== here && isVisited && svg("circle", { class: "footprint", cy: top - 8, r: 3 }),
      position !== here &&
        position === proposal?.to &&
        svg("circle", { class: "refused", cy: top - 12, r: 9 }),
    );
    column.addEventListener("click", () => pick(position));
    return column;
  });
  const width = heights.length * COLUMN;
  const frame = {
    class: "landscape",
    viewBox: `0 ${-TALLEST - 48} ${width} ${TALLEST + 70}`,
    style: `min-width: ${width * 0.65}px; max-width: ${width * 1.4}px`,
    role: "img",
    "aria-label": `The heights ${heights.join(", ")}. The search is at position ${here}.`,
  };
  return svg("svg", frame, ...columns);
}
