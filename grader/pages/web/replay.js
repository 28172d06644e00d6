// The replay page (src/replay): one stepper, and a card for each run.

import { el, heading, mount, pageData } from "./dom.js";
import { legend } from "./marks.js";
import { drawRun } from "./replay-run.js";
import { dotsSpace, gridSpace, mapSpace } from "./replay-space.js";
import { Stepper } from "./stepper.js";

/**
 * @type {{
 *   title: string,
 *   source: string,
 *   obstacle: ?string,
 *   scene: import("./replay-run.js").Scene,
 *   space: import("./replay-space.js").SpaceData,
 *   runs: import("./timeline.js").Run[],
 * }}
 */
const data = pageData();

const HOW_TO_READ = [
  "Observed: a step is one call of move_gen, with the states that it listed. The costs, h and the returned path also come from the code.",
  "Inferred: the code's own lists cannot be seen. Closed is what it has expanded. Open is what it has generated and not yet expanded, each state once, so it includes any that the code has dropped.",
  "Open is listed by priority where it has one, and otherwise in the order in which its states went on to leave. Those in italics are not seen to leave, and are in the order of their arrival.",
  "g is the cost of the drawn route. For astar and uniform_cost that is the cheapest route among the moves so far. For the others it is the route by which the expanded copy of the state was generated.",
  "dfid and idastar start again in each round, so Open and Closed are emptied when they expand the start afresh.",
  "Keys: space plays and pauses, ← and → step (further with Shift), and Home and End jump.",
];

function chooseSpace() {
  const { space, scene } = data;
  if (space.kind === "map") return mapSpace(space);
  if (space.kind === "dots") return dotsSpace(space);
  if (scene.kind === "grid") return gridSpace(space, scene);
  throw new Error("a grid needs its scene");
}

const space = chooseSpace();
const mostListed = data.space.kind === "map" ? 12 : 6;
const runs = data.runs.map((run) => drawRun(run, data.scene, space, mostListed));
const stepper = new Stepper({
  last: Math.max(...runs.map((run) => run.end)),
  show(step) {
    for (const run of runs) run.show(step);
  },
  keys: document.body,
});
const key =
  data.space.kind === "map"
    ? legend([
        ["unseen", "Not generated"],
        ["open", "Open"],
        ["closed", "Closed"],
        ["current", "Current"],
        ["trail", "Route"],
        ["path", "On the returned path"],
        ["goal", "Goal"],
      ])
    : legend([
        ["open-cell", "Open"],
        ["closed-cell", "Closed"],
        ["cursor", "Current"],
        ["trail", "Route"],
      ]);

mount(
  heading(`Replay of ${data.source}`, data.title),
  data.obstacle && el("p", { class: "notice" }, `There is no path: ${data.obstacle}.`),
  el("div", { class: "card controls" }, stepper.element),
  el("div", { class: "key" }, key, el("p", { class: "muted" }, space.caption)),
  el("div", { class: runs.length > 1 ? "runs" : "runs single" }, ...runs.map((run) => run.element)),
  el(
    "details",
    { class: "muted" },
    el("summary", {}, "What is observed, and what is inferred"),
    el("ul", {}, ...HOW_TO_READ.map((words) => el("li", {}, words))),
  ),
);
