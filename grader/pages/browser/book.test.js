import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, ROOT, scratch, signpost, visit } from "./harness.js";
import { MARKUP, write } from "./samples.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

const BOOK = scratch("book");
signpost(["book", "--out", BOOK]);

/** @param {string} name */
const chapter = (name) => join(BOOK, `${name}.html`);

/** @type {(within: Locator, selector: string) => Promise<string[]>} */
const texts = (within, selector) => within.locator(selector).allTextContents();

/** @type {(figure: Locator, name: string) => Locator} */
const choice = (figure, name) => figure.locator("button.chip", { hasText: RegExp(`^${name} `) });

/** @param {Page} page */
const focused = (page) => page.evaluate(() => document.activeElement?.textContent ?? "");

test("the reader goes from the cover through the game to the lessons", () =>
  visit(chapter("index"), async (page) => {
    await page.getByRole("link", { name: "Start with a puzzle" }).press("Enter");
    await page.getByLabel("What is the fewest moves").waitFor();
    await page.getByRole("link", { name: "Next chapter" }).press("Enter");
    await page.getByRole("link", { name: "6 Breadth-first search" }).press("Enter");
    await page.getByRole("heading", { name: "Breadth-first search", level: 1 }).waitFor();
    await page.keyboard.press("Tab");
    assert.equal(await focused(page), "Skip to the text");
    await page.keyboard.press("Enter");
    assert.match(await focused(page), /^\s*Lesson 6/);

    const answer = page.getByText("It returns S A B G");
    assert.equal(await answer.isVisible(), false);
    await page.locator("summary").first().press("Enter");
    assert.ok(await answer.isVisible());
  }));

test("each wrong choice gets its reason, and the keyboard alone finishes the search", () =>
  visit(chapter("06-bfs"), async (page) => {
    const figure = page.locator(".search");
    await choice(figure, "S").focus();
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    assert.deepEqual(await texts(figure, "button.chip"), [
      "B child of S",
      "C child of A",
      "D child of S",
    ]);
    for (const [name, reason] of [
      ["C", "Open is a queue"],
      ["D", "an earlier child of S"],
      ["A", "already left Open"],
      ["G", "not on Open yet"],
    ]) {
      await figure.locator(`.node[data-name=${name}]`).press("Enter");
      assert.match((await texts(figure, ".notice.bad")).join(), RegExp(`^${name} .*${reason}`));
    }
    for (const name of "BDCG") await choice(figure, name).press("Enter");
    assert.match((await texts(figure, ".notice.good")).join(), /path is S D G, which has 2 moves/);
    assert.equal(await focused(page), "Start again");
    await page.keyboard.press("Enter");
    assert.equal(await focused(page), "S the start");
  }));

test("the rest can be watched, with Open in its real order", () =>
  visit(chapter("13-astar"), async (page) => {
    const figure = page.locator(".search").nth(1);
    await choice(figure, "S").click();
    await figure.getByRole("button", { name: "Watch the rest" }).click();
    await figure.getByText("The path is S A B G, which costs 5").waitFor();
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await texts(figure, ".chip.open"), ["G f = 5 + 0 = 5", "C f = 3 + 5 = 8"]);
  }));

/** @param {number} count */
const tally = (count) => `${count} cell${count === 1 ? "" : "s"} expanded.`;

/**
 * What a lane must say, by the lessons' loop with real lists.
 * @param {string[]} rows
 * @param {string} algorithm
 */
function expected(rows, algorithm) {
  if (algorithm === "two_way") return expectedTwoWay(rows);
  const weight = { astar: 1, weighted_astar: 2 }[algorithm] ?? 0;
  const [terrain, width] = [rows.join(""), rows[0].length];
  /** @param {number} cell */
  const place = (cell) => ({ x: cell % width, y: Math.floor(cell / width) });
  const goal = place(terrain.indexOf("G"));
  /** @type {(x: number, y: number, g: number) => {x: number, y: number, g: number, h: number}} */
  const node = (x, y, g) => ({ x, y, g, h: Math.abs(x - goal.x) + Math.abs(y - goal.y) });
  const start = place(terrain.indexOf("S"));
  let open = [node(start.x, start.y, 0)];
  const best = new Map([[`${start.x},${start.y}`, 0]]);
  for (let count = 0; ; count++) {
    const said = tally(count);
    const first = open.shift();
    if (!first) return `${said}There is no path.`;
    const { x, y, g, h } = first;
    if (h === 0) return `${said}The path has ${g} moves.`;
    const children = [
      node(x, y - 1, g + 1),
      node(x, y + 1, g + 1),
      node(x - 1, y, g + 1),
      node(x + 1, y, g + 1),
    ].filter((child) => {
      const known = best.get(`${child.x},${child.y}`);
      const isOpen = open.some((other) => other.x === child.x && other.y === child.y);
      const isNew = known === undefined || (weight > 0 && isOpen && child.g < known);
      return isNew && (rows[child.y]?.[child.x] ?? "#") !== "#";
    });
    for (const child of children) best.set(`${child.x},${child.y}`, child.g);
    open = algorithm === "dfs" ? [...children, ...open] : [...open, ...children];
    open = open.filter((other) => best.get(`${other.x},${other.y}`) === other.g);
    if (weight > 0) open.sort((a, b) => a.g - b.g + weight * (a.h - b.h) || a.h - b.h);
  }
}

