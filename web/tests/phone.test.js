// A touch screen, upright and sideways.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drop, screenShows } from "./page.js";
import { PHONE, PHONE_SIDEWAYS, visit } from "./rig.js";
import { editorHas, linkTo, tool } from "./writing.js";
import { sample } from "./samples.js";

/** Gives a function that puts a finger on each of these places, and lifts any others. */
async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  let count = 0;
  return async (...points) => {
    const type = points.length === 0 ? "touchEnd" : points.length > count ? "touchStart" : "touchMove";
    count = points.length;
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((at, id) => ({ ...at, id })) });
  };
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Waits until just these of the Atom's keys are down. */
const keysDown = (page, keys) =>
  page.waitForFunction(
    (keys) => [...document.querySelectorAll("#keyboard .held")].map((key) => key.dataset.key).join() === keys,
    keys,
  );

/** The picture and each button lie wholly on the screen, and none covers another. */
async function assertAllInView(page) {
  const faults = await page.evaluate(() =>
    [...document.querySelectorAll("#picture, #bar :is(a, button), .pad button, #keyboard button")]
      .filter((each) => each.checkVisibility())
      .filter((each) => {
        const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
        const isOnTop = each.contains(document.elementFromPoint(left + width / 2, top + height / 2));
        const least = each.id === "picture" ? 240 : 24;
        return (
          !isOnTop ||
          left < 0 ||
          top < 0 ||
          right > innerWidth ||
          bottom > innerHeight ||
          Math.min(width, height) < least
        );
      })
      .map((each) => each.ariaLabel),
  );
  assert.deepEqual(faults, []);
}

for (const [way, device] of Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS })) {
  test(`${way}, a game has its own buttons, for two thumbs, and nothing scrolls or zooms`, async (t) => {
    const page = await visit(t, "", { device });
    await page.locator(".card .drawn").first().waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
    await page.getByRole("link", { name: "Moon Lander" }).tap();
    await screenShows(page, "RETURN");
    const buttons = await page.locator(".pad button").evaluateAll((all) => all.map((each) => each.ariaLabel));
    assert.deepEqual(buttons, [
      "up, U, thrust up",
      "left, R, thrust left",
      "right, F, thrust right",
      "U, thrust up",
      "RETURN, start, or go again",
    ]);
    await assertAllInView(page);

    const touch = await fingersOn(page);
    const [left, right, fire] = await Promise.all(
      ["left", "right", "fire"].map((name) => middleOf(page.locator(`[name=${name}]`))),
    );
    await touch(left);
    await touch(left, fire);
    await keysDown(page, "R,U");
    await touch(right, fire);
    await keysDown(page, "U,F");
    await touch();
    await keysDown(page, "");

    const { x, y } = await middleOf(page.locator("#picture"));
    for (const reach of [10, 40, 80, 110]) await touch({ x: x - reach, y }, { x: x + reach, y: y - reach });
    await touch();
    for (const reach of [0, 40, 80, 110]) await touch({ x, y: y - reach });
    await touch();
    assert.deepEqual(await page.evaluate(() => [visualViewport.scale, visualViewport.pageTop, scrollY]), [1, 0, 0]);
  });

  test(`${way}, the Atom's keyboard is there to type on, and comes on request in a game`, async (t) => {
    const page = await visit(t, "#basic", { device });
    await screenShows(page, ">");
    await assertAllInView(page);
    for (const name of ["P", ".", "6", "SHIFT", ":", "7", "RETURN"]) {
      await page.locator("#keyboard").getByRole("button", { name, exact: true }).first().tap();
    }
    await screenShows(page, /P\.6\*7\s+42>/);

    await drop(page, sample("tests/media/hello.atm"));
    await page.getByRole("button", { name: "FIRE" }).waitFor();
    await assertAllInView(page);
    await page.getByRole("button", { name: "Show the keyboard" }).tap();
    await page.getByRole("button", { name: "BREAK" }).tap();
    await screenShows(page, /^ACORN ATOM\s+>\s*$/);
  });
}

test("a key that is named under the picture can be tapped", async (t) => {
  const page = await visit(t, "#tape=breakout", { device: PHONE });
  await screenShows(page, "RETURN");
  await page.locator("#hints").getByRole("button", { name: "ESC" }).tap();
  await screenShows(page, ">");
});

test("a shared program can be played at once, and the Atom's keyboard gives way to the editor", async (t) => {
  const text = "// A remark\n10 INPUT A\n20 PRINT A*2\n30 END";
  const link = linkTo("double", text);
  const page = await visit(t, link, { device: PHONE });
  await screenShows(page, /\?\s*$/);
  const keyboard = page.locator("#keyboard");
  for (const name of ["7", "RETURN"]) await keyboard.getByRole("button", { name, exact: true }).tap();
  await screenShows(page, "14>");
  assert.equal(new URL(page.url()).hash, link);

  await page.locator("#edit").tap();
  await editorHas(page, text);
  await keyboard.waitFor({ state: "hidden" });
  await tool(page, "Close the editor").tap();
  await keyboard.waitFor();

  await page.goto(linkTo("faulty", "10 END\n99999 END"));
  await tool(page, "1 error").waitFor();
});

test("sideways, the buttons that have no arrow are explained, and none is there twice", async (t) => {
  const page = await visit(t, "#tape=wampus", { device: PHONE_SIDEWAYS });
  await page.locator("#hints").getByText("shoot").waitFor();
  assert.deepEqual(await page.locator("#triggers button").allTextContents(), ["RETURN", "S"]);
});
