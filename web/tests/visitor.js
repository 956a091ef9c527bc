// The built site in real Chromium. Needs web/build, and MAZEWING set to the native program, which gives the answers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, delimiter, extname, join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

export const root = join(import.meta.dirname, "../..");
export const DESKTOP = { viewport: { width: 900, height: 620 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export let address;
let server, browser;

export const mazewing = (...words) => execFileSync(process.env.MAZEWING, words, { encoding: "utf8", stdio: "pipe" });
export const routeOf = (maze) => JSON.parse(mazewing("solve", maze, "--json")).path;
export const steps = (route) => route.slice(1).map(([row, col], index) => [row - route[index][0], col - route[index][1]]);
export const arrow = ([down, right]) => (down ? (down > 0 ? "ArrowDown" : "ArrowUp") : right > 0 ? "ArrowRight" : "ArrowLeft");
export const place = ([row, col]) => `You are at row ${row + 1}, column ${col + 1}.`;
export const hears = (page, words) => page.locator("[aria-live]", { hasText: words }).first().waitFor();
export const started = (page) => page.locator("#loading").waitFor({ state: "detached" });
export const frames = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** The topmost widget with this label, as the page mirrors it for screen readers. */
export const widget = (page, label) => page.locator("#widgets").getByText(label, { exact: typeof label === "string" }).last();
export const sees = (page, label) => widget(page, label).waitFor();

export const stored = (page, prefix, pattern) =>
  page.waitForFunction(
    ([prefix, pattern]) => Object.entries(localStorage).some(([key, text]) => key.startsWith(`mazewing/${prefix}`) && pattern.test(text)),
    [prefix, pattern],
  );

/** A finger goes down at the first point, and lifts at the last. */
export async function touch(page, ...points) {
  const screen = await page.context().newCDPSession(page);
  for (const [index, point] of [...points, undefined].entries()) {
    const type = point === undefined ? "touchEnd" : index === 0 ? "touchStart" : "touchMove";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [point] : [] });
    if (points.length > 1 || !point) await frames(page);
  }
  await screen.detach();
}

export async function placeOf(page, label) {
  let box, before;
  do {
    before = JSON.stringify(box);
    await frames(page);
    box = await widget(page, label).boundingBox();
  } while (JSON.stringify(box) !== before);
  return box;
}

/** Taps or clicks the canvas where each widget is. */
export async function press(page, ...labels) {
  for (const label of labels) {
    const { x, y, width, height } = await placeOf(page, label);
    const point = { x: x + width / 2, y: y + height / 2 };
    assert.ok(point.y > 0 && point.y < page.viewportSize().height, `${label} is out of view`);
    if (await page.evaluate(() => navigator.maxTouchPoints)) await touch(page, point);
    else await page.mouse.click(point.x, point.y);
    await frames(page);
  }
}

export async function fly(page, route) {
  for (const step of steps(route)) await page.keyboard.press(arrow(step));
}

export async function openTab(context, link = "") {
  const page = await context.newPage();
  await page.goto(address + link);
  await started(page);
  return page;
}

export async function visit(t, link, options = DESKTOP) {
  const context = await browser.newContext({ locale: "en-GB", ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return openTab(context, link);
}

/** As many hosts do, it redirects index.html to the folder. */
function serve(request, response) {
  const name = basename(new URL(request.url, address).pathname);
  const file = join(root, "target/site", name || "index.html");
  const type = { ".html": "text/html", ".js": "text/javascript" }[extname(file)] ?? "application/octet-stream";
  if (name === "index.html") response.writeHead(308, { location: "/" }).end();
  else if (existsSync(file)) response.writeHead(200, { "content-type": type }).end(readFileSync(file));
  else response.writeHead(404).end();
}

before(async () => {
  server = createServer(serve).listen(0, "127.0.0.1");
  await once(server, "listening");
  address = `http://127.0.0.1:${server.address().port}/`;
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args: ["--disable-quic"] });
});

after(async () => {
  await browser?.close();
  server?.close();
});
