// The end of a game of Connect Four, with exact scores (grader/book/src/figure/connect4.rs).

import { classes, listed, Panel } from "./book-panel.js";
import { button, el } from "./dom.js";

/** @typedef {string[]} Board The stones of each column, from the bottom. */
/**
 * @typedef {object} Turn
 * @property {Board} board
 * @property {boolean} [isAsking] Whether the scores are still hidden.
 * @property {number} [guess] The column that the reader has just predicted.
 * @property {number} [played] The column of the stone that was just played.
 */

const HELP =
  "A score is for the player who moves, if both play perfectly. It is 0 for a draw, or 22 minus the winner's stones at the end. It is negative for a loss.";
const [ROWS, CELLS] = [6, 42];
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** @param {Board} board */
const stonesOn = (board) => board.join("").length;
/** @param {Board} board */
const moverOf = (board) => "XO"[stonesOn(board) % 2];
/** @type {(board: Board, column: number) => Board} */
const dropped = (board, column) => board.with(column, board[column] + moverOf(board));
/** @param {number} score */
const signed = (score) => (score > 0 ? `+${score}` : String(score).replace("-", "−"));

/**
 * The cells of a line of four or more through the top stone of `column`, if there is one.
 * @param {Board} board
 * @param {number} column
 */
function lineThrough(board, column) {
  const row = board[column].length - 1;
  for (const [across, up] of DIRECTIONS) {
    const cells = [[column, row]];
    for (const way of [1, -1]) {
      for (
        let far = way;
        board[column + far * across]?.[row + far * up] === board[column][row];
        far += way
      ) {
        cells.push([column + far * across, row + far * up]);
      }
    }
    if (cells.length >= 4) return cells;
  }
  return undefined;
}

/** @type {Map<string, number[]>} */
const known = new Map();

/**
 * The score of each column, which is -Infinity for a full one.
 * @param {Board} board
 * @returns {number[]}
 */
function scoresOf(board) {
  const scores =
    known.get(board.join()) ??
    board.map((stones, column) => {
      if (stones.length === ROWS) return -Infinity;
      const after = dropped(board, column);
      if (lineThrough(after, column)) return 22 - Math.ceil(stonesOn(after) / 2);
      return stonesOn(after) === CELLS ? 0 : 0 - Math.max(...scoresOf(after));
    });
  known.set(board.join(), scores);
  return scores;
}

/** @param {Turn} turn */
const winningLine = ({ board, played }) =>
  played === undefined ? undefined : lineThrough(board, played);
/** @param {Turn} turn */
const isOver = (turn) => stonesOn(turn.board) === CELLS || winningLine(turn) !== undefined;
/** @type {(board: Board, column: number) => Turn} */
const play = (board, column) => ({ board: dropped(board, column), played: column });

/** @type {(turn: Turn) => Turn} */
function next({ board, isAsking }) {
  if (isAsking) return { board };
  const scores = scoresOf(board);
  return play(board, scores.indexOf(Math.max(...scores)));
}

/** @param {{columns: Board}} position */
export function drawConnect4({ columns }) {
  const panel = new Panel({ help: HELP, view, next, isOver });

  /** @type {(turn: Turn) => import("./book-panel.js").View} */
  function view(turn) {
    const { board, isAsking } = turn;
    /** @param {number} column */
    const pick = (column) => panel.go(isAsking ? { board, guess: column } : play(board, column));
    const drawn = board.map((_, column) => drawColumn(turn, column, pick));
    return {
      ...message(turn),
      picture: [el("div", { class: "connect4" }, ...drawn)],
      facts: [],
      step: isAsking ? "Show the scores" : "Play a best move",
    };
  }

  panel.start({ board: columns, isAsking: true });
  return panel.element;
}

/** @type {(turn: Turn) => Pick<import("./book-panel.js").View, "words" | "tone">} */
function message(turn) {
  const { board, isAsking, guess, played } = turn;
  const [mover, other] = moverOf(board) === "X" ? "XO" : "OX";
  if (isAsking) return { words: `${mover} moves next. Choose the column that you think is best.` };
  const lead = played === undefined ? "" : `${other} plays in column ${played + 1}. `;
  if (winningLine(turn)) {
    const stones = Math.ceil(stonesOn(board) / 2);
    return {
      words: `${lead}${other} wins with ${stones} stones, which scores 22 − ${stones} = ${22 - stones}.`,
    };
  }
  if (isOver(turn)) return { words: `${lead}The board is full, so the game is a draw.` };
  const scores = scoresOf(board);
  const best = Math.max(...scores);
  const columns = [...scores.keys()].filter((it) => scores[it] === best).map((it) => it + 1);
  const result =
    best === 0
      ? "the game is a draw"
      : `${best > 0 ? mover : other} wins with ${22 - Math.abs(best)} stones`;
  const place = `${columns.length === 1 ? "column" : "columns"} ${listed(columns)}`;
  const words = `${lead}The best score for ${mover} is ${signed(best)}, in ${place}: ${result}. Choose a column to play on.`;
  if (guess === undefined) return { words };
  const tone = scores[guess] === best ? "good" : "bad";
  return { words: `Column ${guess + 1} scores ${signed(scores[guess])}. ${words}`, tone };
}

/** @type {(turn: Turn, column: number, pick: (column: number) => void) => HTMLElement} */
function drawColumn(turn, column, pick) {
  const { board, isAsking, played } = turn;
  const [stones, line] = [board[column], winningLine(turn)];
  const cells = Array.from({ length: ROWS }, (_, row) => {
    const names = classes({
      cell: true,
      [`stone-${stones[row]}`]: stones[row],
      latest: column === played && row === stones.length - 1,
      winning: line?.some(([x, y]) => x === column && y === row),
    });
    return el("span", { class: names }, stones[row]);
  });
  const isOpen = stones.length < ROWS && !isOver(turn);
  const scores = isOpen && !isAsking ? scoresOf(board) : undefined;
  const score = scores ? signed(scores[column]) : isOpen && "?";
  const best = scores && scores[column] === Math.max(...scores);
  const parts = [
    el("span", { class: classes({ score: true, best }) }, score),
    el("span", { class: "cells" }, ...cells.reverse()),
    el("small", {}, column + 1),
  ];
  const label = `Column ${column + 1}, from the bottom: ${[...stones].join(" ") || "empty"}.`;
  if (!isOpen) return el("div", { role: "img", "aria-label": label }, ...parts);
  const choice = button(null, () => pick(column), {
    "aria-label": scores ? `${label} It scores ${score}.` : label,
  });
  choice.append(...parts);
  return choice;
}
