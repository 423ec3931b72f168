// The keyboard, the clipboard and gamepads, and the page for those who use no mouse or no screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { atPrompt, chooseInMenu, noticeSays, openMenu, runListing, screenShows, screenText } from "./page.js";
import { visit } from "./rig.js";

/** Shows the row of keys that the joystick shares, less the bits of SHIFT and CTRL. */
const JOYSTICK = '10 PRINT $12\n20 DO J=?#B001&31;PRINT $30,J"!";UNTIL 0\n';

/** Sends the events of a keyboard that Playwright lacks. Each key is its `key`, its `code` and any modifiers. */
function typeOn(page, keys) {
  return page.evaluate((keys) => {
    for (const [key, code, modifiers] of keys) {
      for (const type of ["keydown", "keyup"]) {
        const event = new KeyboardEvent(type, { key, code, ...modifiers, bubbles: true, cancelable: true });
        document.activeElement.dispatchEvent(event);
      }
    }
  }, keys);
}

/** Plugs in a gamepad. The function that it gives holds these buttons, and the stick at this place, for two frames. */
async function plugInGamepad(page) {
  await page.evaluate(() => {
    window.pad = { id: "<b>Pad", buttons: [], axes: [0, 0] };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: window.pad }));
  });
  return (buttons, axes = [0, 0]) =>
    page.evaluate(
      async ([buttons, axes]) => {
        window.pad.buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: buttons.includes(number) }));
        window.pad.axes = axes;
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      },
      [buttons, axes],
    );
}

