import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, test } from "node:test";
import { extractText } from "unpdf";
import { PHONE, scratch, signpost, visit } from "./harness.js";
import { handIn, MARKUP, write } from "./samples.js";

const SEED = "48151623";
const NAMES = ["Ada Sample", MARKUP, `Cy${" Sample".repeat(30)}`];
const FORMATS = ["A4", "Letter"];
const NO_SCRIPTS = { javaScriptEnabled: false };

before(() => {
  write(
    scratch("roster.csv"),
    ["ID;Name", ...NAMES.map((name, id) => `${id};${name}`)].join("\r\n"),
  );
  signpost(["drill", "--seed", SEED, "--roster", scratch("roster.csv"), "--out", scratch("quiz")]);
});

/**
 * The text of each page, when `page` is printed.
 * @type {(page: import("playwright-core").Page, format: string) => Promise<string[]>}
 */
const printed = async (page, format) => {
  const { text } = await extractText(new Uint8Array(await page.pdf({ format })));
  return text.map((words) => words.replace(/\s+/g, " "));
};

/**
 * Checks that `page` prints on A4 and Letter as one paper of `length` pages for each of `codes`.
 * @type {(page: import("playwright-core").Page, codes: string[], length: number) => Promise<void>}
 */
const assertPages = async (page, codes, length) => {
  const expected = codes.flatMap((code) =>
    Array.from({ length }, (_, index) => `${code} · page ${index + 1} of ${length}`),
  );
  for (const format of FORMATS) {
    const pages = await printed(page, format);
    const places = pages.map((text) => text.match(/[Pp]aper (\S+ · page \d+ of \d+)/)?.[1]);
    assert.deepEqual(places, expected, format);
  }
};

/** @type {(count: number) => string[]} */
const numbers = (count) => Array.from({ length: count }, (_, index) => `${index + 1}`);

test("each student has a different paper, on a sheet of their own, with no script", () =>
  visit(
    scratch("quiz/papers.html"),
    async (page) => {
      assert.deepEqual(await page.locator("h1").allInnerTexts(), NAMES);
      assert.equal(await page.locator(".question .picture:has(svg)").count(), 12);
      const rules = await page.locator(".question .words").allInnerTexts();
      assert.equal(new Set(rules).size, 12);
      await assertPages(page, ["0", "1", "2"], 2);
      await page.getByLabel("print on one side only").check();
      await assertPages(page, ["0", "1", "2"], 1);
    },
    NO_SCRIPTS,
  ));

test("four questions of any kind fit one side, on a paper and in its key", async () => {
  const kinds = "movegen path order heuristic dfid uniform_cost astar alpha_beta ac3";
  for (const kind of kinds.split(" ")) {
    const options = ["--seed", SEED, "--kinds", kind, "--questions", "12", "--papers", "4"];
    signpost(["drill", ...options, "--out", scratch(kind)]);
    await visit(scratch(`${kind}/papers.html`), (page) => assertPages(page, numbers(4), 4));
    await visit(scratch(`${kind}/key.html`), (page) => assertPages(page, numbers(4), 3));
  }
});

test("the answers and the seed are in the key alone", async () => {
  const papers = readFileSync(scratch("quiz/papers.html"), "utf8");
  assert.ok(!papers.includes(SEED) && !papers.includes("notice good"));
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
    { ...PHONE, ...NO_SCRIPTS },
  );
});

test("papers fit a phone", () => visit(scratch("quiz/papers.html"), async () => {}, PHONE));

test("a viva takes one sheet, even with the longest code that is allowed", async () => {
  const start = "    let mut bound = 0;\n";
  const wide = `    let _ = "${MARKUP} ${"W".repeat(100)}";\n`;
  const padding = wide + "    let _ = 0_u128;\n".repeat(70);
  handIn(scratch("class/0"), { "07-dfid": [] });
  handIn(scratch("class/2"), { "07-dfid": [[start, start + padding]] });
  const options = ["--only", "dfid", "--seed", SEED, "--roster", scratch("roster.csv")];
  signpost(["batch", scratch("class"), ...options, "--out", scratch("marks")]);
  signpost(["viva", scratch("marks"), "--out", scratch("viva")]);
  await visit(
    scratch("viva/papers.html"),
    async (page) => {
      assert.equal(await page.locator(".blank").count(), 6);
      const rows = page.locator(".sheet").nth(1).locator(".listing > div");
      assert.equal(await rows.count(), 114);
      await assertPages(page, ["0", "2"], 2);
      await page.emulateMedia({ media: "print" });
      const overlaps = await page
        .locator(".listing")
        .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
      assert.equal(overlaps, 0);
    },
    NO_SCRIPTS,
  );
  await visit(
    scratch("viva/key.html"),
    async (page) => {
      assert.equal(await page.locator(".answer").count(), 8);
      assert.ok((await page.locator(".unexamined").innerText()).includes(`1 ${MARKUP}`));
      assert.match((await printed(page, "A4"))[0], /Key to the viva · page 1 of 1/);
    },
    PHONE,
  );
  await visit(scratch("viva/papers.html"), async () => {}, PHONE);
});
