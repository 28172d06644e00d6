// The first lesson: seven chapters. Any can be opened at any time, as a lecturer needs.

import { button, el, heading, mount, set } from "./dom.js";
import { machine, names, neighbours } from "./lesson-ideas.js";
import { lesson } from "./lesson-parts.js";
import { amounts, bet, path, pour } from "./lesson-pouring.js";

/** @type {[string, string, import("./lesson-parts.js").Chapter][]} */
const CHAPTERS = [
  ["Bet", "Place your bet", bet],
  ["Pour", "Try it by hand", pour],
  ["Moves", "One move away", neighbours],
  ["Names", "Five names", names],
  ["Path", "The shortest path", path],
  ["Limits", "What cannot be done", amounts],
  ["Machine", "Watch the machine", machine],
];

const tabs = CHAPTERS.map(([name], index) => {
  const tab = button(el("span", { class: "number" }, index + 1), () => open(index));
  tab.append(el("span", { class: "label" }, name));
  set(tab, { "aria-label": `${index + 1}. ${name}` });
  return tab;
});

const sections = CHAPTERS.map(([name, title, chapter], index) => {
  const isLast = index === CHAPTERS.length - 1;
  const next = button("Next", () => open(index + 1), { class: "primary next", hidden: true });
  const { task, panel, picture } = chapter(() => {
    next.hidden = isLast;
    set(tabs[index], { class: "done", "aria-label": `${index + 1}. ${name}, done` });
  });
  return el(
    "section",
    { class: `card chapter ${name.toLowerCase()}` },
    el("header", {}, el("h2", { tabindex: -1 }, title), el("p", {}, task)),
    el("div", { class: "panel" }, ...panel),
    el("div", { class: "picture" }, ...picture),
    next,
  );
});

/** @param {number} chosen */
function open(chosen, takesFocus = true) {
  sections.forEach((section, index) => {
    section.hidden = index !== chosen;
    set(tabs[index], { "aria-current": index === chosen && "step" });
  });
  if (takesFocus) sections[chosen].querySelector("h2")?.focus();
}

mount(
  heading("The first lesson", `Measure out ${lesson.target} litres`),
  el("nav", { class: "screen-only", "aria-label": "Chapters" }, ...tabs),
  ...sections,
);
open(0, false);
