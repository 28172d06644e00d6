// What the replays of a tour and of a plan share (src/progress.rs).

import { el, heading, mount } from "./dom.js";
import { Stepper } from "./stepper.js";

/** @typedef {{ source: string, verdict: string, is_met: boolean }} Progress */

/**
 * Makes the page: the verdict, a stepper through steps 0 to `last`, and the `parts` that `show` redraws.
 * @param {Progress} data
 * @param {string} title
 * @param {{ last: number, show: (step: number) => void }} steps
 * @param {...(Element | false)} parts
 */
export function mountProgress(data, title, { last, show }, ...parts) {
  const stepper = new Stepper({ last, show, keys: document.body });
  mount(
    heading(`Replay of ${data.source}`, title),
    el("p", { class: data.is_met ? "notice good" : "notice bad" }, `Result: ${data.verdict}`),
    el("div", { class: "card controls" }, stepper.element),
    el("div", { class: "progress" }, ...parts),
  );
}
