import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, test } from "node:test";
import { PHONE, scratch, signpost, visit } from "./harness.js";
import { MARKUP, write } from "./samples.js";

const SEED = "48151623";
const NAMES = ["Ada Sample", MARKUP, "Cy Sample"];

before(() => {
  write(
    scratch("roster.csv"),
    ["ID;Name", ...NAMES.map((name, id) => `${id};${name}`)].join("\r\n"),
  );
  signpost(["drill", "--seed", SEED, "--roster", scratch("roster.csv"), "--out", scratch("quiz")]);
});

test("each student has a different paper, on one page of their own", () =>
  visit(scratch("quiz/papers.html"), async (page) => {
    assert.deepEqual(await page.locator("h1").allInnerTexts(), NAMES);
    assert.equal(await page.locator(".question .picture").count(), 12);
    const rules = await page.locator(".question .words").allInnerTexts();
    assert.equal(new Set(rules).size, 12);
    for (const format of ["A4", "Letter"]) {
      const printed = (await page.pdf({ format })).toString("latin1");
      assert.equal(printed.match(/\/Type \/Page\b/g)?.length, 3, format);
    }
  }));

test("the answers and the seed are in the key alone", async () => {
  const papers = readFileSync(scratch("quiz/papers.html"), "utf8");
  assert.ok(!papers.includes(SEED) && !papers.includes('"answers"'));
  const shown = signpost(["drill", "--seed", SEED, "--paper", "2", "--key"]);
  const answers = [...shown.matchAll(/^Answer: (.*)$/gm)].map((match) => match[1]);
  await visit(
    scratch("quiz/key.html"),
    async (page) => {
      assert.match(await page.locator("main > .notice").innerText(), new RegExp(`--seed ${SEED}`));
      const first = page.locator(".sheet").nth(2).locator(".good code");
      const printed = await first.allInnerTexts();
      assert.deepEqual(
        printed.map((each) => each.split("\n")[0]),
        answers,
      );
      assert.equal(answers.length, 4);
    },
    PHONE,
  );
});

test("papers fit a phone", () => visit(scratch("quiz/papers.html"), async () => {}, PHONE));
