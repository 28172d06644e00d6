// Sample work: the references, each with a mistake put in.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./harness.js";

/**
 * @param {string} file
 * @param {string} text
 */
export function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/**
 * Writes a submission to `folder`.
 * @param {string} folder
 * @param {Record<string, [string, string][]>} exercises Each with the texts to replace in its reference.
 */
export function handIn(folder, exercises) {
  for (const [exercise, edits] of Object.entries(exercises)) {
    const file = join(exercise, "src", "lib.rs");
    let code = readFileSync(join(ROOT, "solutions", file), "utf8");
    for (const [old, fresh] of edits) {
      assert.ok(code.includes(old), `${exercise} has no ${old}`);
      code = code.replace(old, fresh);
    }
    write(join(folder, file), code);
  }
}

/** Markup that would open a dialog, if a page ever took it for markup. */
export const MARKUP = "</script><script>alert(1)</script><img src=x onerror=alert(2)>";
