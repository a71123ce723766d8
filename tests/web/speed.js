// The slingshot's step in Chromium beside the desktop's: each plays the same replay, and the best of its turns counts.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { natively, openBrowser, results } from "./browser.js";

const browser = await openBrowser();
const replay = join(results, "speed.replay");
const timed = (...flags) => {
  const began = performance.now();
  natively("slingshot", "--replay", replay, ...flags);
  return (performance.now() - began) * 1000;
};

const rows = [];
for (const level of [1, 3, 6]) {
  const { steps } = natively("slingshot", "--bot", "--set", `level=${level}`, "--record", replay);
  const options = { query: "?headless&replay=speed.replay", files: { ".replay": readFileSync(replay) } };
  const [web, whole, start] = [[], [], []];
  await browser.visit("slingshot", options, async (visit) => {
    for (let turn = 0; turn < 7; turn++) {
      await visit.page.reload();
      web.push(Number(await visit.waitFor("microseconds")));
      whole.push(timed());
      start.push(timed("--steps", "0"));
    }
  });
  const native = (Math.min(...whole) - Math.min(...start)) / steps;
  rows.push({ case: `slingshot_level_${level}`, unit: "us/step", reprise: Math.min(...web) / steps, peers: { native } });
}
await browser.close();
console.log(JSON.stringify(rows, null, 1));