/**
 * The same for two queues, which take whole levels in turn.
 * @param {string[]} rows
 */
function expectedTwoWay(rows) {
  // With a wall at the end of each row, no move can run on into the next.
  const [terrain, width] = [rows.join("#"), rows[0].length + 1];
  const queues = [..."SG"].map((letter) => [terrain.indexOf(letter)]);
  const depths = queues.map(([end]) => new Map([[end, 0]]));
  for (let [side, count] = [0, 0]; ; side = 1 - side) {
    for (const cell of queues[side].splice(0)) {
      count++;
      const depth = (depths[side].get(cell) ?? 0) + 1;
      for (const next of [cell - width, cell + width, cell - 1, cell + 1]) {
        if ((terrain[next] ?? "#") === "#" || depths[side].has(next)) continue;
        const rest = depths[1 - side].get(next);
        if (rest !== undefined) return `${tally(count)}The path has ${depth + rest} moves.`;
        depths[side].set(next, depth);
        queues[side].push(next);
      }
    }
    if (queues[side].length === 0) return `${tally(count)}There is no path.`;
  }
}

/**
 * The page of a teacher's lesson.
 * @param {string} name
 * @param {string} markdown
 */
function teachers(name, markdown) {
  const [course, out] = [scratch(name), scratch(`${name}-book`)];
  write(join(course, "course.toml"), readFileSync(join(ROOT, "exercises/course.toml"), "utf8"));
  write(join(course, "exercises/06-bfs/README.md"), markdown);
  signpost(["book", "--course", course, "--out", out]);
  return join(out, "06-bfs.html");
}

/** @param {Page} page */
async function finishRaces(page) {
  for (const end of await page.locator(".race [aria-label='To the end']").all()) {
    await end.dispatchEvent("click");
  }
  return texts(page.locator(".race"), ".tally");
}

test("a race counts as the lessons' own searches do", () => {
  let seed = 1;
  /** @returns {string} */
  const cell = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % 100 < 27 ? "#" : ".";
  };
  const mazes = Array.from({ length: 16 }, () => {
    const cells = Array.from({ length: 135 }, cell).with(32, "S").with(117, "G");
    return cells.join("").match(/.{15}/g) ?? [];
  });
  const races = ["dfs bfs astar", "two_way weighted_astar"].flatMap((names) =>
    mazes.map((rows) => ({ names, rows })),
  );
  const blocks = races.map(({ names, rows }) => [`\`\`\`race ${names}`, ...rows, "```"].join("\n"));
  const wanted = races.flatMap(({ names, rows }) =>
    names.split(" ").map((it) => expected(rows, it)),
  );
  assert.ok(/no path/.test(wanted.join()) && /moves/.test(wanted.join()));
  return visit(teachers("mazes", blocks.join("\n\n")), async (page) => {
    assert.deepEqual(await finishRaces(page), wanted);
    const lane = page.locator(".lane", { hasText: "Two-way" }).first();
    for (const side of [".closed-cells", ".far-closed"]) {
      assert.match((await lane.locator(side).getAttribute("d")) ?? "", /^M/);
    }
  });
});

test("the races bear out the figures that lessons 6 and 13 quote", async () => {
  await visit(chapter("06-bfs"), async (page) => {
    assert.match((await finishRaces(page))[1], /18 moves/);
  });
  await visit(chapter("13-astar"), async (page) => {
    const [, bfs, astar] = await finishRaces(page);
    assert.ok(Number.parseInt(bfs, 10) >= 119 && Number.parseInt(astar, 10) <= 66);
    assert.ok(bfs.includes("14 moves") && astar.includes("14 moves"));
    assert.deepEqual(await texts(page.locator(".race"), ".title:has(.badge:visible) strong"), [
      "A*",
    ]);
  });
});

