// The keyboard, the mouse and fingers, as the events that events.cpp reads.

/** @typedef {[kind: string, ...values: (number | boolean | string)[]]} GameEvent */
/** @typedef {(...event: GameEvent) => void} Send */

/**
 * Each `KeyboardEvent.code`, with its USB usage.
 * @type {Map<string, number>}
 */
const keyUsages = new Map();
for (const [first, codes] of Object.entries({
  4: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`).join(" "),
  30: [..."1234567890"].map((digit) => `Digit${digit}`).join(" "),
  40: "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash",
  51: "Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12",
  70: "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp",
  83: "NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter",
  89: [..."1234567890"].map((digit) => `Numpad${digit}`).join(" "),
  99: "NumpadDecimal IntlBackslash ContextMenu",
  224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
})) {
  codes.split(" ").forEach((code, index) => keyUsages.set(code, Number(first) + index));
}

/**
 * @param {HTMLInputElement} field has the focus while the game takes text
 * @param {Send} send
 */
function watchKeyboard(field, send) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const usage = keyUsages.get(event.code);
    if (usage === undefined || event.isComposing) return;
    if (!event.repeat) send("key", usage, event.type === "keydown");
    const isBrowsers = event.ctrlKey || event.metaKey || /^F\d/.test(event.code);
    const isTyped = document.activeElement === field && [...event.key].length === 1;
    if (!isBrowsers && !isTyped && event.key !== "Dead") event.preventDefault();
  };
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  addEventListener("blur", () => send("blur"));

  const takeText = () => {
    for (const letter of field.value) send("text", letter);
    field.value = "";
  };
  field.addEventListener("input", (event) => event.isComposing || takeText());
  field.addEventListener("compositionend", takeText);
  // A phone's keyboard sends no keys.
  field.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "deleteContentBackward") return;
    for (const down of [true, false]) send("key", keyUsages.get("Backspace") ?? 0, down);
  });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
function watchPointers(canvas, send) {
  /** @type {(x: number, y: number) => [number, number]} */
  const inPixels = (x, y) => [(x * canvas.width) / canvas.clientWidth, (y * canvas.height) / canvas.clientHeight];
  /** @param {MouseEvent} event */
  const onMouse = (event) => {
    const moved = event.type === "mousemove";
    const motion = moved ? inPixels(event.movementX, event.movementY) : [0, 0];
    send("move", ...inPixels(event.clientX, event.clientY), ...motion);
    if (moved || event.button > 4) return;
    send("button", event.button, event.type === "mousedown");
    if (event.target === canvas) event.preventDefault();
    // In a frame, a click that is prevented wouldn't bring the keyboard along.
    window.focus();
  };
  canvas.addEventListener("mousedown", onMouse);
  addEventListener("mouseup", onMouse);
  addEventListener("mousemove", onMouse);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  let rolled = 0;
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A wheel gives about 100 pixels or 3 lines a notch, and a trackpad many small steps.
      rolled -= event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3);
      const notches = Math.trunc(rolled);
      rolled -= notches;
      if (notches !== 0) send("wheel", notches);
    },
    { passive: false },
  );

  /** @type {["touchstart", "touchmove", "touchend", "touchcancel"]} */
  const phases = ["touchstart", "touchmove", "touchend", "touchcancel"];
  phases.forEach((type, phase) => {
    /** @param {TouchEvent} event */
    const onTouch = (event) => {
      // Or the browser would send a mouse's events as well.
      if (event.cancelable) event.preventDefault();
      for (const touch of event.changedTouches) {
        send("touch", touch.identifier | 0, phase, ...inPixels(touch.clientX, touch.clientY));
      }
    };
    canvas.addEventListener(type, onTouch, { passive: false });
  });
}
