// Headless Chromium, and a plain static host on loopback that serves the sites from a sub-path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

export const build = join(import.meta.dirname, "../../build");
export const results = join(build, "web/results");
export const siteOf = (game) => join(build, "web/site", game);
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Runs a game's desktop build, and gives its report. It throws unless that exits with 0. */
export function natively(game, ...flags) {
  const all = ["--headless", "--json", "--data-dir", join(results, "data", String(Math.random())), ...flags];
  return JSON.parse(execFileSync(join(build, "release/bin", game), all));
}

export async function until(what, holds) {
  for (const deadline = Date.now() + 60000; !(await holds()); await new Promise((go) => setTimeout(go, 25))) {
    assert.ok(Date.now() < deadline, `Gave up waiting for ${what}`);
  }
}

class Visit {
  lines = [];
  errors = [];

  constructor(page, name) {
    Object.assign(this, { page, name });
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => {
      const isNews = /^\w+: (Connect|You are|The connection|.* (is player|has gone))/.test(message.text());
      const isFault = (message.type() === "error" && !isNews) || /WebGL: INVALID|GL_INVALID|AudioContext/.test(message.text());
      (isFault ? this.errors : this.lines).push(message.text());
    });
  }

  data = (key) => this.page.evaluate((name) => document.body.dataset[name], key);

  async waitFor(key) {
    await until(key, async () => (await this.data(key)) ?? (await this.data("error")));
    return this.data(key);
  }

  /** Waits for a line that the game prints, and forgets those before it. */
  async says(words) {
    const place = () => this.lines.findIndex((line) => line.includes(words));
    await until(`'${words}'`, () => place() >= 0).catch((error) => assert.fail(`${error.message}: ${this.lines}`));
    this.lines.splice(0, place() + 1);
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Of the game's time, which a slow frame doesn't make up. */
  pass(seconds) {
    return this.page.evaluate(async (left) => {
      for (let last = await new Promise(requestAnimationFrame); left > 0; ) {
        const now = await new Promise(requestAnimationFrame);
        left -= Math.min((now - last) / 1000, 0.1);
        last = now;
      }
    }, seconds);
  }

  async hold(key, seconds = 0.01) {
    await this.page.keyboard.down(key);
    await this.pass(seconds);
    await this.page.keyboard.up(key);
    await this.frames(1);
  }

  /** With a finger, or else the mouse. */
  async drag(from, to = from, finger = false) {
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...places) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y]) => ({ x, y })) });
    const { mouse } = this.page;
    await (finger ? touch("touchStart", from) : mouse.move(...from).then(() => mouse.down()));
    await this.frames(2);
    if (to !== from) await (finger ? touch("touchMove", to) : mouse.move(...to, { steps: 3 }));
    await this.pass(to === from ? 0 : 0.4);
    await (finger ? touch("touchEnd") : mouse.up());
    await this.frames(2);
  }

  picture = (name) => this.page.screenshot({ path: join(results, `${this.name}-${name}.png`) });

  async replay(ask = () => this.page.keyboard.press("F8"), name = "run") {
    const [download] = await Promise.all([this.page.waitForEvent("download"), ask()]);
    const path = join(results, `${this.name}-${name}.replay`);
    await download.saveAs(path);
    return path;
  }
}

export async function openBrowser(args = []) {
  mkdirSync(results, { recursive: true });
  /** Bytes to serve in place of a site's own, by the name's ending. With null, it isn't found. */
  const replaced = new Map();
  const server = createServer((request, response) => {
    const [, game, name] = request.url.match(/^\/any\/where\/(\w+)\/([\w.]*)(\?.*)?$/) ?? [];
    const ending = extname(name || "index.html");
    try {
      const bytes = replaced.has(ending) ? replaced.get(ending) : readFileSync(join(siteOf(game), name || "index.html"));
      response.writeHead(bytes ? 200 : 404, { "Content-Type": ending === ".html" ? "text/html" : "text/plain" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch({ args, executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });

  return {
    close: () => browser.close().then(() => server.close()),

    /** Opens a game in a new profile, from `address` if there is one, and fails on any error in its console unless `noisy`. */
    async visit(game, { query = "", address, files = {}, before, noisy, name = game, ...device }, play) {
      replaced.clear();
      for (const [ending, bytes] of Object.entries(files)) replaced.set(ending, bytes);
      const context = await browser.newContext({ viewport: { width: 800, height: 450 }, ...device });
      try {
        const visit = new Visit(await context.newPage(), name);
        if (before) await context.addInitScript(before);
        await visit.page.goto(address ?? `http://127.0.0.1:${server.address().port}/any/where/${game}/${query}`);
        const ready = await visit.waitFor("ready");
        if (!noisy) assert.equal(ready, "1", await visit.data("error"));
        const result = await play(visit);
        if (!noisy) assert.deepEqual(visit.errors, []);
        return result;
      } finally {
        await context.close();
      }
    },
  };
}
