// Loads the app behind a progress bar, and passes it what the page hears: links, pasted files, Back and screen readers.
import init, { Mazewing } from "./mazewing.js";
import { onBack, part, takeLink } from "./page.js";

// The build fills this in: a compressed download does not tell its own size.
const WASM_BYTES = Number("%WASM_BYTES%");

/** @returns {Promise<Response>} */
async function download() {
  const response = await fetch("mazewing_bg.wasm");
  if (!response.ok || !response.body) throw new Error(`mazewing_bg.wasm: ${response.status}`);
  let loaded = 0;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, controller) {
      loaded += chunk.length;
      part("progress").setAttribute("value", String(loaded / WASM_BYTES));
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/**
 * A browser that only emulates a phone's dense screen misreports sizes in device pixels, and everything would be drawn
 * too large. Without that report, the app works them out.
 * @returns {Promise<void>}
 */
async function distrustEmulatedPixels() {
  /** @type {ResizeObserverEntry} */
  const entry = await new Promise((resolve) => new ResizeObserver(([first]) => resolve(first)).observe(part("canvas")));
  const reported = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(reported - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

/**
 * The app has the browser draw each Chinese character on a canvas of its own. With no language there, a browser that is
 * not set to Chinese takes the Japanese forms.
 */
function preferChineseForms() {
  const font = Object.getOwnPropertyDescriptor(CanvasRenderingContext2D.prototype, "font");
  Object.defineProperty(CanvasRenderingContext2D.prototype, "font", {
    ...font,
    set(/** @type {string} */ value) {
      this.canvas.lang = "zh-CN";
      this.lang = "zh-CN";
      font?.set?.call(this, value);
    },
  });
}

/** @type {Mazewing} */
let app;

/** @returns {Promise<void>} */
async function start() {
  const canvas = /** @type {HTMLCanvasElement} */ (part("canvas"));
  app = await Mazewing.start(canvas, location.origin + location.pathname.replace(/index\.html$/, ""));
  canvas.addEventListener("webglcontextlost", () => restart().catch(() => location.reload()), { once: true });
  canvas.focus();
}

/**
 * A phone takes the graphics of a page in the background. Everything on them is gone, so the app starts again on a new
 * canvas, at the screen where it was.
 * @returns {Promise<void>}
 */
async function restart() {
  const place = app.stop();
  part("canvas").replaceWith(part("canvas").cloneNode());
  if (document.hidden) await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
  await start();
  app.resume(place);
}

function followLink() {
  const link = takeLink();
  if (link) app.open(link);
}

/** @param {ClipboardEvent} event */
async function pasteFile(event) {
  const file = event.clipboardData?.files[0];
  // A spreadsheet copies its cells both as text and as a picture, and the text is exact.
  if (file && !event.clipboardData?.getData("text").includes("\n")) {
    event.stopPropagation();
    app.openFile(file.name, new Uint8Array(await file.arrayBuffer()));
  }
}

/** @param {KeyboardEvent} event */
function keepShortcut(event) {
  const isCommand = event.ctrlKey || event.metaKey;
  if (event.key === "F1" || (isCommand && ["g", "y", "z"].includes(event.key.toLowerCase()))) event.preventDefault();
}

function listen() {
  addEventListener("hashchange", followLink);
  addEventListener("gamepadconnected", () => app.wake());
  addEventListener("paste", pasteFile, { capture: true });
  addEventListener("keydown", keepShortcut, { capture: true });
  addEventListener("beforeunload", (event) => app.hasUnstoredWork() && event.preventDefault());
  onBack(() => app.back());
  part("dialog").addEventListener("close", () => part("canvas").focus());
  part("#widgets").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.id) app.press(target.dataset.id);
  });
}

try {
  preferChineseForms();
  await Promise.all([init({ module_or_path: download() }), distrustEmulatedPixels()]);
  await start();
  followLink();
  listen();
  part("#loading").remove();
} catch (error) {
  part("progress").replaceWith(`Mazewing could not start. It needs WebAssembly and WebGL. (${error})`);
}

// Only secure addresses have service workers; elsewhere the game works, but not offline.
navigator.serviceWorker?.register("offline.js").catch(console.warn);
