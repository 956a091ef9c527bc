// The app among the browser's own parts: tabs, history, the clipboard, storage and graphics.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { address, DESKTOP, fly, frames, hears, mazewing, openTab, place, press, root, routeOf, sees, started, stored, visit } from "./visitor.js";

const route = routeOf("journey:2");

async function playing(t, moves, options) {
  const page = await visit(t, "#journey:2", options);
  await hears(page, place(route[0]));
  await fly(page, route.slice(0, moves + 1));
  return page;
}

test("Continue in a second tab takes the newest game, and each tab's own is kept", async (t) => {
  const first = await playing(t, 2);
  await stored(first, "save-", /"(\d+[a-j]){2}"/);
  const second = await openTab(first.context());
  await first.bringToFront();
  await fly(first, route.slice(2, 6));
  await stored(first, "save-", /"(\d+[a-j]){5}"/);
  await second.bringToFront();
  await press(second, "Continue");
  await hears(second, place(route[5]));

  await second.evaluate(() => (location.hash = "journey:1"));
  await sees(second, /Level 1/);
  await second.keyboard.press("g");
  await press(second, "Game", "My mazes");
  await sees(second, /Resume: Level 1/);
  await sees(second, /Resume: Level 2/);
});

test("a result is a link, and where the clipboard refuses it is shown to copy by hand", async (t) => {
  const page = await playing(t, route.length, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "Copy result");
  await hears(page, "Copied");
  const line = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(line.endsWith(` ${address}#journey:2`), line);

  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await press(page, "Copy result");
  await page.getByRole("dialog", { name: "The clipboard did not take it" }).waitFor();
  assert.equal(await page.locator("dialog textarea").inputValue(), line);
});

test("with storage full it says so, and a drawing can be saved as a file", async (t) => {
  const page = await visit(t, "");
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // This piece does not fit, and a smaller one may.
      }
    }
  });
  await press(page, "Edit", "Key", /being drawn/);
  await hears(page, "There is no room left");
  await press(page, "Cancel", "Start screen");
  await hears(page, "This drawing could not be kept");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save a file…")]);
  assert.equal(JSON.parse(mazewing("info", await download.path(), "--json")).keys, 1);
  await sees(page, "Journey");
});

test("a lost WebGL context is replaced, in the same game", async (t) => {
  const page = await playing(t, 3);
  await hears(page, place(route[3]));
  await page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await hears(page, "Resumed at");
  await fly(page, route.slice(3));
  await hears(page, `You reached the diamond in ${route.length - 1} moves`);
  assert.equal(await page.evaluate(() => document.querySelector("canvas").getContext("webgl2").isContextLost()), false);
});

test("the browser's Back goes back a screen, in step with the app's own", async (t) => {
  const page = await visit(t, "");
  const depth = (wanted) => page.waitForFunction((wanted) => (history.state?.depth ?? 0) === wanted, wanted);
  await press(page, "Journey", /^Level 1,/);
  await depth(2);
  await page.goBack();
  await sees(page, /^Level 1,/);
  await page.goBack();
  await sees(page, "Daily maze");
  await press(page, "Help");
  await depth(1);
  await press(page, "Back");
  await depth(0);
  assert.equal(page.url(), address);
});

test("a link through a redirect opens again from the offline store", async (t) => {
  const page = await visit(t, "index.html#daily");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.goto("about:blank");
  await page.goto(`${address}index.html#daily`);
  await started(page);
  await sees(page, /^Daily maze \d{4}/);
});

test("a pasted picture opens, and the app's shortcuts do not reach the browser", async (t) => {
  const page = await visit(t, "");
  const picture = `${root}/target/pasted.png`;
  mazewing("convert", "journey:2", "-o", picture);
  const bytes = [...readFileSync(picture)];
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png"));
    document.querySelector("canvas").dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, bytes);
  await hears(page, place(route[0]));
  const isPrevented = (init) => !document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true }));
  for (const init of [{ key: "g", ctrlKey: true }, { key: "F1" }]) assert.ok(await page.evaluate(isPrevented, init));
});

test("Chinese has the same forms in an English browser as in a Chinese one", async (t) => {
  const draw = () => {
    const context = document.createElement("canvas").getContext("2d");
    context.font = "40px sans-serif";
    context.fillText("关复", 0, 50);
    return context.canvas.toDataURL();
  };
  const english = await visit(t, "");
  const chinese = await visit(t, "", { ...DESKTOP, locale: "zh-CN" });
  await frames(chinese);
  assert.ok((await english.evaluate(draw)) === (await chinese.evaluate(draw)));
  await english.goto("about:blank");
  assert.ok((await english.evaluate(draw)) !== (await chinese.evaluate(draw)), "this machine has only one form");
});
