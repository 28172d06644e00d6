// One run's card on the replay page.

import { el, fill, grouped, plural } from "./dom.js";
import { OPEN } from "./marks.js";
import { drawBlocks, drawCube, drawJugs, drawRiver, drawTiles } from "./puzzles.js";
import { Timeline } from "./timeline.js";

/** @typedef {import("./timeline.js").Run} Run */
/** @typedef {import("./replay-space.js").Space} Space */
/**
 * @typedef {{unit?: number} & (
 *   | {kind: "jugs", capacities: number[]}
 *   | {kind: "tiles" | "blocks", goal: string}
 *   | {kind: "river" | "cube" | "graph"}
 *   | {kind: "grid"} & import("./replay-space.js").GridScene
 * )} Scene
 */

/**
 * @param {Run} run
 * @param {Scene} scene
 * @param {Space} space
 * @param {number} mostListed Of the states on Open, and of those on Closed.
 */
export function drawRun(run, scene, space, mostListed) {
  const title = el("h2", {}, run.name);
  if (run.ending === "notRun") {
    const element = el("section", { class: "card run" }, title, verdict(run));
    return { element, end: 0, show() {} };
  }
  const line = new Timeline(run, space.count);
  const map = space.draw(`The states, as ${run.name} has marked them`);
  const portrait = drawPortrait(scene);
  const [doing, figures] = [el("p", { class: "doing" }), el("dl", { class: "figures" })];
  const [lists, ending] = [el("div", { class: "lists" }), drawEnding(run, line, space)];
  const element = el(
    "section",
    { class: "card run", "aria-label": run.name },
    el("header", {}, title, doing),
    map.element,
    el(
      "div",
      { class: "side" },
      el("div", { class: "now" }, portrait.element, figures),
      ending,
      lists,
    ),
    leftOut(run, line),
  );
  /** @param {number} cost */
  const inUnits = (cost) => rounded(cost / (scene.unit ?? 1));
  /** @param {number} state */
  const note = (state) => {
    const priority = line.marks[state] === OPEN ? line.priority(state) : undefined;
    return priority === undefined ? "" : `${run.priority} = ${inUnits(priority)}`;
  };

  /** @param {number} wanted */
  function show(wanted) {
    const step = Math.min(wanted, line.end);
    if (step === line.step) return;
    line.seek(step);
    const isOver = step === line.end;
    const current = isOver ? line.path.at(-1) : line.states[step - 1];
    const returned = line.path.length <= space.longestPath ? line.path : [];
    const path = isOver ? returned : line.route(Math.min(space.longestPath, 3000));
    map.show({ marks: line.marks, current, path, isReturned: isOver, note });

    const name = space.name(current ?? line.states.at(step ? -1 : 0) ?? 0) ?? "";
    portrait.show(name);
    fill(doing, activity(run, line));
    fill(figures, ...numbers(run, line, name, inUnits));
    fill(lists, ...openAndClosed(run, line, space, note, mostListed));
    ending.hidden = !isOver;
  }
  return { element, end: line.end, show };
}

/** @param {number} number */
function rounded(number) {
  return grouped(number >= 1 ? Math.round(number * 100) / 100 : Number(number.toPrecision(3)));
}

/**
 * @param {Run} run
 * @param {Timeline} line
 */
function activity(run, line) {
  if (line.step === 0) return "The start is on Open";
  const rounds = line.restarts.length + 1;
  if (line.step === line.end) {
    const isWhole = rounds > 1 && run.expanded < line.end;
    return `Ended after ${plural(run.expanded, "step")}${isWhole ? ` in ${rounds} rounds` : ""}`;
  }
  const round = rounds > 1 ? `, in round ${line.round.number}` : "";
  return `Step ${grouped(line.step)}${round}${line.isRepeat ? ": expanded again" : ""}`;
}

/**
 * The current state, with its g, h and f.
 * @type {(run: Run, line: Timeline, name: string, inUnits: (cost: number) => string) => Element[]}
 */
