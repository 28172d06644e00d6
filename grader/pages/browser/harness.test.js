import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { scratch, visit } from "./harness.js";

/** @type {[string, string, RegExp][]} */
const FAULTS = [
  ["a console error", "<script>console.error('oops')</script>", /oops/],
  ["an exception", "<script>missing()</script>", /missing is not defined/],
  ["a second file", "<img src='other.png'>", /a request for .*other\.png/],
  ["a page that is too wide", "<div style='width: 2000px'>wide</div>", /wider than its window/],
];

for (const [fault, html, message] of FAULTS) {
  test(`the harness fails on ${fault}`, async () => {
    writeFileSync(scratch("faulty.html"), `<!doctype html>${html}`);
    await assert.rejects(
      visit(scratch("faulty.html"), async () => {}),
      message,
    );
  });
}
