// The Print screen on the built site, where slow work shares a thread with the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { frames, press, sees, visit, widget } from "./visitor.js";

const TALL = { viewport: { width: 900, height: 800 } };

async function pagesSaved(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save PDF")]);
  return readFileSync(await download.path(), "latin1").split("/MediaBox").length - 1;
}

test("a long book shows its first page at once, and its saving can be cancelled", async (t) => {
  const page = await visit(t, "", TALL);
  let downloads = 0;
  page.on("download", () => downloads++);
  await press(page, "Print", "Mazes");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("2000\n");
  await sees(page, "Page 1 of 1334");
  await sees(page, "Making the mazes");
  await press(page, "Save PDF", "Cancel");
  await widget(page, "Cancel").waitFor({ state: "detached" });
  assert.equal(downloads, 0);
});

test("a class list is typed and saved, and a name with no font leads to the button", async (t) => {
  const page = await visit(t, "", TALL);
  await press(page, "Print", "A class list", "Names, one on each line");
  await page.keyboard.type("Noah\nLily\n");
  await sees(page, "Page 1 of 2");
  assert.equal(await pagesSaved(page), 2);
  await press(page, "Names, one on each line");
  await frames(page);
  await page.keyboard.insertText("明");
  await sees(page, /U\+660E/);
  await sees(page, "Use a font file…");
});
