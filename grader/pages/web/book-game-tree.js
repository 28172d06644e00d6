// Alpha-beta on a tree whose cuts the reader first predicts (grader/book/src/figure/game_tree.rs).

import { classes, Panel, toggled } from "./book-panel.js";
import { button, el, svg } from "./dom.js";

/** @typedef {{children: number[][], scores: (number | null)[], depths: number[], places: number[][]}} Tree */
/**
 * How the search stands. Nodes are known by their index.
 * @typedef {object} Frame
 * @property {string} words
 * @property {{node: number, alpha: number, beta: number}[]} route From the root to the current node.
 * @property {Record<number, string>} values Of the nodes that are finished, such as "3" or "≤2".
 * @property {number[]} cut With all that lies below them.
 */
/**
 * @typedef {object} Progress
 * @property {number} index Of the frame. The reader predicts at 0, and is told how they did at 1.
 * @property {number[]} marked
 */

const HELP =
  "Max moves at ▲, and Min at ▼. The search goes from left to right, and cuts the rest of a node's moves when α ≥ β.";
/** The pixels between two levels, and those above the root and beside the tree. */
const [LEVEL, TOP, SIDE] = [68, 46, 34];

/** @param {number} bound */
const written = (bound) => String(bound).replace("Infinity", "∞").replace("-", "−");

/** @param {Tree} tree */
export function drawGameTree(tree) {
  /** @type {Frame} */
  const blank = { words: "", route: [], values: {}, cut: [] };
  const frames = [blank, blank, ...framesOf(tree)];
  const leaves = [...tree.scores.keys()].filter((node) => tree.scores[node] !== null);
  const cutLeaves = leaves.filter((leaf) => frames[frames.length - 1].cut.includes(leaf));
  const panel = new Panel({
    help: HELP,
    view,
    next: (progress) => ({ ...progress, index: progress.index + 1 }),
    isOver: ({ index }) => index === frames.length - 1,
  });

  /** @type {(progress: Progress) => Pick<import("./book-panel.js").View, "words" | "tone">} */
  function message({ index, marked }) {
    if (index === 0)
      return {
        words: "Which leaves will be cut? Mark each of them, and then check your prediction.",
      };
    if (index > 1) return { words: frames[index].words };
    const found = marked.filter((leaf) => cutLeaves.includes(leaf)).length;
    const lead = `Alpha-beta cuts ${cutLeaves.length} of the ${leaves.length} leaves.`;
    if (found === cutLeaves.length && found === marked.length) {
      return { words: `${lead} Your prediction is right. The next steps show why.`, tone: "good" };
    }
    const words = `${lead} You marked ${found} of those, and ${marked.length - found} that it reads. The next steps show why.`;
    return { words, tone: "bad" };
  }

  /** @type {(progress: Progress, leaf: number) => HTMLElement} */
  function drawLeaf({ index, marked }, leaf) {
    const [score, picked] = [written(tree.scores[leaf] ?? 0), marked.includes(leaf)];
    if (index === 0) {
      return button(score, () => panel.amend({ marked: toggled(marked, leaf) }), {
        class: classes({ leaf: true, picked }),
        "aria-pressed": `${picked}`,
        "aria-label": `Leaf ${leaves.indexOf(leaf) + 1}, with the score ${score}, is cut`,
      });
    }
    const cut = (index === 1 ? cutLeaves : frames[index].cut).includes(leaf);
    const verdict = cutLeaves.includes(leaf) ? (picked ? "✓" : "missed") : picked && "✗";
    const names = classes({ leaf: true, cut, read: leaf in frames[index].values });
    return el(
      cut ? "del" : "span",
      { class: names, "data-verdict": index === 1 && verdict },
      score,
    );
  }

  /** @type {(progress: Progress) => import("./book-panel.js").View} */
  function view(progress) {
    const frame = frames[progress.index];
    /** @param {(leaf: number) => boolean} test */
    const scores = (test) =>
      leaves
        .filter(test)
        .map((leaf) => el("span", { class: "chip" }, written(tree.scores[leaf] ?? 0)));
    /** @type {import("./book-panel.js").View["facts"]} */
    const facts = [
      ["Leaves read", ...scores((leaf) => leaf in frame.values)],
      ["Leaves cut", ...scores((leaf) => frame.cut.includes(leaf))],
    ];
    return {
      ...message(progress),
      picture: [drawTree(tree, frame, (leaf) => drawLeaf(progress, leaf))],
      facts: progress.index > 1 ? facts : [],
      step: progress.index === 0 ? "Check" : undefined,
    };
  }

  panel.start({ index: 0, marked: [] });
  return panel.element;
}

/**
 * A frame for each node that is entered, for each value that a node receives, and for the end.
 * @param {Tree} tree
 */
