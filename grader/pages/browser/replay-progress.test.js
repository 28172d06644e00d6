// The replays of a tour and of a plan.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, scratch, visit } from "./harness.js";
import { replay, scrub, words } from "./replaying.js";
import { write } from "./samples.js";

const SUSSMAN = "plan exercises/26-strips/blocks-domain.pddl exercises/26-strips/sussman.pddl";

test("a tour becomes shorter by two edges at each step of 2-opt", async () => {
  const { file, printed } = replay("tsp exercises/22-tours/towns.tsp --algorithm two_opt");
  const length = printed.match(/a tour of length (\d+)/)?.[1];
  await visit(file, async (page) => {
    await scrub(page, 1);
    assert.equal((await page.locator(".added").getAttribute("d"))?.split("M").length, 3);
    assert.match(await words(page, "[aria-live]"), /^Tour 2 .* shorter/);
    await page.keyboard.press("End");
    assert.match(await words(page, "[aria-live]"), RegExp(`returned has the length ${length}\\.`));
  });
});

test("cities without coordinates stand on a circle, and their name stays text", async () => {
  const head =
    "NAME: <b>x\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: UPPER_ROW";
  write(scratch("four.tsp"), `${head}\nEDGE_WEIGHT_SECTION 1 2 9 1 2 1`);
  const check = async (/** @type {import("playwright-core").Page} */ page) => {
    assert.equal(await words(page, "h1"), "<b>x: 4 cities");
    assert.match(await words(page, ".muted"), /stand on a circle/);
  };
  await visit(replay("tsp --algorithm two_opt", [scratch("four.tsp")]).file, check, PHONE);
});

test("a plan shows what each action changes, and the goal as it is met", async () => {
  const check = async (/** @type {import("playwright-core").Page} */ page) => {
    await scrub(page, 1);
    assert.equal(await words(page, "[aria-current]"), "(unstack c a)");
    assert.equal(await words(page, ".added"), "+ (clear a) + (holding c)");
    assert.equal(await words(page, ".hand .block"), "c");
    await scrub(page, 6);
    assert.equal(await words(page, ".met"), "✓ (on a b) ✓ (on b c)");
    assert.equal(await words(page, ".towers .block"), "c b a");
  };
  await visit(replay(SUSSMAN).file, check, PHONE);
});
