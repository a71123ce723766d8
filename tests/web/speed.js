// The slingshot's step in Chromium beside the desktop's: each plays the same replay, and the best of its turns counts.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { natively, openBrowser, results } from "./browser.js";

const replay = join(results, "speed.replay");

function microsecondsNatively(...flags) {
  const began = performance.now();
  natively("slingshot", "--replay", replay, ...flags);
  return (performance.now() - began) * 1000;
}

async function measure(browser, level) {
  const { steps } = natively("slingshot", "--bot", "--set", `level=${level}`, "--record", replay);
  const options = { query: "?headless&replay=speed.replay", files: { ".replay": readFileSync(replay) } };
  const [web, whole, start] = [[], [], []];
  await browser.visit("slingshot", options, async (visit) => {
    for (let turn = 0; turn < 7; turn++) {
      await visit.page.reload();
      web.push(Number(await visit.waitFor("microseconds")));
      whole.push(microsecondsNatively());
      start.push(microsecondsNatively("--steps", "0"));
    }
  });
  const native = (Math.min(...whole) - Math.min(...start)) / steps;
  return { unit: "us/step", reprise: Math.min(...web) / steps, peers: { native } };
}

const rows = [];
// A browser starts with quickly made code, and optimises what runs often. "warm" forces that at once.
const tiers = { cold: [], warm: ["--js-flags=--no-liftoff --no-wasm-lazy-compilation"] };
for (const [tier, args] of Object.entries(tiers)) {
  const browser = await openBrowser(args);
  for (const level of [1, 3, 6]) rows.push({ case: `level_${level}_${tier}`, ...(await measure(browser, level)) });
  await browser.close();
}
console.log(JSON.stringify(rows, null, 1));
