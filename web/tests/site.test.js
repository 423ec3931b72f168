import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./rig.js";

test("the page loads the emulator", async (t) => {
  const page = await visit(t);
  await page.evaluate(() => navigator.serviceWorker.ready);
  assert.match(await page.title(), /Atom/);
});
