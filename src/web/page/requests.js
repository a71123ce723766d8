/** As LockRefusal numbers them. */
const lockRefusals = { denied: 0, tooSoon: 1, unsupported: 2 };
/** For about this long after Escape, a browser refuses to lock the mouse again. */
const lockCoolingMilliseconds = 1500;

/** What the game wants of the browser, which may answer late or refuse. */
class Requests {
  askingForLock = false;
  lockEndedAt = -Infinity;
  changingScreen = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLInputElement} field
   * @param {Send} send
   */
  constructor(canvas, field, send) {
    this.canvas = canvas;
    this.field = field;
    this.send = send;
    document.addEventListener("pointerlockchange", () => {
      this.askingForLock = false;
      if (!document.pointerLockElement) this.lockEndedAt = performance.now();
      send("lock", Boolean(document.pointerLockElement));
    });
    // A browser that returns a promise gives the reason there, in this same task.
    document.addEventListener("pointerlockerror", () => setTimeout(() => this.lockRefused(""), 50));
    document.addEventListener("fullscreenchange", () => this.screenSettled());
  }

  /**
   * @param {boolean} fullscreen
   * @param {boolean} typing
   * @param {boolean} lock
   */
  match(fullscreen, typing, lock) {
    if (fullscreen !== Boolean(document.fullscreenElement)) this.changeScreen(fullscreen);
    if (typing !== (document.activeElement === this.field)) this.field[typing ? "focus" : "blur"]();
    if (lock && !document.pointerLockElement) this.askForLock();
    if (!lock && document.pointerLockElement) document.exitPointerLock();
  }

  /** @param {boolean} fullscreen */
  changeScreen(fullscreen) {
    // Going in waits for a gesture.
    if (this.changingScreen || (fullscreen && !navigator.userActivation?.isActive)) return;
    if (!document.fullscreenEnabled) return this.screenSettled();
    this.changingScreen = true;
    const change = fullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    change.catch(() => this.screenSettled());
  }

  screenSettled() {
    this.changingScreen = false;
    this.send("fullscreen", Boolean(document.fullscreenElement));
  }

  async askForLock() {
    if (this.askingForLock) return;
    this.askingForLock = true;
    try {
      await this.canvas.requestPointerLock();
    } catch (error) {
      this.lockRefused(error instanceof Error ? error.name : "");
    }
  }

  /** @param {string} reason */
  lockRefused(reason) {
    if (!this.askingForLock) return;
    this.askingForLock = false;
    const never = ["SecurityError", "NotSupportedError", "TypeError"].includes(reason);
    const cooling = performance.now() - this.lockEndedAt < lockCoolingMilliseconds;
    this.send("lock refused", lockRefusals[cooling ? "tooSoon" : never ? "unsupported" : "denied"]);
  }
}
