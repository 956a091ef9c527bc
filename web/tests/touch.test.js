// A phone, by touch alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hears, PHONE, placeOf, press, sees, touch, visit, widget } from "./visitor.js";

/** The screen's place of a point of a square grid that fills `box` with `margin` cells to spare. */
function locator({ x, y, width, height }, rows, cols, margin) {
  const scale = Math.min(width / (cols + margin), height / (rows + margin));
  return (row, col) => ({ x: x + width / 2 + (col - cols / 2) * scale, y: y + height / 2 + (row - rows / 2) * scale });
}

test("a maze with a key and a gate is drawn and won", async (t) => {
  const page = await visit(t, "", PHONE);
  
  await press(page, "Edit");
  const at = locator(await placeOf(page, /being drawn/), 10, 9, 1);
  // A wall under the top row, but for its last cell, which gets the gate. The key is on the way there.
  await touch(page, at(1, 0), at(1, 3), at(1, 7));
  await touch(page, at(1, 7.5));
  await press(page, "Gate");
  await touch(page, at(1.5, 8.5));
  await sees(page, /a key is missing/);
  await press(page, "Key");
  await touch(page, at(0.5, 4.5));
  await sees(page, "moves: 17");
  await press(page, "Play");

  const cell = locator(await placeOf(page, "The maze"), 10, 9, 0.5);
  await touch(page, cell(0.5, 8.5));
  await hears(page, "You have the circle key.");
  await touch(page, cell(9.5, 8.5));
  await hears(page, "You reached the diamond in 17 moves");
});

test("the first touch scrolls, and the next screen opens at its top", async (t) => {
  const page = await visit(t, "", { ...PHONE, viewport: { width: 360, height: 640 } });
  const before = await placeOf(page, "Journey");
  await touch(page, { x: 180, y: 600 }, { x: 180, y: 400 }, { x: 180, y: 100 }, { x: 180, y: 100 });
  assert.ok((await placeOf(page, "Journey")).y < before.y - 200);
  await press(page, "Journey");
  assert.ok((await placeOf(page, /^Level 1,/)).y > 100);
});

test("a screen reader finds the buttons and presses them", async (t) => {
  const page = await visit(t, "", PHONE);
  await page.getByRole("button", { name: "Custom" }).dispatchEvent("click");
  await widget(page, "Columns").waitFor();
  await page.getByRole("button", { name: "Play" }).dispatchEvent("click");
  await hears(page, "You are at");
});
