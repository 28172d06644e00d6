// The frame of a figure that moves from state to state: a picture, a message, facts, and buttons.
// It keeps every earlier state, so that any step can be undone. A figure never changes a state.

import { button, el, fill, set } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */
/**
 * @typedef {object} View
 * @property {Child[]} picture If it is too wide, it scrolls to its part with the class `in-view`.
 * @property {string} words What has just happened, or what the reader is asked.
 * @property {"good" | "bad"} [tone]
 * @property {[string, ...Child[]][]} facts Each is a term, and what stands beside it.
 * @property {string} [step] What the main button says, if not "Next step".
 */

/** @template State */
export class Panel {
  /** @type {State[]} */
  #history = [];
  /** @type {State[]} The history as it was at first, without the reader's marks. */
  #beginning = [];
  #view;
  #isOver;
  #stage = el("div", { class: "stage" });
  #facts = el("dl", { class: "facts" });
  #voice = el("div", { class: "voice", role: "status" });
  #back = button("Undo", () =>
    this.#show(this.#history.slice(0, Math.max(1, this.#history.length - 1))),
  );
  #again = button("Start again", () => this.#show(this.#beginning));
  /** @type {HTMLElement[]} */
  #forward = [];

  /**
   * It shows nothing until `start` is called.
   * @param {object} options
   * @param {string} options.help
   * @param {(state: State) => View} options.view
   * @param {(state: State) => State} [options.next] The algorithm's step.
   * @param {(state: State) => boolean} [options.isOver] Whether it has no step left.
   * @param {HTMLElement} [options.settings]
   */
  constructor({ help, view, next, isOver = () => false, settings }) {
    this.#view = view;
    /** @param {number} most */
    const advance = (most) => {
      for (let count = 0; next && count < most && !isOver(this.state); count++) {
        this.#history = [...this.#history, next(this.state)];
      }
      this.#show(this.#history);
    };
    if (next) {
      const step = button("", () => advance(1), { class: "primary" });
      this.#forward = [step, button("To the end", () => advance(Infinity))];
    }
    this.#isOver = isOver;
    this.element = el(
      "div",
      { class: "panel" },
      el("p", { class: "muted" }, help),
      settings,
      this.#stage,
      el("div", { class: "row screen-only" }, ...this.#forward, this.#back, this.#again),
      this.#voice,
      this.#facts,
    );
  }

  get state() {
    return this.#history[this.#history.length - 1];
  }

  /**
   * Forgets the earlier states.
   * @param {State} state
   */
  start(state) {
    this.#beginning = [state];
    this.#show(this.#beginning);
  }

  /**
   * Takes a step that the reader has chosen.
   * @param {State} state
   */
  go(state) {
    this.#show([...this.#history, state]);
  }

  /**
   * Changes the current state without taking a step, as a mark of the reader's does.
   * @param {Partial<State>} change
   */
  amend(change) {
    this.#show(this.#history.with(-1, { ...this.state, ...change }));
  }

  /** @param {State[]} history */
  #show(history) {
    this.#history = history;
    const { picture, words, tone = "", facts, step = "Next step" } = this.#view(this.state);
    const focus = this.#choices().indexOf(/** @type {HTMLElement} */ (document.activeElement));
    fill(this.#stage, ...picture);
    fill(this.#voice, el("p", { class: `notice ${tone}` }, words));
    fill(this.#facts, ...facts.map(factRow));
    // A button that is truly disabled would lose the keyboard's focus.
    for (const each of this.#forward) set(each, { "aria-disabled": `${this.#isOver(this.state)}` });
    set(this.#back, { "aria-disabled": `${history.length === 1}` });
    set(this.#again, { "aria-disabled": `${history === this.#beginning}` });
    if (this.#forward[0]) fill(this.#forward[0], step);
    if (focus >= 0) {
      const choices = this.#choices();
      (choices[focus] ?? choices.at(-1) ?? this.#back).focus({ preventScroll: true });
    }
    this.#reveal();
  }

  /** The buttons that are made anew for each state. */
  #choices() {
    const all = this.element.querySelectorAll(":is(.stage, .facts) button");
    return /** @type {HTMLElement[]} */ ([...all]);
  }

  #reveal() {
    const part = this.#stage.querySelector(".in-view")?.getBoundingClientRect();
    if (!part) return;
    const frame = this.#stage.getBoundingClientRect();
    this.#stage.scrollLeft += (part.left + part.right - frame.left - frame.right) / 2;
  }
}

/** @param {[string, ...Child[]]} fact */
function factRow([term, ...items]) {
  const none = items.length === 0 && el("span", { class: "muted" }, "none");
  return el("div", {}, el("dt", {}, term), el("dd", { class: "chips" }, ...items, none));
}

/**
 * The names whose value is true, as the classes of an element.
 * @param {Record<string, unknown>} names
 */
export function classes(names) {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
}

/**
 * `items` with `item` if they lack it, and without it if they have it.
 * @template Item
 * @param {Item[]} items
 * @param {Item} item
 */
export function toggled(items, item) {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/**
 * As in "1, 2 and 3".
 * @param {(string | number)[]} items
 */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items.map(String));
}
