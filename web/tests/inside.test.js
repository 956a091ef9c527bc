// The view from inside, on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hears, PHONE, press, sees, visit } from "./visitor.js";

for (const viewport of [{ width: 390, height: 844 }, { width: 844, height: 390 }]) {
  test(`a finger flies inside a maze on a screen ${viewport.width} wide`, async (t) => {
    const page = await visit(t, "#journey:1", { ...PHONE, viewport, deviceScaleFactor: 1 });
    await hears(page, "You are at");
    // A press just after a game opens is taken for the second half of a double click.
    await page.waitForTimeout(600);
    await press(page, "Inside");
    await hears(page, "You are inside the maze. Open: ahead");
    await sees(page, /^A map of what you have seen/);
    // Leaves make a picture that no flat drawing matches in bytes.
    assert.ok((await page.screenshot()).length > 150_000);
    await press(page, "Fly forward");
    await hears(page, "behind (visited)");
    await press(page, "Turn round");
    await hears(page, "ahead (visited)");
    await press(page, "Above");
    await hears(page, "You see the maze from above.");
  });
}
