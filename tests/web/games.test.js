// The games in a browser, played with real events, and their replays on the desktop.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { natively, openBrowser, phone, results, siteOf, until } from "./browser.js";

const browser = await openBrowser();
after(browser.close);
const filesOf = (game) => readdirSync(siteOf(game)).map((name) => readFileSync(join(siteOf(game), name)));

async function reportOf(game, replay, flags = "&headless") {
  const options = { query: `?replay=run.replay${flags}`, files: { ".replay": readFileSync(replay) } };
  return JSON.parse(await browser.visit(game, options, (visit) => visit.waitFor("report")));
}

/** Plays in the browser, and checks that the desktop gets the same from its replay, and something else with no input. */
async function playAndReplay(game, { setting, ...options }, play) {
  const query = `?seed=7${setting ? `&set=${setting}` : ""}`;
  // With no graphics device, the pixels take most of the time.
  const replay = await browser.visit(game, { query, deviceScaleFactor: 0.5, ...options }, async (visit) => {
    await visit.pass(0.5);
    await visit.picture("title");
    return (await play(visit)) ?? visit.replay();
  });
  const report = natively(game, "--replay", replay);
  assert.deepEqual(await reportOf(game, replay), report);
  const idle = natively(game, "--seed", "7", "--steps", String(report.steps), ...(setting ? ["--set", setting] : []));
  assert.notEqual(idle.hash, report.hash);
}

for (const game of ["commander", "dungeon", "metroidvania", "slingshot", "tanks"]) {
  test(`${game}: the bot's run on the desktop has the same hash in the browser`, async () => {
    const replay = join(results, `${game}-bot.replay`);
    const report = natively(game, "--bot", "--record", replay);
    assert.match(report.outcome, game === "tanks" ? /won|lost/ : /won/);
    assert.deepEqual(await reportOf(game, replay), report);
  });
}

test("a replay is shown in real time, to the same hash", async () => {
  const replay = join(results, "short.replay");
  const report = natively("tanks", "--bot", "--steps", "30", "--record", replay);
  assert.deepEqual(await reportOf("tanks", replay, ""), report);
});

const stored = (visit) => visit.page.evaluate(() => Object.values(localStorage).join().replace(/\s/g, ""));

test("dungeon: by mouse and keys, with records that survive a reload", () =>
  playAndReplay("dungeon", {}, async (visit) => {
    await visit.drag([290, 393]);
    await visit.pass(0.6);
    for (const key of ["KeyD", "ArrowRight", "Tab"]) await visit.hold(key, 0.3);
    await visit.picture("play");
    await visit.hold("Escape");
    await visit.pass(1);
    await visit.picture("pause");
    const replay = await visit.replay(() => visit.drag([400, 346]));

    await visit.drag([400, 280]);
    await visit.pass(1);
    await visit.picture("question");
    await visit.drag([400, 216]);
    await until("the records", async () => (await stored(visit)).includes('"runs":1'));
    await visit.page.reload();
    await visit.waitFor("ready");
    assert.match(readFileSync(await visit.replay(undefined, "next"), "latin1"), /"runs": ?1/);
    return replay;
  }));

test("dungeon: by touch", () =>
  playAndReplay("dungeon", { ...phone, name: "dungeon-phone" }, async (visit) => {
    await visit.drag([195, 600], undefined, true);
    await visit.pass(0.6);
    await visit.drag([100, 700], [160, 660], true);
    await visit.drag([290, 560], [340, 560], true);
    await visit.picture("play");
  }));

const slow = { skip: process.env.REPRISE_CHECK !== "all" && "It is too slow for CI. Run ./dev check all." };

test("commander: by keys, from the title into direct control", slow, () =>
  playAndReplay("commander", { viewport: { width: 480, height: 270 } }, async (visit) => {
    for (const key of ["Enter", "Tab", "KeyW", "KeyF"]) {
      await visit.hold(key);
      await visit.frames(2);
    }
    await visit.picture("play");
  }));

test("metroidvania: by keys, from the title", () =>
  playAndReplay("metroidvania", {}, async (visit) => {
    await visit.hold("Enter");
    await visit.pass(1);
    for (const key of ["KeyD", "Space", "KeyJ"]) await visit.hold(key, 0.3);
    await visit.picture("play");
  }));

test("slingshot: by mouse and keys, with a setting that survives a reload", () =>
  playAndReplay("slingshot", { setting: "level=1" }, async (visit) => {
    await visit.pass(2);
    await visit.drag([300, 200], [180, 240]);
    await visit.pass(1);
    await visit.picture("play");
    await visit.hold("Space");
    const replay = await visit.replay();
    for (const muted of [true, false]) {
      await visit.hold("KeyM", 0.2);
      await visit.page.reload();
      await visit.waitFor("ready");
      await until("the setting", async () => (await stored(visit)).includes(`"muted":${muted}`));
    }
    return replay;
  }));

const onItsSide = { ...phone, viewport: { width: 844, height: 390 } };

test("slingshot: by touch", () =>
  playAndReplay("slingshot", { ...onItsSide, name: "slingshot-phone", setting: "level=1" }, async (visit) => {
    await visit.pass(2);
    await visit.drag([300, 200], [180, 230], true);
    await visit.pass(1);
    await visit.picture("play");
  }));

test("tanks: by keys", () =>
  playAndReplay("tanks", {}, async (visit) => {
    for (const key of ["Enter", "Enter"]) await visit.hold(key, 0.6);
    await visit.pass(4.5);
    for (const key of ["ArrowUp", "ArrowLeft", "Space"]) await visit.hold(key, 0.3);
    await visit.picture("play");
  }));

test("a poster is staged at its size", () =>
  browser.visit("slingshot", { query: "?poster=cover&w=640&h=360" }, async (visit) => {
    assert.deepEqual(await visit.page.evaluate(() => [game.width, game.height]), [640, 360]);
    assert.ok((await visit.picture("poster")).length > 20000);
    await visit.page.goto(visit.page.url().replace(/=.*/, "=list"));
    assert.match(await visit.waitFor("posters"), /cover/);
  }));

test("the 3D gallery draws, and a key changes its sky", () =>
  browser.visit("render3d_gallery", { viewport: { width: 480, height: 270 } }, async (visit) => {
    const skyOf = async (name) => {
      await visit.frames(2);
      const picture = await visit.picture(name);
      // A picture with nothing in it packs to a few kilobytes.
      assert.ok(picture.length > 60000, `It is ${picture.length} bytes.`);
      return visit.page.evaluate(async (bytes) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 480, 40, 0, 0, 1, 1);
        return [...context.getImageData(0, 0, 1, 1).data];
      }, [...picture]);
    };
    const first = await skyOf("first");
    await visit.hold("Space");
    const second = await skyOf("second");
    assert.ok(first.some((level, channel) => Math.abs(level - second[channel]) > 20), `${first} became ${second}`);
  }));

test("the dungeon's site is at most 600 KB gzipped, and holds no physics", () => {
  const size = filesOf("dungeon").reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
  assert.ok(size <= 600000, `It is ${size} bytes.`);
  const holdsPhysics = (game) => filesOf(game).some((file) => file.includes("PhysicsState2D"));
  assert.deepEqual([holdsPhysics("dungeon"), holdsPhysics("slingshot")], [false, true]);
});
