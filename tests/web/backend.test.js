// The web backend, through the probe, which prints what it is told.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { openBrowser, phone, siteOf, until } from "./browser.js";

const browser = await openBrowser();
after(browser.close);
const probe = (name, options, play) => test(name, () => browser.visit("web_probe", options, play));

probe("keys, the mouse and the wheel arrive in pixels", { deviceScaleFactor: 2 }, async (visit) => {
  const { keyboard, mouse } = visit.page;
  await visit.says("reduced motion false");
  await visit.says("screen 1600 900;");
  const keys = { KeyZ: "Z", Digit0: "0", ArrowUp: "Up", ShiftRight: "Right Shift", Slash: "/", Tab: "Tab" };
  for (const [code, label] of Object.entries(keys)) {
    await keyboard.press(code);
    await visit.says(`key ${label} true`);
    await visit.says(`key ${label} false`);
  }
  await mouse.click(100, 50, { button: "middle" });
  await visit.says("move 200 100");
  await visit.says("button 1 true");
  await mouse.wheel(0, -400);
  await visit.says("wheel ");
});

probe("text is typed only while the game asks for it", {}, async (visit) => {
  await visit.page.keyboard.type("a");
  await visit.hold("F2");
  assert.ok(!visit.lines.some((line) => line.startsWith("text")));
  await visit.page.keyboard.type("Bé");
  await visit.says("text B");
  await visit.says("text é");
});

probe("a finger sends no mouse events, and a notch is kept clear", phone, async (visit) => {
  await visit.drag([50, 60], [150, 200], true);
  assert.ok(!visit.lines.some((line) => line.startsWith("button")));
  for (const line of ["touch 0 50 60", "touch 1 150 200", "touch 2 150 200"]) await visit.says(line);
  const session = await visit.page.context().newCDPSession(visit.page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, left: 3 } });
  await visit.says("safe 47 3;");
  await visit.page.setViewportSize({ width: 844, height: 390 });
  await visit.says("screen 844 390;");
});

function plugInPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const playEffect = async (_, effect) => console.log(`rumble ${effect.strongMagnitude} ${effect.weakMagnitude}`);
  window.pad = { index: 1, connected: true, buttons, axes: [0, 0, 0, 0], vibrationActuator: { playEffect } };
  navigator.getGamepads = () => [null, window.pad];
}

probe("a gamepad is read, rumbles and can be unplugged", { before: plugInPad }, async (visit) => {
  await visit.says("pad 1 true");
  await visit.page.evaluate(() => (pad.buttons[0].pressed = true));
  await visit.says("rumble 1 0.25");
  await visit.page.evaluate(() => ((pad.axes[3] = -0.5), (pad.buttons[7].value = 1), (pad.buttons[15].pressed = true)));
  for (const line of ["pad button 15 true", "pad axis 3 -0.5", "pad axis 5 1"]) await visit.says(line);
  await visit.page.evaluate(() => (pad.connected = false));
  await visit.says("pad 1 false");
});

function forbidPads() {
  navigator.getGamepads = () => {
    console.log("asked");
    throw new DOMException("", "SecurityError");
  };
}

probe("a browser that forbids gamepads is asked once", { before: forbidPads }, async (visit) => {
  await visit.frames(10);
  assert.equal(visit.lines.filter((line) => line === "asked").length, 1);
});

probe("a click locks the mouse, a panel frees it, and losing it is told", {}, async (visit) => {
  await visit.page.mouse.click(100, 100);
  await visit.says("locked true");
  await visit.page.keyboard.press("KeyP");
  await visit.says("locked false");
  await visit.page.keyboard.press("KeyC");
  await visit.says("locked true");
  await visit.page.evaluate(() => document.exitPointerLock());
  await visit.says("lock lost");
});

function refuseLocks() {
  const reasons = ["NotAllowedError", "NotSupportedError"];
  Element.prototype.requestPointerLock = async () => {
    console.log(`refused ${reasons[0]}`);
    throw new DOMException("", reasons.shift());
  };
}

probe("a refused lock waits for a click, and an unsupported one is given up", { before: refuseLocks }, async (visit) => {
  await visit.page.mouse.click(100, 100);
  await visit.says("refused NotAllowedError");
  await visit.frames(10);
  assert.ok(!visit.lines.some((line) => /refused|lock lost|unsupported true/.test(line)));
  await visit.page.mouse.click(100, 100);
  await visit.says("unsupported true");
});

probe("the fullscreen preference is followed", {}, async (visit) => {
  for (const wanted of [true, false]) {
    await visit.page.keyboard.press("F4");
    await until("fullscreen", () => visit.page.evaluate((on) => Boolean(document.fullscreenElement) === on, wanted));
    await visit.frames(5);
  }
});