test("typing goes by the character on any layout, however fast", async (t) => {
  const page = await atPrompt(t);
  await page.keyboard.type('print "a*(b+c)=#1;<?>"\'\n');
  await screenShows(page, /^A\*\(B\+C\)=#1;<\?>$/m);

  const french = [
    ["a", "KeyQ"],
    ["m", "Semicolon"],
    [",", "KeyM"],
    ["(", "Digit5"],
    ["1", "Digit1", { shiftKey: true }],
  ];
  const altGr = [
    ["#", "Digit3", { ctrlKey: true, altKey: true }],
    ["@", "Digit0", { modifierAltGraph: true }],
  ];
  const mac = [["[", "Digit5", { altKey: true }]];
  const russian = [
    ["й", "KeyQ"],
    ["ю", "Period"],
    ["7", "Numpad7"],
  ];
  await typeOn(page, [...french, ...altGr, ...mac, ...russian]);
  await screenShows(page, />AM,\(1#@\[Q\.7/);

  // On US International, a quote and then A make a letter that the Atom lacks.
  // Chromium keeps back the release of the Shift that goes with the quote.
  await page.locator("#keys").dispatchEvent("keydown", { key: "Shift", code: "ShiftLeft", shiftKey: true });
  await typeOn(page, [["Dead", "Quote", { shiftKey: true }]]);
  await page.keyboard.insertText("ä");
  await page.keyboard.type("z");
  await screenShows(page, /Q\.7"AZ/);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Shift+KeyB");
  await screenShows(page, /"Ab/);

  await chooseInMenu(page, "Keys", "Layout: after Character");
  await page.keyboard.press("Escape");
  await typeOn(page, [
    ["a", "KeyQ"],
    ["=", "Equal"],
  ]);
  await screenShows(page, /"AbQ:/);
});

test("a listing is pasted, and the screen and the program are copied", async (t) => {
  const page = await atPrompt(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const setClipboard = (text) => page.evaluate((text) => navigator.clipboard.writeText(text), text);
  const copied = async (keys, what) => {
    await page.keyboard.press(keys);
    await noticeSays(page, `Copied the ${what}`);
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await setClipboard("10 PRINT “PASTED”'\r\n20 END\r\n");
  await page.keyboard.press("Control+v");
  await screenShows(page, "20 END");
  await setClipboard("RUN\n");
  await chooseInMenu(page, "Text", "Paste");
  await screenShows(page, /^PASTED$/m);
  assert.match(await copied("Control+Shift+L", "program"), /^ *10 PRINT "PASTED"'\n *20 END\n$/);
  assert.equal(await copied("Control+Shift+C", "screen"), await screenText(page));
});

test("the arrow keys and a gamepad are the joystick, and nothing stays down when the focus goes", async (t) => {
  const page = await atPrompt(t);
  await runListing(page, JOYSTICK);
  await screenShows(page, "31!");
  await page.keyboard.down("ArrowLeft");
  await screenShows(page, "29!");
  await page.keyboard.press("Tab");
  await screenShows(page, "31!");

  // With AltGr, a key that is being held repeats as another. G is in the joystick's row.
  await page.locator("#keys").focus();
  await page.locator("#keys").dispatchEvent("keydown", { key: "g", code: "KeyG" });
  await screenShows(page, "23!");
  await typeOn(page, [["]", "KeyG", { modifierAltGraph: true, repeat: true }]]);
  await screenShows(page, "31!");

  const hold = await plugInGamepad(page);
  await noticeSays(page, "Gamepad: <b>Pad");
  await hold([0], [0.9, 0]);
  await screenShows(page, "22!");
  await hold([12]);
  await screenShows(page, "15!");
});

test("a gamepad works the shelf, a game's own keys and the menu", async (t) => {
  const page = await visit(t);
  await page.locator(".card").first().waitFor();
  const hold = await plugInGamepad(page);
  for (const buttons of [[13], [], [15], [], [0], []]) await hold(buttons);
  await page.getByRole("heading", { name: "Moon Lander" }).waitFor();
  await screenShows(page, "RETURN");
  await hold([9]);
  await screenShows(page, "The screen shows graphics.");
  await hold([14]);
  await page.locator('#hints .held[data-key="R"]').waitFor();
  await hold([8]);
  await page.locator("#menu").waitFor();
  await hold([1]);
  await page.locator("#menu").waitFor({ state: "hidden" });
});

test("the keyboard alone reaches everything, and the focus is always to be seen", async (t) => {
  const page = await visit(t);
  await page.locator(".card").first().waitFor();
  const focused = () =>
    page.evaluate(() => {
      const it = document.activeElement;
      const isMarked =
        it.id === "keys"
          ? getComputedStyle(it.parentElement, "::after").backgroundColor !== "rgba(0, 0, 0, 0)"
          : getComputedStyle(it).outlineStyle !== "none";
      return { name: it.ariaLabel ?? it.querySelector("strong")?.textContent ?? it.textContent, isMarked };
    });
  const pressUntil = async (key, name) => {
    for (let presses = 0; presses < 20; presses++) {
      await page.keyboard.press(key);
      const now = await focused();
      assert(now.isMarked, `${now.name} has the focus, but does not show it`);
      if (now.name === name) return;
    }
    assert.fail(`${key} does not reach ${name}`);
  };
  await pressUntil("Tab", "Breakout");
  await pressUntil("ArrowRight", "Letters");
  await pressUntil("Shift+Tab", "BASIC");
  await page.keyboard.press("Enter");
  await screenShows(page, ">");
  assert.deepEqual(await focused(), { name: "The Atom's keyboard", isMarked: true });

  await pressUntil("Shift+Tab", "Menu");
  await page.keyboard.press("Enter");
  await pressUntil("ArrowDown", "Sound");
  await page.keyboard.press("Enter");
  await pressUntil("Tab", "Volume: after 70%");
  await page.keyboard.press("Enter");
  assert.equal((await focused()).name, "Volume: after 80%");
  await page.keyboard.press("Escape");
  await pressUntil("Tab", "The Atom's keyboard");
  await page.keyboard.type("print 6*7\n");
  await screenShows(page, "42>");
  await page.keyboard.press("F2");
  await page.getByRole("searchbox").waitFor();
});

test("every control has a name, and a screen reader gets the screen and hears each answer", async (t) => {
  const page = await visit(t);
  const assertNamed = async () => {
    const tree = await page.locator("body").ariaSnapshot();
    assert.match(tree, /- button "/);
    assert.doesNotMatch(tree, /- (button|link|switch|textbox|searchbox|img|dialog)(?! ")/);
  };
  await page.locator(".card").first().waitFor();
  await assertNamed();
  await page.goto("#tape=lesson1");
  await page
    .locator("[aria-live=polite]", { hasText: /ACORN ATOM\.\s+WHAT IS YOUR NAME/ })
    .waitFor({ state: "attached" });
  assert.match(await page.getByRole("region", { name: "The text on the screen" }).textContent(), /^HELLO! I AM/);
  await page.keyboard.press("F4");
  await page.getByRole("button", { name: "BREAK" }).waitFor();
  await assertNamed();
  await openMenu(page, "Picture");
  await assertNamed();
});
