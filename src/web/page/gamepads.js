/** The standard layout's buttons are in the order of PadButton, but for these two, which are axes to the game. */
const triggerButtons = [6, 7];

class Gamepads {
  /**
   * What was last sent of each pad.
   * @type {Map<number, {buttons: boolean[], axes: number[]}>}
   */
  known = new Map();
  allowed = true;

  /** @returns {Gamepad[]} */
  connected() {
    try {
      return this.allowed ? navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : [])) : [];
    } catch {
      // A page in a frame, or one that isn't secure, may be forbidden them.
      this.allowed = false;
      return [];
    }
  }

  /** @param {Send} send */
  poll(send) {
    const pads = this.connected();
    for (const index of this.known.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.known.delete(index);
      send("pad", index, false);
    }
    for (const pad of pads) {
      const before = this.known.get(pad.index);
      if (!before) send("pad", pad.index, true);
      const buttons = pad.buttons.slice(0, 16).map((button) => button.pressed);
      const sticks = [0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0);
      const axes = [...sticks, ...triggerButtons.map((button) => pad.buttons[button]?.value ?? 0)];
      buttons.forEach((down, button) => {
        if (triggerButtons.includes(button) || down === (before?.buttons[button] ?? false)) return;
        send("pad button", pad.index, button, down);
      });
      axes.forEach((value, axis) => value !== (before?.axes[axis] ?? 0) && send("pad axis", pad.index, axis, value));
      this.known.set(pad.index, { buttons, axes });
    }
  }

  /**
   * @param {number} index
   * @param {number} strongMagnitude
   * @param {number} weakMagnitude
   * @param {number} seconds
   */
  rumble(index, strongMagnitude, weakMagnitude, seconds) {
    this.connected()
      .find((pad) => pad.index === index)
      ?.vibrationActuator?.playEffect("dual-rumble", { duration: seconds * 1000, strongMagnitude, weakMagnitude })
      .catch(() => {});
  }
}
