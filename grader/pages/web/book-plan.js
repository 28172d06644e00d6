// The blocks world as facts, to which the reader applies actions (grader/book/src/figure/plan.rs).

import { classes, listed, Panel } from "./book-panel.js";
import { button, el, plural, svg } from "./dom.js";

/** @typedef {{name: string, needs: string[], adds: string[], deletes: string[]}} Action */
/** @typedef {{start: string[], goal: string[], actions: Action[]}} Task */
/** @typedef {{facts: string[], plan: Action[]}} World */

const HELP =
  "Apply one action at a time, until every fact of the goal is true. An action adds the facts marked +, and deletes those marked −.";
/** The pixels of a block's side, and those between two places on the table. */
const [BLOCK, PLACE] = [36, 50];

/** @param {Task} task */
export function drawPlan(task) {
  const { start, goal, actions } = task;
  const panel = new Panel({ help: HELP, view });

  /** @type {(world: World, action: Action) => HTMLElement} */
  function drawAction({ facts, plan }, action) {
    const { name, adds, deletes } = action;
    const after = [...facts.filter((fact) => !deletes.includes(fact)), ...adds];
    const choice = button(
      el("strong", {}, name),
      () => panel.go({ facts: after, plan: [...plan, action] }),
      { class: "action" },
    );
    choice.append(
      el("small", {}, `+ ${adds.join(" ")}`),
      el("small", {}, `− ${deletes.join(" ")}`),
    );
    return choice;
  }

  /** @type {(world: World) => import("./book-panel.js").View} */
  function view(world) {
    const { facts, plan } = world;
    /** @param {string} fact */
    const isTrue = (fact) => facts.includes(fact);
    /** @type {(words: string, names?: Record<string, unknown>) => HTMLElement} */
    const chip = (words, names) => el("span", { class: classes({ chip: true, ...names }) }, words);
    const possible = actions.filter((action) => action.needs.every(isTrue));
    const [most, each] = [goalCosts(task, facts, largest), goalCosts(task, facts, total)];
    return {
      ...message(world, goal),
      picture: [el("div", { class: "plan" }, drawState(task, facts), drawGoal(goal))],
      facts: [
        ["Actions", ...possible.map((action) => drawAction(world, action))],
        [
          "True facts",
          ...facts.toSorted().map((it) => chip(it, { fresh: plan.at(-1)?.adds.includes(it) })),
        ],
        [
          "Goal",
          ...goal.map((fact) => chip(`${fact} is ${isTrue(fact)}`, { closed: isTrue(fact) })),
        ],
        ["h_max", most.length > 1 ? `max(${most.join(", ")}) = ${largest(most)}` : most[0]],
        ["h_add", each.length > 1 ? `${each.join(" + ")} = ${total(each)}` : each[0]],
        ["Your plan", ...plan.map((action) => chip(action.name))],
      ],
    };
  }

  panel.start({ facts: start, plan: [] });
  return panel.element;
}

/** @param {number[]} costs */
const largest = (costs) => Math.max(...costs);
/** @param {number[]} costs */
const total = (costs) => costs.reduce((sum, cost) => sum + cost, 0);

/**
 * The cost of each fact of the goal, when deletes are ignored.
 * @type {(task: Task, facts: string[], combine: (costs: number[]) => number) => number[]}
 */
function goalCosts({ goal, actions }, facts, combine) {
  const costs = new Map(facts.map((fact) => [fact, 0]));
  /** @param {string} fact */
  const costOf = (fact) => costs.get(fact) ?? Infinity;
  // A cheapest way to a fact has no action twice, so this many rounds are enough.
  for (const _round of actions) {
    for (const { needs, adds } of actions) {
      const cost = 1 + combine(needs.map(costOf));
      for (const fact of adds) costs.set(fact, Math.min(cost, costOf(fact)));
    }
  }
  return goal.map(costOf);
}