function framesOf({ children, scores, depths }) {
  /** @type {Frame[]} */
  const frames = [];
  /** @type {Omit<Frame, "words">} */
  const now = { route: [], values: {}, cut: [] };
  /** @param {string} words */
  const record = (words) => frames.push(structuredClone({ ...now, words }));
  /** @type {(node: number) => number[]} */
  const below = (node) => [node, ...children[node].flatMap(below)];

  /** @type {(node: number, alpha: number, beta: number) => number} */
  function visit(node, alpha, beta) {
    const isMax = depths[node] % 2 === 0;
    const [player, better] = isMax ? ["Max", Math.max] : ["Min", Math.min];
    const [own, letter] = /** @type {["alpha" | "beta", string]} */ (
      isMax ? ["alpha", "α"] : ["beta", "β"]
    );
    const bounds = { node, alpha, beta };
    now.route.push(bounds);
    record(
      `${player} ${node === 0 ? "begins at the root" : "moves here"}, with α = ${written(alpha)} and β = ${written(beta)}.`,
    );
    let best = isMax ? -Infinity : Infinity;
    for (const [nth, child] of children[node].entries()) {
      const value = scores[child] ?? visit(child, bounds.alpha, bounds.beta);
      now.values[child] ??= written(value);
      best = better(best, value);
      const verb = better(bounds[own], value) === bounds[own] ? "stays" : "becomes";
      bounds[own] = better(bounds[own], value);
      const source = scores[child] === null ? "is given the value" : "reads the leaf";
      const words = `${player} ${source} ${written(value)}, so ${letter} ${verb} ${written(bounds[own])}.`;
      const rest = children[node].slice(nth + 1);
      if (bounds.alpha >= bounds.beta && rest.length > 0) {
        now.cut.push(...rest.flatMap(below));
        record(`${words} Now α ≥ β, so it cuts the rest of its moves.`);
        break;
      }
      record(words);
    }
    // Outside its window, a value that rests on a cut is only a bound.
    const isWhole = !below(node).some((other) => now.cut.includes(other));
    const sign = best <= alpha ? "≤" : best >= beta ? "≥" : "";
    now.values[node] = (isWhole ? "" : sign) + written(best);
    now.route.pop();
    return best;
  }

  record(`The search is over. The value of the root is ${written(visit(0, -Infinity, Infinity))}.`);
  return frames;
}

/** @type {(tree: Tree, frame: Frame, drawLeaf: (leaf: number) => HTMLElement) => HTMLElement} */
function drawTree({ children, scores, depths, places }, { route, values, cut }, drawLeaf) {
  const longest = Math.max(...scores.map((score) => String(score ?? "").length));
  const spacing = Math.max(42, 18 + 9 * longest);
  const at = places.map(([across], node) => [SIDE + across * spacing, TOP + depths[node] * LEVEL]);
  const [width, height] = [0, 1].map((axis) => Math.max(...at.map((it) => it[axis])) + SIDE + 4);
  /** @param {number} node */
  const boundsOf = (node) => route.find((entry) => entry.node === node);

  const lines = children.flatMap((below, parent) =>
    below.map((child) => {
      const names = classes({ move: true, lit: boundsOf(child), cut: cut.includes(child) });
      return svg("path", { class: names, d: `M${at[parent]}L${at[child]}` });
    }),
  );
  const nodes = at.map((place, node) => {
    if (scores[node] !== null) return null;
    const [bounds, isCurrent] = [boundsOf(node), route.at(-1)?.node === node];
    const names = {
      lit: bounds,
      "in-view": isCurrent,
      read: node in values,
      cut: cut.includes(node),
    };
    const flip = depths[node] % 2 === 0 ? 1 : -1;
    // The bounds stand clear of the line from the parent.
    const parent = children.findIndex((below) => below.includes(node));
    const x = node > 0 && place[0] < at[parent][0] ? -9 : 9;
    /** @type {(words: string, y: number) => SVGElement} */
    const aside = (words, y) =>
      svg("text", { class: `aside ${x < 0 ? "before" : "after"}`, x, y }, words);
    return svg(
      "g",
      { class: classes(names), transform: `translate(${place})` },
      svg("path", { class: "player", d: `M0 ${-23 * flip}l22 ${35 * flip}h-44z` }),
      svg("text", { class: "value", y: flip }, values[node]),
      bounds && aside(`α=${written(bounds.alpha)}`, -36),
      bounds && aside(`β=${written(bounds.beta)}`, -21),
    );
  });
  // The bounds must not be hidden by a node that is drawn later.
  const inOrder = [
    ...nodes.filter((_, node) => !boundsOf(node)),
    ...route.map(({ node }) => nodes[node]),
  ];
  const leaves = at.map(([left, top], node) => {
    if (scores[node] === null) return null;
    const leaf = drawLeaf(node);
    leaf.style.cssText = `left: ${(100 * left) / width}%; top: ${(100 * top) / height}%`;
    return leaf;
  });
  const frame = { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" };
  const style = `--width: ${width}; --spacing: ${spacing}`;
  return el(
    "div",
    { class: "game-tree", style },
    svg("svg", frame, ...lines, ...inOrder),
    ...leaves,
  );
}
