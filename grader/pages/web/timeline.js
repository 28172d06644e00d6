// Looks up a recorded run (src/replay/timeline.rs) at any step. Step n is the nth expansion, step 0
// is before the first, and the step after the last shows how the run ended.

import { CLOSED, OPEN } from "./marks.js";
import { unpack } from "./packed.js";

/**
 * @typedef {object} Run
 * @property {string} name
 * @property {"solved" | "noPath" | "stopped" | "fault" | "notRun"} ending
 * @property {string} verdict
 * @property {number} expanded
 * @property {"g" | "h" | "f" | null} priority
 * @property {boolean} hasRounds
 * @property {?number} cost
 * @property {string[]} moves
 * @property {number} pathLength
 * @property {string} path
 * @property {string} states
 * @property {string} parents
 * @property {string} g
 * @property {?string} h
 * @property {string} arrivalCounts
 * @property {string} arrivals
 * @property {?string} priorities
 * @property {string} restarts
 */

export class Timeline {
  /** The step that the marks are of. */
  step = -1;
  /** The expansions of that step's round are those from `first` up to `next`, counted from 0. */
  round = { number: 1, first: 0, next: 0 };
  openCount = 0;
  closedCount = 0;
  /** Whether the step expands a state that was already on Closed. */
  isRepeat = false;

  /**
   * @param {Run} run
   * @param {number} stateCount
   */
  constructor(run, stateCount) {
    this.states = unpack(run.states);
    this.parents = unpack(run.parents);
    this.g = unpack(run.g);
    this.h = run.h === null ? null : unpack(run.h);
    this.arrivals = unpack(run.arrivals);
    this.priorities = run.priorities === null ? null : unpack(run.priorities);
    this.restarts = unpack(run.restarts);
    this.path = unpack(run.path);
    let total = 0;
    this.arrivalsBefore = [0, ...unpack(run.arrivalCounts)].map((count) => {
      total += count;
      return total;
    });
    this.end = this.states.length + 1;
    /** The goal leaves Open without being expanded. */
    this.goal = run.ending === "solved" && run.expanded < this.end ? this.path.at(-1) : undefined;
    /** Whether Open is a priority queue whose priorities are known. */
    this.isRanked = this.priorities !== null && !run.hasRounds;
    this.marks = new Uint8Array(stateCount);
    /** For each state on Open, its latest arrival there. */
    this.latest = new Int32Array(stateCount).fill(-1);
  }

  /** @param {number} step */
  seek(step) {
    const { marks, states, arrivals, arrivalsBefore, latest, restarts } = this;
    const done = Math.min(step, states.length);
    const number = restarts.findLastIndex((restart) => restart < done) + 2;
    const first = restarts[number - 2] ?? 0;
    this.step = step;
    this.round = { number, first, next: restarts[number - 1] ?? states.length };
    marks.fill(0);
    marks[0] = OPEN;
    let [open, closed] = [1, 0];
    for (let index = first; index < done; index++) {
      const was = marks[states[index]];
      marks[states[index]] = CLOSED;
      this.isRepeat = was === CLOSED;
      if (was === OPEN) open--;
      if (was !== CLOSED) closed++;
      for (let arrival = arrivalsBefore[index]; arrival < arrivalsBefore[index + 1]; arrival++) {
        if (marks[arrivals[arrival]] !== OPEN) open++;
        marks[arrivals[arrival]] = OPEN;
        latest[arrivals[arrival]] = arrival;
      }
    }
    if (step === this.end && this.goal !== undefined && marks[this.goal] === OPEN) {
      marks[this.goal] = 0;
      open--;
    }
    [this.openCount, this.closedCount] = [open, closed];
  }

  /**
   * The route by which the search came to this step's state. Empty if it is longer than `most`.
   * @param {number} most
   */
  route(most) {
    const route = [];
    for (let step = this.step; step > 0; step = this.parents[step - 1]) {
      if (route.push(this.states[step - 1]) > most) return [];
    }
    return route.reverse();
  }

  /**
   * The head of Open: by priority if it is ranked, and otherwise first those that the record shows
   * leaving, in that order, and then the others.
   * @param {number} most
   */
  open(most) {
    const { marks, states, round } = this;
    /** @type {Set<number>} */
    const found = new Set();
    const wanted = Math.min(most, this.openCount);
    /** @param {number | undefined} state */
    const add = (state) => {
      if (state !== undefined && marks[state] === OPEN && found.size < wanted) found.add(state);
    };
    for (let at = this.step; at < round.next && found.size < wanted; at++) add(states[at]);
    if (round.next === states.length) add(this.goal);
    if (this.isRanked) return { leaving: this.#least(wanted, found), staying: [] };
    const leaving = found.size;
    add(0);
    let arrival = this.arrivalsBefore[round.first];
    while (arrival < this.arrivals.length && found.size < wanted) add(this.arrivals[arrival++]);
    return { leaving: [...found].slice(0, leaving), staying: [...found].slice(leaving) };
  }

  /**
   * The states on Open with the least priorities.
   * @param {number} count
   * @param {Set<number>} favoured These win a tie, in this order.
   */
  #least(count, favoured) {
    /** @param {number} state */
    const key = (state) => this.priority(state) ?? 0;
    /** @type {(one: number, other: number) => number} */
    const compare = (one, other) => key(one) - key(other);
    const least = [...favoured].sort(compare);
    for (let state = 0; state < this.marks.length; state++) {
      if (this.marks[state] !== OPEN) continue;
      const isBetter = least.length < count || key(state) < key(least[count - 1]);
      if (!isBetter || least.includes(state)) continue;
      least.push(state);
      least.sort(compare).splice(count);
    }
    return least;
  }

  /**
   * The states that went on Closed last, newest first.
   * @param {number} most
   */
  closed(most) {
    /** @type {Set<number>} */
    const found = new Set();
    const wanted = Math.min(most, this.closedCount);
    let at = Math.min(this.step, this.states.length);
    while (found.size < wanted) found.add(this.states[--at]);
    return [...found];
  }

  /** @param {number} state One that is on Open. */
  priority(state) {
    return this.priorities?.[this.latest[state]];
  }
}
