// Keeps one whole version of the app, so that it works offline and never mixes the files of two versions.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PREFIX = `mazewing ${worker.registration.scope} `;
// The build fills this in, and a new value is what makes a browser fetch the app again.
const CACHE = `${PREFIX}%VERSION%`;
const FILES = ["./", "index.html", "main.js", "page.js",  "mazewing.js", "mazewing_bg.wasm", "icon.png", "manifest.json"];

/** @returns {Promise<void>} */
async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

/** @returns {Promise<void>} */
async function forgetOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const stored = await caches.match(request, { cacheName: CACHE, ignoreSearch: true });
  // Some hosts redirect index.html to the folder, and a browser refuses a page from a response that remembers that.
  return stored?.redirected ? new Response(stored.body, stored) : (stored ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOlderVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