probe("the browser's reduced motion is the default, and the player's choice outranks it", { reducedMotion: "reduce" }, async (visit) => {
  await visit.says("reduced motion true");
  await visit.hold("KeyM");
  await visit.page.reload();
  await visit.says("reduced motion false");
});

function listen() {
  const Real = AudioContext;
  window.AudioContext = function (options) {
    console.log("sound opened");
    return new Real(options);
  };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (time) {
    if (this.buffer.getChannelData(1).some((sample) => Math.abs(sample) > 0.01)) console.log("heard");
    start.call(this, time);
  };
}

probe("sound starts at the first gesture", { before: listen }, async (visit) => {
  await visit.frames(5);
  assert.ok(!visit.lines.includes("sound opened"));
  await visit.page.keyboard.press("KeyX");
  await visit.says("sound opened");
  await visit.page.keyboard.press("Space");
  await visit.says("heard");
});

probe("a save that is waiting is written when the page goes", {}, async (visit) => {
  await visit.page.keyboard.press("Space");
  await visit.says("jumps 1;");
  assert.doesNotMatch(await visit.page.evaluate(() => JSON.stringify(localStorage)), /jumps\\": ?1/);
  await visit.page.reload();
  await visit.says("jumps 1;");
});

probe("the picture comes back after a lost context", {}, async (visit) => {
  await visit.frames(5);
  const before = await visit.picture("before");
  await visit.page.evaluate(() => {
    window.loser = game.getContext("webgl2").getExtension("WEBGL_lose_context");
    loser.loseContext();
  });
  await visit.page.getByText("taken the graphics away").waitFor();
  assert.ok(!before.equals(await visit.picture("lost")));
  await visit.page.evaluate(() => loser.restoreContext());
  await visit.page.locator("#notice").waitFor({ state: "hidden" });
  await visit.frames(5);
  assert.ok(before.equals(await visit.picture("restored")));
});

function blockStorage() {
  Object.defineProperty(window, "localStorage", { get: () => document.querySelector("") });
}

probe("blocked storage is told, and the game goes on", { before: blockStorage }, async (visit) => {
  await visit.page.getByText("blocks the site's storage").waitFor();
  await visit.page.keyboard.press("Space");
  await visit.says("jumps 1;");
});

function fillStorage() {
  Storage.prototype.setItem = () => document.querySelector("");
}

probe("full storage is told", { before: fillStorage, noisy: true }, async (visit) => {
  await visit.page.keyboard.press("Space");
  await visit.says("jumps 1;");
  await visit.page.evaluate(() => dispatchEvent(new Event("pagehide")));
  await visit.page.getByText("no more room").waitFor();
});

probe("a crash is told", { noisy: true }, async (visit) => {
  await visit.page.keyboard.press("KeyK");
  await visit.page.getByText("The game has stopped").waitFor();
});

probe("titles stay text", {}, async (visit) => {
  assert.equal(await visit.page.title(), "<i>Probe</i>");
  assert.equal(await visit.page.locator("h1").textContent(), `<b>"Tom" & 'Jerry' @js@</b>`);
});

const bundleName = readdirSync(siteOf("web_probe")).find((name) => name.endsWith(".bundle"));
const bundle = readFileSync(join(siteOf("web_probe"), bundleName));
const changed = (at, value) => Buffer.from(bundle).fill(value, at, at + 1);
const noWebGl = () => (HTMLCanvasElement.prototype.getContext = () => null);

for (const [name, options, message] of [
  ["a damaged bundle", { files: { ".bundle": changed(bundle.length - 1, 7) } }, /damaged/],
  ["a newer bundle", { files: { ".bundle": changed(8, 99) } }, /version 99.*Update the game/],
  ["a download that is cut short", { files: { ".bundle": bundle.subarray(1) } }, /cut short/],
  ["a missing program", { files: { ".wasm": null } }, /could not be downloaded: the site answered 404/],
  ["a missing script", { files: { ".js": null } }, /could not be downloaded/],
  ["no WebGL 2", { before: noWebGl }, /needs WebGL 2/],
  ["a wrong seed", { query: "?seed=<b>" }, /seed can't be '<b>'/],
  ["a replay from elsewhere", { query: "?replay=data:,x" }, /must be on this site/],
  ["a file that is no replay", { query: "?replay=a.replay", files: { ".replay": bundle } }, /a.replay: The replay can't/],
]) {
  probe(`the player is told of ${name}`, { ...options, noisy: true }, async (visit) => {
    assert.match(await visit.page.locator("#message").innerText(), message);
    assert.ok(await visit.page.locator("#message").isVisible());
  });
}

probe("the loading bar fills, and then goes", {}, async (visit) => {
  assert.equal(await visit.page.evaluate(() => bar.max > 1e5 && bar.position), 1);
  assert.ok(await visit.page.locator("#cover").isHidden());
});
