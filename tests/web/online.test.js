// The desktop and the browser in one room of the real server, all on loopback. The tests run side by side, since each
// takes real time.

import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { createServer as createTlsServer } from "node:tls";
import { build, natively, openBrowser, results, siteOf, until } from "./browser.js";

const browser = await openBrowser();
const cleanups = [browser.close];
after(() => Promise.all(cleanups.map((clean) => clean())));
const scratch = () => mkdtempSync(join(results, "online-"));
const small = { viewport: { width: 480, height: 270 } };

async function startServer(game) {
  const child = spawn(join(build, "release/bin/reprise-server"), ["--port=0", "--data-dir", scratch(), "--site", siteOf(game)]);
  cleanups.push(() => child.kill("SIGKILL"));
  const server = { log: "" };
  child.stderr.on("data", (text) => (server.log += text));
  await until("the server", () => server.log.includes(" site="));
  return Object.assign(server, { port: Number(server.log.match(/port="(\d+)"/)[1]) });
}

/** Its `report` is what --json prints, with the exit code. */
function startGame(game, flags, env = {}) {
  const all = ["--headless", "--json", "--data-dir", scratch(), ...flags];
  const run = {};
  run.report = new Promise((done) => {
    run.child = execFile(join(build, "release/bin", game), all, { env: { ...process.env, ...env } }, (error, output, said) =>
      done({ code: error?.code ?? 0, said, ...JSON.parse(output || "{}") }),
    );
  });
  cleanups.push(() => run.child.kill("SIGKILL"));
  return run;
}

/** Carries connections to a port on loopback, holding each piece back for `delay()` ms, in order. */
async function relay(server, port, delay = () => 0) {
  server.on(server.setSecureContext ? "secureConnection" : "connection", (near) => {
    const far = connect(port, "127.0.0.1");
    cleanups.push(() => near.destroy());
    for (const [from, to] of [[near, far], [far, near]]) {
      let last = Promise.resolve();
      const later = (action) => (last = Promise.all([last, sleep(delay())]).then(action));
      from.setNoDelay(true).on("data", (bytes) => later(() => to.write(bytes)));
      from.on("close", () => later(() => to.destroy())).on("error", () => {});
    }
  });
  cleanups.push(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

describe("online", { concurrency: true }, () => {
  test("tanks: a desktop player and a browser player finish a match whose host is killed halfway", async () => {
    const server = await startServer("tanks");
    const flags = ["--bot", "--server", `127.0.0.1:${server.port}`, "--room", "duel", "--set", "players=3", "--set", "target=3"];
    const host = startGame("tanks", [...flags, "--name", "Host"]);
    await until("the host's room", () => server.log.includes(" host "));
    const desktop = startGame("tanks", [...flags, "--name", "Desktop"]);
    const address = `http://127.0.0.1:${server.port}/?room=duel&bot&name=Browser&set=players=3&set=target=3`;
    await browser.visit("tanks", { address, name: "tanks-online", ...small }, async (visit) => {
      await until("the match", () => server.log.includes("match_began"));
      // Three rounds at the least take twice as long.
      await sleep(14000);
      await visit.picture("before");
      assert.equal(await visit.data("report"), undefined);
      host.child.kill("SIGKILL");
      const theirs = await desktop.report;
      const ours = JSON.parse(await visit.waitFor("report"));
      await visit.picture("results");
      assert.deepEqual([theirs.code, theirs.errors, ours.errors], [0, [], []]);
      assert.match(`${theirs.outcome} ${ours.outcome}`, /won lost|lost won|lost lost/);
      assert.match(server.log, /match_began[^]* how="dropped"[^]* host /);
      assert.equal(server.log.match(/match_began .* players="3"/g).length, 1);
      assert.match(visit.page.url(), /room=DUEL/);
      assert.deepEqual(natively("tanks", "--replay", await visit.replay()), ours);
    });
  });

  test("dungeon: rollback co-op at 150 ms with jitter ends with the hash of an offline run, on both", async () => {
    const server = await startServer("dungeon_online");
    const slow = await relay(createServer(), server.port, () => 120 + 60 * Math.random());
    const address = `http://127.0.0.1:${server.port}/?server=ws://127.0.0.1:${slow}&room=keep&rollback&bot&seed=3&steps=1500`;
    await browser.visit("dungeon_online", { address, name: "dungeon-online", ...small }, async (visit) => {
      await until("the room", () => server.log.includes(" joined "));
      const desktop = startGame("dungeon", ["--bot", "--rollback", "--server", `127.0.0.1:${slow}`, "--room", "keep", "--steps", "1500"]);
      await sleep(12000);
      await visit.picture("play");
      const { code, said, ...theirs } = await desktop.report;
      const ours = JSON.parse(await visit.waitFor("report"));
      assert.match(`${code} ${said}`, /^0 [^]*You are player 2/);
      assert.deepEqual(theirs, ours);
      const replay = await visit.replay();
      assert.deepEqual(natively("dungeon", "--replay", replay), ours);
      assert.notEqual(natively("dungeon", "--bot", "--seed", "3", "--steps", "1500").hash, ours.hash);
    });
  });

  test("a desktop game speaks wss through a proxy, but only to one whose certificate it trusts", async () => {
    const server = await startServer("tanks");
    const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(scratch(), name));
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=localhost -addext subjectAltName=DNS:localhost";
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
    const port = await relay(createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }), server.port);
    const said = async (host, env) => (await startGame("tanks", ["--server", `wss://${host}:${port}`, "--steps", "240"], env).report).said;
    assert.match(await said("localhost", {}), /can't be reached \(its certificate/);
    assert.match(await said("127.0.0.1", { SSL_CERT_FILE: cert }), /can't be reached/);
    assert.doesNotMatch(server.log, / connected /);
    assert.match(await said("localhost", { SSL_CERT_FILE: cert }), /You are in room \w{6}. Its invite link: https:/);
  });

  test("a page gets a room from its own server, and its seat back after a reload or a lost connection", async () => {
    const server = await startServer("tanks");
    const cuts = [];
    const port = await relay(createServer().on("connection", (near) => cuts.push(near)), server.port);
    await browser.visit("tanks", { address: `http://127.0.0.1:${port}/`, name: "tanks-lobby", ...small }, async (visit) => {
      await until("a room", () => /room=\w{6}/.test(visit.page.url()));
      await visit.page.reload();
      await until("the second join", () => server.log.match(/ joined /g).length === 2);
      for (const near of cuts) near.destroy();
      await until("the third", () => server.log.match(/ joined /g).length === 3);
      assert.equal(new Set(server.log.match(/ joined .*/g)).size, 1);
      await visit.hold("Enter");
      await visit.pass(1);
      await visit.picture("lobby");
      await visit.says("Reconnecting");
      await visit.says("Connected again.");
    });
  });
});
