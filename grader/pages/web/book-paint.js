// Paints the free cells of a maze one at a time, for the race.
//
// Students can read this, so it is no lesson's algorithm and keeps none of their lists. At each turn
// it weighs every bare cell that touches the paint. The weights are data (grader/book/src/figure/race.rs).

/** @typedef {{title: string, weights: number[], isLoyal: boolean, isTwoWay: boolean}} Lane */
/**
 * @typedef {object} Painting
 * @property {number[]} cells In the order in which they were painted.
 * @property {number[]} touched For each cell, how many were painted when the paint first touched it.
 * @property {number[]} stroke From the start to the goal. It is empty if the goal stayed bare.
 * @property {boolean[]} [isFromGoal] For each cell, whether the paint from the goal touched it first.
 */

/** Up, down, left and right. */
const DIRECTIONS = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

/**
 * @param {import("./grid.js").Grid} grid
 * @param {Lane} lane
 * @returns {Painting}
 */
export function paintMaze(grid, lane) {
  return lane.isTwoWay ? paintFromBothEnds(grid, lane) : paintFromStart(grid, lane);
}

/**
 * @param {import("./grid.js").Grid} grid
 * @param {Lane} lane
 */
function paintFromStart(grid, { weights, isLoyal }) {
  const { terrain, width, start, goal } = grid;
  const borders = bordersOf(grid);
  const touched = Array.from(terrain, (_, cell) => (cell === start ? 0 : Infinity));
  const paint = new Map([[start, { turn: 1, stroke: [start] }]]);
  /** @param {number} cell */
  const gap = (cell) =>
    Math.abs((cell % width) - (goal % width)) +
    Math.abs(Math.floor(cell / width) - Math.floor(goal / width));

  while (!paint.has(goal)) {
    let lightest = { weight: Infinity, cell: start, stroke: [start] };
    for (const { from, cell, direction } of borders) {
      const source = paint.get(from);
      if (!source || paint.has(cell)) continue;
      touched[cell] = Math.min(touched[cell], source.turn);
      if (isLoyal && source.turn > touched[cell]) continue;
      const terms = [source.turn, direction, source.stroke.length, gap(cell)];
      const weight = terms.reduce((sum, term, place) => sum + term * weights[place], 0);
      if (weight < lightest.weight) lightest = { weight, cell, stroke: source.stroke };
    }
    if (lightest.weight === Infinity) break;
    paint.set(lightest.cell, { turn: paint.size + 1, stroke: [...lightest.stroke, lightest.cell] });
  }
  return { cells: [...paint.keys()], touched, stroke: paint.get(goal)?.stroke ?? [], paint };
}

/**
 * Paints the maze once from each end, and deals the two paintings out by the length of their strokes.
 * It ends when a cell has been touched from both ends, or when one painting has no cell left.
 * @param {import("./grid.js").Grid} grid
 * @param {Lane} lane
 * @returns {Painting}
 */
function paintFromBothEnds(grid, lane) {
  const sides = [grid, { ...grid, start: grid.goal, goal: grid.start }].map((it) =>
    paintFromStart(it, lane),
  );
  const dealt = sides
    .flatMap(({ paint }, side) =>
      [...paint].map(([cell, { stroke }]) => ({ cell, side, level: stroke.length })),
    )
    .sort((one, other) => one.level - other.level);
  // For each side, how many cells had been dealt when it had painted 0, 1, 2 and so on.
  const clocks = sides.map((_, side) => [
    0,
    ...dealt.flatMap((it, nth) => (it.side === side ? nth + 1 : [])),
  ]);
  const [near, far] = sides.map(({ touched }, side) =>
    touched.map((turn) => clocks[side][turn] ?? Infinity),
  );
  const both = near.map((time, cell) => Math.max(time, far[cell]));
  const end = Math.min(...both, ...clocks.map((clock) => clock[clock.length - 1]));
  const meeting = both.indexOf(end);
  const [head, tail] = sides.map(({ paint }) => paint.get(meeting)?.stroke ?? []);
  const first = near.map((time, cell) => Math.min(time, far[cell]));
  return {
    // The meeting is the last step, as the goal is in the other lanes.
    cells: [...dealt.slice(0, end).map(({ cell }) => cell), ...head.slice(-1)],
    touched: first.map((time) => (time <= end ? time : Infinity)),
    stroke: [...head, ...tail.toReversed().slice(1)],
    isFromGoal: near.map((time, cell) => far[cell] < time),
  };
}

/**
 * Every way from a cell into a free cell beside it.
 * @param {import("./grid.js").Grid} grid
 */
function bordersOf({ terrain, width, height }) {
  return [...terrain].flatMap((_, from) =>
    DIRECTIONS.flatMap(([right, down], direction) => {
      const [x, y] = [(from % width) + right, Math.floor(from / width) + down];
      const cell = y * width + x;
      const isFree = x >= 0 && x < width && y >= 0 && y < height && terrain[cell] !== "#";
      return isFree ? [{ from, cell, direction }] : [];
    }),
  );
}
