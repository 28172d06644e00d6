// The figures that share `web/book-panel.js`, in a lesson of this test's own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { NO_SCRIPTS, PHONE, ROOT, scratch, signpost, visit } from "./harness.js";
import { write } from "./samples.js";

/** @typedef {import("playwright-core").Locator} Locator */

const BLOCKS = [
  ["climb", "1 3 2 5 5 5 8 0"],
  ["tour", "A 0 0\nB 40 30\nC 40 0\nD 0 30"],
  ["domains", "X: 0 1 2\nY: 0 1 2\nZ: 0 1 2\nX < Y\nY < Z"],
  ["domains", "X: 0 1 2\nY: 0 1 2\nX = Y\nX < Y"],
  ["game_tree", "[5, [5, 1], [[[3, 9], 7], 6], [2, 8]]"],
  ["connect4", "414757625614167145747241562763"],
  ["plan", "start: AC B\ngoal: CBA"],
];

const LESSON = scratch("book/06-bfs.html");
write(scratch("course/course.toml"), readFileSync(join(ROOT, "exercises/course.toml"), "utf8"));
write(
  scratch("course/exercises/06-bfs/README.md"),
  BLOCKS.map(([kind, body]) => `~~~${kind}\n${body}\n~~~`).join("\n\n"),
);
signpost(["book", "--course", scratch("course"), "--out", scratch("book")]);

/**
 * Opens the lesson on a phone, and gives `use` each figure of one kind.
 * @type {(kind: string, use: (...figures: Locator[]) => Promise<void>) => Promise<void>}
 */
const withFigures = (kind, use) =>
  visit(LESSON, async (page) => use(...(await page.locator(`[data-kind=${kind}]`).all())), PHONE);

/**
 * Presses buttons with the keyboard. Each is known by the beginning of its name.
 * @type {(figure: Locator, ...names: string[]) => Promise<void>}
 */
async function press(figure, ...names) {
  for (const name of names) {
    const start = RegExp(`^${name.replace(/[()]/g, "\\$&")}`);
    await figure.getByRole("button", { name: start }).press("Enter");
  }
}

/** @type {(figure: Locator, words: RegExp, tone?: string) => Promise<void>} */
async function says(figure, words, tone = "") {
  const notice = figure.locator(".notice");
  assert.match(await notice.innerText(), words);
  assert.equal(await notice.getAttribute("class"), `notice ${tone}`);
}

/** @type {(figure: Locator, selector: string) => Promise<string>} */
const texts = async (figure, selector) =>
  (await figure.locator(selector).allTextContents()).join("; ");

/** @type {(figure: Locator, term: string) => Promise<string>} */
const fact = (figure, term) => texts(figure, `dt:text-is("${term}") + dd`);

test("a climb stops on a shoulder, crosses it sideways, and anneals by its formula", () =>
  withFigures("climb", async (figure) => {
    await figure.getByLabel("Start").fill("2");
    await press(figure, "To the end");
    await says(figure, /only level, so the search stops at position 3/, "bad");
    await figure.getByLabel("Method").selectOption("sideways");
    await press(figure, "To the end");
    await says(figure, /stops at position 6, at the height 8/, "good");
    await figure.getByLabel("Sideways limit").fill("1");
    await press(figure, "To the end");
    await says(figure, /No sideways move is left.* position 4/, "bad");

    await figure.getByLabel("Method").selectOption("annealing");
    await figure.locator(".landscape g").nth(6).click();
    await figure.evaluate(() => {
      const draws = [0, 0.21, 0, 0.19];
      Math.random = () => draws.shift() ?? 0;
    });
    await press(figure, "Next step");
    await says(figure, /Position 7 is proposed, with a gain of -8.* stays/);
    assert.equal(await fact(figure, "Chance"), "exp(gain / T) = 0.202");
    await press(figure, "Next step");
    await says(figure, /so the search moves/);
    assert.match(await texts(figure, "dd"), /T = 4.85; .* = 0.192; u = 0.190/);
  }));