/**
 * Lesson 13's first maze, scrolled into view.
 * @param {Page} page
 */
async function maze(page) {
  const surface = page.locator(".surface").first();
  await surface.scrollIntoViewIfNeeded();
  const box = await surface.boundingBox();
  assert.ok(box);
  /** @type {(column: number, row: number) => {x: number, y: number}} */
  const at = (column, row) => ({
    x: box.x + ((column + 0.5) * box.width) / 15,
    y: box.y + ((row + 0.5) * box.height) / 9,
  });
  const shape = page.locator(".surface .walls").last();
  const walls = async () => ((await shape.getAttribute("d")) ?? "").split("M").length - 1;
  return { surface, at, walls };
}

test("walls are drawn with a mouse and with the keyboard, but never on the start", () =>
  visit(chapter("13-astar"), async (page) => {
    const { surface, at, walls } = await maze(page);
    await page.mouse.move(at(7, 0).x, at(7, 0).y);
    await page.mouse.down();
    await page.mouse.move(at(7, 8).x, at(7, 8).y);
    await page.mouse.up();
    assert.equal(await walls(), 5 + 9);
    assert.equal(await page.getByText("There is no path.").count(), 3);

    await surface.focus();
    for (const key of ["Space", "ArrowRight", "ArrowRight", "ArrowRight", "Space"]) {
      await page.keyboard.press(key);
    }
    assert.equal(await walls(), 5 + 8);
    assert.deepEqual(await texts(page.locator(".race"), "[role=status]"), [
      "Row 5, column 8 is free.",
    ]);
    assert.equal(await page.getByText("There is no path.").count(), 0);
    await page.getByRole("button", { name: "Remove all walls" }).click();
    assert.equal(await walls(), 0);
    await page.getByRole("button", { name: "Restore the maze" }).click();
    assert.equal(await walls(), 5);
  }));

test("a finger draws by a tap or a sideways stroke, and scrolls without drawing", () =>
  visit(
    chapter("13-astar"),
    async (page) => {
      const { at, walls } = await maze(page);
      const session = await page.context().newCDPSession(page);
      /** @param {{x: number, y: number}[]} points */
      async function stroke(...points) {
        for (const [index, point] of points.entries()) {
          const type = index === 0 ? "touchStart" : "touchMove";
          await session.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
        }
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      }
      await stroke(at(0, 0));
      assert.equal(await walls(), 6);
      await stroke(at(2, 1), at(4, 1), at(6, 1));
      assert.equal(await walls(), 11);
      const before = await page.evaluate(() => scrollY);
      await stroke(at(1, 8), at(1, 5), at(1, 2));
      await page.waitForFunction((before) => scrollY > before, before);
      assert.equal(await walls(), 11);
    },
    { ...PHONE, hasTouch: true },
  ));

test("every page fits a phone and is dark in dark mode, with its answers open", () =>
  visit(
    chapter("index"),
    async (page) => {
      for (const name of readdirSync(BOOK).filter((name) => name.endsWith(".html"))) {
        await page.goto(pathToFileURL(join(BOOK, name)).href);
        const found = await page.evaluate(() => {
          for (const answer of document.querySelectorAll("details")) answer.open = true;
          return {
            fits: document.documentElement.scrollWidth <= innerWidth,
            paper: getComputedStyle(document.body).backgroundColor,
            undrawn: document.querySelectorAll("figure:not(:has(svg, .panel))").length,
          };
        });
        assert.deepEqual(found, { fits: true, paper: "rgb(17, 20, 27)", undrawn: 0 }, name);
      }
    },
    { ...PHONE, colorScheme: "dark" },
  ));

test("without scripts, each figure shows its graph or its maze", () =>
  visit(
    chapter("06-bfs"),
    async (page) => {
      const [graph, walls] = await texts(page.locator("figure"), "pre:visible");
      assert.match(graph, /^S \(start\) -> A, B, D/);
      assert.match(walls, /^\.{15}\n\.S\.{4}#/);
    },
    { javaScriptEnabled: false },
  ));

test("markup in a teacher's lesson stays text", () => {
  const lesson = `# ${MARKUP}\n\n${MARKUP}\n\n[A link](javascript:alert(3))\n\n\`\`\`search dfs\n</script\n\`\`\``;
  return visit(teachers("markup", lesson), async (page) => {
    assert.equal(await page.locator("h1").textContent(), MARKUP);
    assert.equal(await page.locator("main :is(script, img, a)").count(), 0);
    assert.deepEqual(await texts(page.locator("figure"), ".name"), ["</script"]);
  });
});
