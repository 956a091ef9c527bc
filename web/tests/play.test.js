// Playing on the built site.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { arrow, fly, frames, hears, mazewing, PHONE, place, root, routeOf, started, steps, stored, visit } from "./visitor.js";

const SMALL = "#######\n#S#   #\n#   #E#\n#######\n";

test("the whole site is under 4 MB gzipped", () => {
  const site = join(root, "target/site");
  const bytes = readdirSync(site).reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
  assert.ok(bytes < 4_000_000, `${bytes} bytes`);
});

test("a link opens its maze, a reload continues it, keys win it, and the record lasts", async (t) => {
  const { code } = JSON.parse(mazewing("info", "journey:2", "--json"));
  const route = routeOf(code);
  const page = await visit(t, `#${code}`);
  await hears(page, place(route[0]));
  await page.waitForFunction(() => history.state?.depth === 1);
  await page.reload();
  await hears(page, place(route[0]));
  await fly(page, route.slice(0, 6));
  await hears(page, place(route[5]));
  await stored(page, "save-", /"moves": ?"(\d+[a-j]){5}"/);
  await page.reload();
  await started(page);
  await hears(page, "Continue");
  await page.keyboard.press("Enter");
  await hears(page, place(route[5]));
  await fly(page, route.slice(5));
  await hears(page, `You reached the diamond in ${route.length - 1} moves`);
  await page.reload();
  assert.match(await page.evaluate(() => localStorage.getItem("mazewing/records")), new RegExp(`"value": ?${route.length - 1}\\b`));
});

test("a swipe that fits in one frame flies", async (t) => {
  const route = routeOf("journey:1");
  const page = await visit(t, "#journey:1", PHONE);
  await hears(page, place(route[0]));
  const screen = await page.context().newCDPSession(page);
  const [down, right] = steps(route)[0];
  const at = (far) => [{ x: 195 + right * far, y: 640 + down * far }];
  const events = [["touchStart", at(0)], ["touchMove", at(90)], ["touchEnd", []]];
  await Promise.all(events.map(([type, touchPoints]) => screen.send("Input.dispatchTouchEvent", { type, touchPoints })));
  await page.locator("#announcements", { hasNotText: place(route[0]) }).waitFor();
});

test("swipes win a maze on a phone", async (t) => {
  const route = routeOf("journey:1");
  const page = await visit(t, "#journey:1", PHONE);
  await page.waitForFunction(() => document.querySelector("canvas").width === 780);
  const screen = await page.context().newCDPSession(page);
  await hears(page, place(route[0]));
  for (let index = 0; index < route.length - 1; ) {
    const [down, right] = steps(route)[index];
    for (const [type, far] of [["touchStart", 0], ["touchMove", 20], ["touchMove", 60], ["touchEnd"]]) {
      const touchPoints = far === undefined ? [] : [{ x: 195 + right * far, y: 680 + down * far }];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await frames(page);
    }
    await page.locator("#announcements", { hasNotText: place(route[index]) }).waitFor();
    const said = await page.locator("#announcements").textContent();
    const reached = said.includes("You reached") ? route.length : route.findIndex((cell) => said.includes(place(cell)));
    assert.ok(reached > index, said);
    index = reached;
  }
  await hears(page, `You reached the diamond in ${route.length - 1} moves`);
});

test("files open by picker and by drop, and a run saves as a download", async (t) => {
  const page = await visit(t, "");
  // Chromium takes a moment to begin handing its pickers over.
  const chooser = page.waitForEvent("filechooser");
  await frames(page);
  await page.keyboard.press("Control+o");
  await hears(page, "Choose a file");
  await page.keyboard.press("Enter");
  await (await chooser).setFiles({ name: "picked.txt", mimeType: "text/plain", buffer: Buffer.from("#####\n#E S#\n#####\n") });
  await hears(page, place([1, 3]));

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.txt"));
    return transfer;
  }, SMALL);
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await hears(page, place([1, 1]));
  await fly(page, [[1, 1], [2, 1], [2, 2], [2, 3], [1, 3], [1, 4], [1, 5], [2, 5]]);
  await hears(page, "Next maze");
  for (const button of ["Play again", "Watch replay", "Copy result", "Save run"]) {
    await page.keyboard.press("Tab");
    await hears(page, button);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  assert.match(readFileSync(await download.path(), "utf8"), /^mazewing run 1\n.*dropped\.txt/s);
});

test("a gamepad flies the butterfly, and each move makes a sound unless muted", async (t) => {
  const route = routeOf("journey:1");
  const page = await visit(t, "#journey:1");
  await hears(page, place(route[0]));
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
    window.pad = { id: "pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = () => window.sounds++;
    dispatchEvent(new Event("gamepadconnected"));
  });
  await frames(page);
  const button = { ArrowUp: 12, ArrowDown: 13, ArrowLeft: 14, ArrowRight: 15 }[arrow(steps(route)[0])];
  const set = (pressed) => page.evaluate(([index, pressed]) => (window.pad.buttons[index] = { pressed, value: +pressed }), [button, pressed]);
  await set(true);
  await page.locator("#announcements", { hasNotText: place(route[0]) }).waitFor();
  await set(false);
  await page.keyboard.press("m");
  await hears(page, "Sound off");
  const sounds = await page.evaluate(() => window.sounds);
  await page.keyboard.press("z");
  await hears(page, "You are at");
  assert.ok(sounds > 0);
  assert.equal(await page.evaluate(() => window.sounds), sounds);
});

test("it works offline after the first visit, in the browser's language", async (t) => {
  const page = await visit(t, "", { locale: "zh-CN", viewport: { width: 900, height: 620 } });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await page.reload();
  await started(page);
  await page.waitForFunction(() => document.title.includes("迷宫游戏之酒醉的蝴蝶"));
});

test("every golden hash is the same in WebAssembly", async (t) => {
  const lines = ["core", "game"].flatMap((name) => readFileSync(join(root, "crates", name, "tests/golden.txt"), "utf8").split("\n"));
  const entries = lines.filter((line) => line && !line.startsWith("#"));
  assert.ok(entries.length > 300);
  const page = await visit(t, "");
  const made = await page.evaluate(async (names) => {
    const { fingerprint } = await import("./mazewing.js");
    return names.map((name) => `${name} -> ${fingerprint(name)}`);
  }, entries.map((entry) => entry.split(" -> ")[0]));
  assert.deepEqual(made, entries);
});
