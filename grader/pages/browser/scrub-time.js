// Measures a jump of the slider in the replays that are named: node scrub-time.js FILE.html ...

import { resolve } from "node:path";
import { test } from "node:test";
import { visit } from "./harness.js";

const JUMPS = 100;

/** @param {number} jumps */
async function scrubAbout(jumps) {
  const slider = document.querySelector("input");
  for (let jump = 1; slider && jump <= jumps; jump++) {
    slider.valueAsNumber = Number(slider.max) * ((jump * 0.618) % 1);
    slider.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
  }
}

for (const file of process.argv.slice(2)) {
  test(file, (context) =>
    visit(resolve(file), async (page) => {
      const session = await page.context().newCDPSession(page);
      // The thread's own clock, which a busy machine does not stretch.
      await session.send("Performance.enable", { timeDomain: "threadTicks" });
      const busy = async () => {
        const { metrics } = await session.send("Performance.getMetrics");
        return metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
      };
      const before = await busy();
      await page.evaluate(scrubAbout, JUMPS);
      context.diagnostic(`${((((await busy()) - before) * 1000) / JUMPS).toFixed(1)} ms a jump`);
    }),
  );
}