const numbers = (run, line, name, inUnits) => {
  /** @type {(term: string, value: string, kind?: string) => Element} */
  const figure = (term, value, kind = term) =>
    el("div", { class: kind }, el("dt", {}, term), el("dd", {}, value));
  if (line.step === line.end) {
    const term = run.cost !== null ? "Goal" : line.path.length ? "End of path" : "Last";
    const cost = run.cost === null ? [] : [figure("g", rounded(run.cost))];
    return [figure(term, name, "state"), ...cost];
  }
  const [g, h] = [line.g[line.step - 1] ?? 0, line.h?.[line.step]];
  const informed = h === undefined ? [] : [figure("h", inUnits(h)), figure("f", inUnits(g + h))];
  return [
    figure(line.step ? "Current" : "Start", name, "state"),
    figure("g", inUnits(g)),
    ...informed,
  ];
};

/** @type {(run: Run, line: Timeline, space: Space, note: (state: number) => string, most: number) => Element[]} */
const openAndClosed = (run, line, space, note, most) => {
  /** @type {(states: number[], kind: string) => Element[]} */
  const chips = (states, kind) =>
    states
      .filter((state) => space.name(state) !== undefined)
      .map((state) =>
        el(
          "li",
          { class: `chip ${kind}` },
          space.name(state),
          note(state) && el("small", {}, note(state)),
        ),
      );
  /** @type {(title: string, count: number, order: string, items: Element[]) => Element} */
  const list = (title, count, order, items) =>
    el(
      "div",
      { class: title.toLowerCase() },
      el(
        "h3",
        {},
        `${title} `,
        el("span", { class: "size" }, grouped(count)),
        el("small", {}, order),
      ),
      el(
        "ol",
        { class: "chips" },
        ...items,
        count > items.length && el("li", { class: "muted" }, `+ ${grouped(count - items.length)}`),
      ),
    );
  const { leaving, staying } = line.open(most);
  const order = line.isRanked ? `least ${run.priority} first` : "next out first";
  const open = [...chips(leaving, "open"), ...chips(staying, "open staying")];
  return [
    list("Open", line.openCount, order, open),
    list("Closed", line.closedCount, "newest first", chips(line.closed(most), "closed")),
  ];
};

/** @param {Run} run */
function verdict({ ending, verdict }) {
  const kind = ending === "solved" ? "good" : ending === "fault" ? "bad" : "";
  return el("p", { class: `notice verdict ${kind}` }, verdict[0].toUpperCase() + verdict.slice(1));
}

/** @type {(run: Run, line: Timeline, space: Space) => HTMLElement} */
const drawEnding = (run, line, space) => {
  const unlisted = run.pathLength - 1 - run.moves.length;
  const moves = run.moves.map((move) => el("li", { class: "chip" }, move));
  const isDrawn = run.pathLength <= Math.min(line.path.length, space.longestPath);
  return el(
    "div",
    { class: "ending" },
    verdict(run),
    moves.length > 0 &&
      el(
        "ol",
        { class: "chips moves", "aria-label": "Moves", tabindex: 0 },
        ...moves,
        unlisted > 0 && el("li", { class: "muted" }, `+ ${grouped(unlisted)}`),
      ),
    !isDrawn && el("p", { class: "muted" }, "The path is too long to draw."),
  );
};

/** @type {(run: Run, line: Timeline) => HTMLElement | false} */
const leftOut = ({ expanded }, { states }) =>
  expanded > states.length &&
  el(
    "p",
    { class: "notice left-out" },
    `Left out: the last ${grouped(expanded - states.length)} of ${plural(expanded, "step")}. `,
    `Open and Closed are shown up to step ${grouped(states.length)}.`,
  );

/**
 * The current state as the puzzle itself.
 * @param {Scene} scene
 * @returns {{element: Element | null, show: (name: string) => void}}
 */
function drawPortrait(scene) {
  /** @param {(name: string) => Element} draw */
  const redrawn = (draw) => {
    const element = el("div", { class: "portrait" });
    return { element, show: (/** @type {string} */ name) => fill(element, draw(name)) };
  };
  /** @param {string} name */
  const cells = (name) => [...name].map((digit) => Number.parseInt(digit, 16));
  switch (scene.kind) {
    case "jugs": {
      const jugs = drawJugs(scene.capacities);
      const element = el("div", { class: "portrait" }, jugs.element);
      return { element, show: (name) => jugs.show(name.split(",").map(Number)) };
    }
    case "tiles":
      return redrawn((name) => drawTiles(cells(name), cells(scene.goal)));
    case "blocks":
      return redrawn((name) => drawBlocks(name, scene.goal));
    case "river":
      return redrawn(drawRiver);
    case "cube":
      return redrawn(drawCube);
    default:
      return { element: null, show() {} };
  }
}
