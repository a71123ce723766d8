// Downloads the game, and starts it.

/** As in Replay, with room for what a crash leaves at the end. */
const mostReplayBytes = 512 << 20;

/**
 * @param {string} address
 * @param {number | undefined} size what it must be, if that is known
 * @param {(bytes: number) => void} onProgress
 */
async function download(address, size, onProgress) {
  /** @type {(cause: string) => Error} */
  const failure = (cause) => new Error(`${address} could not be downloaded: ${cause}`);
  const lost = () => Promise.reject(failure("the connection failed. Check it, and reload the page."));
  const response = await fetch(address, { mode: "same-origin" }).catch(lost);
  if (!response.ok || !response.body) {
    throw failure(`the site answered ${response.status}. Check the address, or reload the page.`);
  }
  const reader = response.body.getReader();
  const pieces = [];
  let length = 0;
  for (let next = await reader.read().catch(lost); !next.done; next = await reader.read().catch(lost)) {
    pieces.push(next.value);
    length += next.value.length;
    if (length > (size ?? mostReplayBytes)) throw failure("it is too large to be the right file.");
    onProgress(next.value.length);
  }
  if (length < (size ?? 0)) throw failure("it was cut short. Reload the page.");
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** @param {string | null} address */
function downloadReplay(address) {
  if (!address) return new Uint8Array();
  if (new URL(address, location.href).origin !== location.origin) {
    throw new Error("A replay must be on this site. Put the file beside the page, and name it in ?replay=.");
  }
  return download(address, undefined, () => {});
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/** @param {Page} page */
async function load(page) {
  const query = new URLSearchParams(location.search);
  if (!query.has("headless") && !hasWebGl2()) {
    throw new Error("This game needs WebGL 2, which this browser lacks or has turned off. Try a newer browser.");
  }
  const { wasm = "", wasmSize, bundle = "", bundleSize } = document.body.dataset;
  const bar = Object.assign(element("bar"), { max: Number(wasmSize) + Number(bundleSize), value: 0 });
  /** @param {number} bytes */
  const advance = (bytes) => void (bar.value += bytes);
  const [wasmBinary, assets, replay] = await Promise.all([
    download(wasm, Number(wasmSize), advance),
    download(bundle, Number(bundleSize), advance),
    downloadReplay(query.get("replay")),
  ]);
  page.files = { bundle: assets, replay };
  /** @param {unknown} cause */
  const stop = (cause) => page.fail(`The game has stopped. Reload the page, or try a newer browser.\n(${cause})`);
  addEventListener("error", (event) => /^wasm:|\bgame\.\w+\.js/.test(event.filename) && stop(event.message));
  const parts = [...query].map(([key, value]) => `${key}=${value}`);
  await startGame(Object.assign(page.game, { page, wasmBinary, arguments: parts, onAbort: stop })).catch(stop);
}

{
  const page = new Page(/** @type {Game} */ ({}));
  load(page).catch((error) => page.fail(error.message));
}
