// The replay of a plan, step by step (src/progress.rs).

import { el, fill, grouped, pageData, set } from "./dom.js";
import { mountProgress } from "./replay-progress.js";

/** @typedef {{ action: string, added: string[], deleted: string[] }} Step */

/**
 * @type {import("./replay-progress.js").Progress & {
 *   name: string, start: string[], goal: [string, boolean][], steps: Step[]
 * }}
 */
const data = pageData();

/** Of a longer list, the page shows only so many entries. */
const MOST_FACTS = 600;
const MOST_ACTIONS = 21;

/** @param {number} step */
function stateAfter(step) {
  const state = new Set(data.start);
  for (const { added, deleted } of data.steps.slice(0, step)) {
    for (const fact of deleted) state.delete(fact);
    for (const fact of added) state.add(fact);
  }
  return state;
}

/**
 * @param {[string, string][]} facts Each with its class.
 */
function chips(facts) {
  const shown = facts.slice(0, MOST_FACTS).map(([text, kind]) => el("li", { class: kind }, text));
  const rest = facts.length - shown.length;
  return el("ul", { class: "facts" }, ...shown, rest > 0 && el("li", {}, `${grouped(rest)} more`));
}

/**
 * The towers that the facts `on`, `ontable` and `holding` describe, as in the blocks world.
 * @param {Set<string>} state
 * @param {string[]} moved The words of the last action.
 */
function towers(state, moved) {
  const facts = [...state].map(wordsOf);
  const above = new Map(
    facts.filter(([head]) => head === "on").map(([, top, base]) => [base, top]),
  );
  /** @param {RegExp} head */
  const those = (head) => facts.filter((fact) => head.test(fact[0])).map((fact) => fact[1]);
  /** @param {string} name */
  const block = (name) => el("span", { class: name === moved[1] ? "block moved" : "block" }, name);
  /** @param {string} base */
  const tower = (base) => {
    // A set also ends a tower that runs in a circle.
    const names = new Set([base]);
    for (const name of names) names.add(above.get(name) ?? name);
    return el("div", {}, ...[...names].map(block));
  };
  const held = those(/^holding$/).map(block);
  return [
    el("p", { class: "hand" }, "In the hand:", ...(held.length > 0 ? held : [" nothing"])),
    el("div", { class: "towers" }, ...those(ON_TABLE).sort().map(tower)),
  ];
}

/** @param {string} fact As in `(on a b)`. */
function wordsOf(fact) {
  return fact.slice(1, -1).split(" ");
}

/** @param {number} step */
function actionsAround(step) {
  const first = Math.max(0, Math.min(step - 10, data.steps.length - MOST_ACTIONS));
  const near = data.steps.slice(first, first + MOST_ACTIONS);
  set(actions, { start: first + 1 });
  return near.map(({ action }, index) =>
    el("li", { "aria-current": first + index + 1 === step && "step" }, action),
  );
}

const ON_TABLE = /^on[-_]?table$/;
const hasBlocks = data.start.some((fact) => ON_TABLE.test(wordsOf(fact)[0]));
const now = el("div", { class: "card" });
const actions = el("ol", { class: "actions" });

/** @param {number} step */
function show(step) {
  const state = stateAfter(step);
  const { action = "", added = [], deleted = [] } = data.steps[step - 1] ?? {};
  /** @type {(facts: string[], sign: string, kind: string) => [string, string][]} */
  const marked = (facts, sign, kind) => facts.map((fact) => [sign + fact, kind]);
  const goal = data.goal.flatMap(([fact, isTrue]) => {
    const isMet = state.has(fact) === isTrue;
    return marked([isTrue ? fact : `(not ${fact})`], isMet ? "✓ " : "", isMet ? "met" : "");
  });
  const metCount = goal.filter(([, kind]) => kind === "met").length;
  fill(
    now,
    el("h2", { "aria-live": "polite" }, step === 0 ? "At the start" : `After ${action}`),
    ...(hasBlocks ? towers(state, wordsOf(action)) : []),
    el("h3", {}, "What has just changed"),
    chips([...marked(added, "+ ", "added"), ...marked(deleted, "− ", "deleted")]),
    el("h3", {}, `The goal: ${grouped(metCount)} of ${grouped(goal.length)} met`),
    chips(goal),
    el("h3", {}, "The facts that are true"),
    chips(marked([...state].sort(), "", "")),
    el("p", { class: "muted" }, "Facts that no action can change are left out."),
  );
  fill(actions, ...actionsAround(step));
}

mountProgress(
  data,
  `A plan for ${data.name}`,
  { last: data.steps.length, show },
  now,
  data.steps.length > 0 && el("div", { class: "card" }, el("h2", {}, "The plan"), actions),
);
