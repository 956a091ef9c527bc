// Loads the app behind a progress bar, and passes it the code at the end of the address.
import init, { Mazewing } from "./mazewing.js";

// The build fills this in: a compressed download does not tell its own size.
const WASM_BYTES = Number("%WASM_BYTES%");

/**
 * @param {string} selector
 * @returns {Element}
 */
function part(selector) {
  const element = document.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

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

/** @param {Mazewing} app */
function followLink(app) {
  const code = location.hash.slice(1).replaceAll(/%20/g, " ").replaceAll(/%3A/gi, ":");
  if (!code) return;
  // A reload should offer to continue, rather than begin the same maze again.
  history.replaceState(null, "", location.pathname + location.search);
  app.open(code);
}

try {
  await Promise.all([init({ module_or_path: download() }), distrustEmulatedPixels()]);
  const canvas = /** @type {HTMLCanvasElement} */ (part("canvas"));
  const app = await Mazewing.start(canvas, part("#announcements"), part("#focused"));
  followLink(app);
  addEventListener("hashchange", () => followLink(app));
  addEventListener("gamepadconnected", () => app.wake());
  part("#loading").remove();
  canvas.focus();
} catch (error) {
  part("progress").replaceWith(`Mazewing could not start. It needs WebAssembly and WebGL. (${error})`);
}

// Only secure addresses have service workers; elsewhere the game works, but not offline.
navigator.serviceWorker?.register("offline.js").catch(console.warn);
