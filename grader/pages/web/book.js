// A chapter of the book (grader/book). Its text is in the page already, and this makes its figures live.

import { drawClimb } from "./book-climb.js";
import { drawConnect4 } from "./book-connect4.js";
import { drawDomains } from "./book-domains.js";
import { drawGameTree } from "./book-game-tree.js";
import { drawPlan } from "./book-plan.js";
import { drawRace } from "./book-race.js";
import { drawSearch } from "./book-search.js";
import { drawTour } from "./book-tour.js";
import { fill } from "./dom.js";

/** @type {Record<string, (data: never, text: HTMLElement) => HTMLElement>} */
const KINDS = {
  search: drawSearch,
  race: drawRace,
  climb: drawClimb,
  tour: drawTour,
  domains: drawDomains,
  game_tree: drawGameTree,
  connect4: drawConnect4,
  plan: drawPlan,
};

for (const figure of document.querySelectorAll("figure")) {
  const { kind, figure: json } = figure.dataset;
  const text = figure.querySelector("pre");
  if (!kind || !json || !text) continue;
  const data = /** @type {never} */ (JSON.parse(json));
  fill(figure, figure.querySelector("figcaption"), KINDS[kind](data, text));
}
