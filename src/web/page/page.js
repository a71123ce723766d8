/**
 * What page.cpp exports.
 * @typedef {object} Game
 * @property {(seconds: number) => void} frame
 * @property {() => void} hide
 * @property {() => void} askForReplay
 * @property {() => void} openSound
 * @property {(frames: number) => Float32Array} mixSound
 * @property {() => void} loseContext
 */

/** Past this many pixels to a CSS pixel, a phone pays for what nobody sees. */
const mostDensity = 2;

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** What the game calls, and its loop. */
class Page {
  canvas = /** @type {HTMLCanvasElement} */ (element("game"));
  field = /** @type {HTMLInputElement} */ (element("typing"));
  /** @type {Record<string, Uint8Array>} */
  files = {};
  /** @type {GameEvent[]} */
  events = [];
  /** @type {Send} */
  send = (...event) => void (this.failed || this.events.push(event));
  gamepads = new Gamepads();
  requests = new Requests(this.canvas, this.field, this.send);
  /** @type {Speaker | undefined} */
  speaker;
  reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  contextLost = false;
  failed = false;

  /** @param {Game} game Emscripten fills it in before it calls anything here. */
  constructor(game) {
    this.game = game;
    element("notice").addEventListener("click", () => this.notice(""));
  }

  /**
   * @param {string} title
   * @param {boolean} hasSound
   */
  start(title, hasSound) {
    document.title = title;
    watchKeyboard(this.field, this.send);
    watchPointers(this.canvas, this.send);
    this.watchContext();
    if (hasSound) this.waitForGesture();
    addEventListener("keydown", (event) => event.code === "F8" && !event.repeat && this.game.askForReplay());
    addEventListener("pagehide", () => this.hide());
    document.addEventListener("visibilitychange", () => document.hidden && this.hide());

    /** @type {number | undefined} */
    let last;
    /** @param {number} now */
    const frame = (now) => {
      const seconds = (now - (last ?? now)) / 1000;
      last = now;
      // Nobody can play what they can't see.
      if (!this.contextLost) this.game.frame(seconds);
      if (this.failed) return;
      if (!this.contextLost) this.speaker?.feed(this.game.mixSound, seconds);
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }

  watchContext() {
    this.canvas.addEventListener("webglcontextlost", (event) => {
      // Only then will the browser restore it.
      event.preventDefault();
      this.contextLost = true;
      this.game.loseContext();
      this.hide();
      this.notice("The browser has taken the graphics away. The game waits until they are back.");
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.contextLost = false;
      this.notice("");
    });
  }

  waitForGesture() {
    const onGesture = () => {
      if (navigator.userActivation?.isActive === false) return;
      if (!this.speaker) {
        this.speaker = new Speaker();
        this.game.openSound();
      }
      // A phone suspends it for a call.
      if (this.speaker.context.state !== "running") this.speaker.context.resume().catch(() => {});
    };
    for (const type of ["keydown", "mousedown", "touchend"]) addEventListener(type, onGesture, { capture: true });
  }

  hide() {
    this.send("blur");
    if (!this.failed) this.game.hide();
  }

  takeEvents() {
    this.gamepads.poll(this.send);
    return this.events.splice(0);
  }

  /** Sizes the canvas to the page. All that it returns is in the canvas's pixels. */
  measure() {
    const density = Math.min(devicePixelRatio, mostDensity);
    const width = Math.max(1, Math.round(this.canvas.clientWidth * density));
    const height = Math.max(1, Math.round(this.canvas.clientHeight * density));
    if (width !== this.canvas.width || height !== this.canvas.height) Object.assign(this.canvas, { width, height });
    const safe = getComputedStyle(element("safe"));
    const paddings = [safe.paddingLeft, safe.paddingTop, safe.paddingRight, safe.paddingBottom];
    const [left, top, right, bottom] = paddings.map((padding) => parseFloat(padding) * density);
    return { width, height, density, left, top, right, bottom };
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  fixSize(width, height) {
    Object.assign(this.canvas, { width, height });
    Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
  }

  /** @param {string} game */
  openStorage(game) {
    try {
      return new SavedTexts(game);
    } catch {
      this.notice("This browser blocks the site's storage, so progress and settings last only until the page closes.");
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  offerFile(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  publish(key, value) {
    document.body.dataset[key] = value;
    if (key === "ready") element("cover").hidden = value !== "error";
  }

  /** @param {string} message */
  notice(message) {
    Object.assign(element("notice"), { textContent: message, hidden: !message });
  }

  /** @param {string} message */
  fail(message) {
    if (this.failed) return;
    this.failed = true;
    element("bar").hidden = true;
    element("message").textContent = message;
    this.publish("error", message);
    this.publish("ready", "error");
    document.exitPointerLock?.();
  }
}