/** @type {(world: World, goal: string[]) => Pick<import("./book-panel.js").View, "words" | "tone">} */
function message({ facts, plan }, goal) {
  const last = plan.at(-1);
  const words = last
    ? `${last.name} adds ${listed(last.adds)}. It deletes ${listed(last.deletes)}.`
    : "This is the start. Only an action whose preconditions are true is listed.";
  if (!goal.every((fact) => facts.includes(fact))) return { words };
  return {
    words: `${words} The goal is reached, after ${plural(plan.length, "action")}.`,
    tone: "good",
  };
}

/**
 * The blocks that each fact of this kind is about, as in ["A", "B"] for on(A,B).
 * @type {(facts: string[], kind: string) => string[][]}
 */
const about = (facts, kind) =>
  facts.filter((fact) => fact.startsWith(`${kind}(`)).map((fact) => fact.match(/[A-Z]/g) ?? []);

/**
 * `block`, and those above it.
 * @type {(facts: string[], block?: string) => string[]}
 */
function towerFrom(facts, block) {
  if (!block) return [];
  const above = about(facts, "on").find(([, below]) => below === block);
  return [block, ...towerFrom(facts, above?.[0])];
}

/** @type {(name: string, x: number, y: number) => SVGElement} */
function drawBlock(name, x, y) {
  const square = { x: 1 - BLOCK / 2, y: 1 - BLOCK / 2, width: BLOCK - 2, height: BLOCK - 2, rx: 5 };
  return svg(
    "g",
    { class: "block", transform: `translate(${x} ${y})` },
    svg("rect", square),
    svg("text", {}, name),
  );
}

/**
 * Towers side by side, with the ground at y = 0.
 * @type {(towers: string[][], height: number, caption: string, ...more: (SVGElement | undefined)[]) => HTMLElement}
 */
function drawTowers(towers, height, caption, ...more) {
  const blocks = towers.flatMap((tower, place) =>
    tower.map((block, level) => drawBlock(block, (place + 0.5) * PLACE, -(level + 0.5) * BLOCK)),
  );
  const width = towers.length * PLACE;
  const standing = towers.filter((tower) => tower.length > 0).map((tower) => tower.join(" "));
  const frame = {
    width,
    viewBox: `0 ${-height} ${width} ${height + 6}`,
    role: "img",
    "aria-label": `${caption}, with each tower from the bottom: ${standing.join(", ")}`,
  };
  return el("div", {}, svg("svg", frame, ...blocks, ...more), el("p", { class: "muted" }, caption));
}

/** @type {(task: Task, facts: string[]) => HTMLElement} */
function drawState({ actions }, facts) {
  // Each block has its own place on the table, so that only the block that is moved changes place.
  const blocks = about(
    actions.map((action) => action.name),
    "pick-up",
  ).flat();
  const towers = blocks.map((it) =>
    facts.includes(`on-table(${it})`) ? towerFrom(facts, it) : [],
  );
  const [width, height] = [blocks.length * PLACE, (blocks.length + 1) * BLOCK];
  const [held] = about(facts, "holding").flat();
  const fingers = `M${width / 2} ${-height}v12m-22 18v-18h44v18`;
  return drawTowers(
    towers,
    height,
    "Now",
    svg("path", { class: "rig", d: `M0 3H${width}${fingers}` }),
    held === undefined ? undefined : drawBlock(held, width / 2, 15 + BLOCK / 2 - height),
  );
}

/**
 * It has no table, because a goal says only which block is on which.
 * @param {string[]} goal
 */
function drawGoal(goal) {
  const pairs = about(goal, "on");
  const lowest = pairs.map(([, below]) => below).filter((it) => !pairs.some(([top]) => top === it));
  const towers = lowest.map((block) => towerFrom(goal, block));
  return drawTowers(towers, largest(towers.map((tower) => tower.length)) * BLOCK, "Goal");
}
