// Searches side by side in a maze whose walls the reader can draw (grader/book/src/figure/race.rs).

import { paintMaze } from "./book-paint.js";
import { drawingSurface } from "./book-pen.js";
import { button, el, fill, plural, set, svg } from "./dom.js";
import { drawGrid } from "./grid.js";
import { CLOSED, legend, OPEN, UNSEEN } from "./marks.js";
import { Stepper } from "./stepper.js";

/** @typedef {import("./grid.js").Grid} Grid */
/** @typedef {import("./book-paint.js").Lane} Lane */

const HELP =
  "Click, tap or drag in a maze to draw walls or to remove them. With a keyboard, move with the arrow keys and press Space.";

/** @param {{grid: Grid, lanes: Lane[]}} race */
export function drawRace({ grid, lanes }) {
  const { width, height, start, goal } = grid;
  let { terrain } = grid;
  /** @type {Stepper | undefined} */
  let stepper;
  const playback = el("div");
  const voice = el("p", { class: "unseen-text", role: "status" });

  /** @type {import("./book-pen.js").Maze} */
  const maze = {
    width,
    height,
    start,
    isWall: (cell) => terrain[cell] === "#",
    draw(cells, isWall) {
      const letters = [...terrain];
      for (const cell of cells) {
        if (cell !== start && cell !== goal) letters[cell] = isWall ? "#" : ".";
      }
      if (letters.join("") !== terrain) race(letters.join(""), Infinity);
    },
    visit(cell) {
      const kind = { "#": "a wall", S: "the start", G: "the goal" }[terrain[cell]] ?? "free";
      fill(voice, `Row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1} is ${kind}.`);
    },
  };
  const views = lanes.map((lane) => drawLane(lane, maze));

  /**
   * @param {string} walls
   * @param {number} first The step to show.
   */
  function race(walls, first) {
    terrain = walls;
    const runs = views.map((view) => view.run({ ...grid, terrain }));
    const lengths = runs.map((run) => run.length);
    /** @param {number} step */
    const show = (step) => {
      for (const run of runs) {
        const rivals = runs.filter((other) => other !== run);
        run.show(step, rivals.length > 0 && rivals.every((other) => other.length > run.length));
      }
    };
    stepper?.pause();
    stepper = new Stepper({ last: Math.max(...lengths), first, show });
    fill(playback, stepper.element);
  }
  race(terrain, 0);

  const key = legend([
    ["open-cell", "Open"],
    ["closed-cell", "Closed"],
    ["trail", "Path"],
  ]);
  key.prepend(el("li", {}, el("span", { class: "wall-sample" }), "Wall (#)"));
  if (lanes.some((lane) => lane.isTwoWay)) {
    key.append(
      farSample("far-open", "Open, from the goal"),
      farSample("far-closed", "Closed, from the goal"),
    );
  }
  key.append(el("li", {}, "Moves are tried in the order up, down, left, right."));
  const buttons = el(
    "div",
    { class: "row screen-only" },
    button("Remove all walls", () => race(terrain.replaceAll("#", "."), 0)),
    button("Restore the maze", () => race(grid.terrain, 0)),
  );
  return el(
    "div",
    { class: "race" },
    el("p", { class: "muted screen-only" }, HELP),
    playback,
    el("div", { class: "lanes" }, ...views.map((view) => view.element)),
    key,
    buttons,
    voice,
  );
}

/**
 * @param {Lane} lane
 * @param {import("./book-pen.js").Maze} maze
 */
function drawLane(lane, maze) {
  const surface = drawingSurface(maze, `The maze for ${lane.title}. Arrows move, and Space draws`);
  const [tally, badge] = [el("p", { class: "tally" }), el("span", { class: "badge" }, "first")];
  const title = el("p", { class: "title" }, el("strong", {}, lane.title), " ", badge);

  /** @param {Grid} grid */
  function run(grid) {
    const { cells, touched, stroke, isFromGoal = [] } = paintMaze(grid, lane);
    const picture = drawGrid(grid, `The cells that ${lane.title} has reached`);
    const showFarSide = drawFarSide(picture.element, grid.width);
    surface.hold(picture.element);
    /** @type {(step: number, isFirst: boolean) => void} */
    const show = (step, isFirst) => {
      const isOver = step >= cells.length;
      const isSolved = isOver && stroke.length > 0;
      /** @type {number[]} */
      const marks = touched.map((turn) => (turn <= step ? OPEN : UNSEEN));
      for (const cell of cells.slice(0, step)) marks[cell] = CLOSED;
      showFarSide(marks.map((mark, cell) => (isFromGoal[cell] ? mark : UNSEEN)));
      picture.show({
        marks: marks.map((mark, cell) => (isFromGoal[cell] ? UNSEEN : mark)),
        current: isOver ? undefined : cells[step - 1],
        path: isOver ? stroke : [],
      });
      // The goal leaves Open, but it is not expanded.
      const expanded = Math.min(step, cells.length) - Number(isSolved);
      const result = isSolved
        ? `The path has ${plural(stroke.length - 1, "move")}.`
        : "There is no path.";
      fill(tally, `${plural(expanded, "cell")} expanded.`, el("br"), isOver && result);
      badge.hidden = !(isSolved && isFirst);
    };
    return { length: cells.length, show };
  }
  return { element: el("div", { class: "lane" }, title, surface.element, tally), run };
}

/** @type {(x: number, y: number) => string} */
const diamond = (x, y) => `M${x + 0.5} ${y + 0.06}l.44 .44l-.44 .44l-.44 -.44z`;

/**
 * Adds to a maze the marks of a search from the goal, which are diamonds. It gives a way to show them.
 * @param {Element} maze
 * @param {number} width
 */
function drawFarSide(maze, width) {
  const [open, closed] = ["far-open", "far-closed"].map((name) => svg("path", { class: name }));
  maze.querySelector(".trail")?.before(open, closed);
  /** @type {(marks: number[], wanted: number) => string} */
  const outline = (marks, wanted) =>
    marks
      .map((mark, cell) => (mark === wanted ? diamond(cell % width, Math.floor(cell / width)) : ""))
      .join("");
  return (/** @type {number[]} */ marks) => {
    set(open, { d: outline(marks, OPEN) });
    set(closed, { d: outline(marks, CLOSED) });
  };
}

/** @type {(name: string, words: string) => HTMLElement} */
function farSample(name, words) {
  const frame = { viewBox: "-.4 -.1 1.8 1.2", "aria-hidden": "true" };
  return el("li", {}, svg("svg", frame, svg("path", { class: name, d: diamond(0, 0) })), words);
}