test("an exchange of two edges is told its change, and 2-opt untangles the tour", () =>
  withFigures("tour", async (figure) => {
    assert.equal(await fact(figure, "Length"), "160");
    await press(figure, "A–B", "B–C");
    await says(figure, /share a city/);
    await press(figure, "A–B", "B–C", "D–A");
    await says(figure, /\(30 \+ 30\) are replaced by B–D and C–A \(40 \+ 40\).* 20 longer/, "bad");
    await press(figure, "Undo", "Step of 2-opt");
    await says(figure, /20 shorter.* local optimum/, "good");
    assert.equal(await fact(figure, "Length"), "140");
  }));

test("AC-3 checks a prediction, queues arcs again, and can empty a domain", () =>
  withFigures("domains", async (chain, clash) => {
    assert.equal(await texts(chain, ".facts .chip"), "X → Y; Y → X; Y → Z; Z → Y");
    await press(chain, "X loses 2", "Revise");
    await says(chain, /X → Y removes 2 from X/, "good");
    await press(chain, "Y loses 2", "Revise");
    await says(chain, /You marked 2. Y → X removes 0 from Y/, "bad");
    await press(chain, "Revise");
    assert.equal(await texts(chain, ".facts .chip"), "Z → Y; X → Y");
    await press(chain, "To the end");
    assert.equal(await texts(chain, ".values span"), "0; 1; 2");
    await press(clash, "To the end");
    await says(clash, /is empty, so there is no solution/);
  }));

test("alpha-beta checks the marked leaves, and cuts at a tie and from far above", () =>
  withFigures("game_tree", async (figure) => {
    await press(figure, "Leaf 3", "Leaf 4", "Check");
    await says(figure, /cuts 3 of the 9 leaves. You marked 1 of those, and 1 that it reads/, "bad");
    await press(figure, "Start again", "Leaf 3", "Leaf 5", "Leaf 9", "Check");
    await says(figure, /Your prediction is right/, "good");
    await press(figure, ...Array(4).fill("Next step"));
    await says(figure, /Min reads the leaf 5, so β becomes 5. Now α ≥ β/);
    assert.equal(await texts(figure, ".aside"), "α=5; β=∞; α=5; β=5");
    await press(figure, "To the end");
    await says(figure, /The value of the root is 6/);
    assert.equal(await texts(figure, ".leaf.cut"), "1; 9; 8");
    assert.equal(await texts(figure, ".value"), "6; ≤5; 6; 7; ≤3; ≤2");
  }));

test("Connect Four shows exact scores after a prediction, and perfect play bears them out", () =>
  withFigures("connect4", async (figure) => {
    assert.equal(await texts(figure, "button .score"), "?; ?; ?; ?; ?");
    await press(figure, "Column 1");
    await says(figure, /Column 1 scores 0. The best score for X is \+2/, "bad");
    assert.equal(await texts(figure, "button .score"), "0; +2; −6; +2; +2");
    await press(figure, "Column 3", "Play a best move");
    await says(figure, /O wins with 16 stones/);
    await press(figure, "Start again", "To the end");
    await says(figure, /X wins with 20 stones/);
  }));

test("a plan solves Sussman's anomaly, with both estimates and with the focus kept", () =>
  withFigures("plan", async (figure) => {
    assert.equal(await fact(figure, "h_max"), "max(2, 3) = 3");
    assert.equal(await fact(figure, "h_add"), "2 + 3 = 5");
    await press(figure, "pick-up(B)", "Undo", "unstack(C,A)");
    assert.equal(await figure.locator(".action:focus").count(), 1);
    assert.equal(
      await fact(figure, "True facts"),
      "clear(A)clear(B)holding(C)on-table(A)on-table(B)",
    );
    await press(figure, "put-down(C)", "pick-up(B)", "stack(B,C)", "pick-up(A)", "stack(A,B)");
    await says(figure, /The goal is reached, after 6 actions/, "good");
    assert.equal(await fact(figure, "h_add"), "0 + 0 = 0");
  }));

test("without scripts, each figure is text with an explanation", () =>
  visit(
    LESSON,
    async (page) => {
      assert.equal(await page.locator("figure > pre:visible + p:visible").count(), BLOCKS.length);
      const board = await page.locator("[data-kind=connect4]").innerText();
      assert.match(board, /1 2 3 4 5 6 7\s+X moves next/);
    },
    { ...PHONE, ...NO_SCRIPTS },
  ));
