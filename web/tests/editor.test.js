// The editor: what it says of a program, and running it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { noticeSays, screenShows } from "./page.js";
import { eventually, PHONE, PHONE_SIDEWAYS, visit } from "./rig.js";
import { editorHas, editorText, replaceText, textBox, tool, writing } from "./writing.js";

const hasFocus = (locator) => locator.evaluate((it) => it === document.activeElement);

test("the editor is fetched when it is wanted, and begins with an example that runs", async (t) => {
  const page = await visit(t, "", { serviceWorkers: "block" });
  const scripts = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map((each) => each.name)
        .join(),
    );
  await page.getByRole("link", { name: "Write", exact: true }).waitFor();
  assert.doesNotMatch(await scripts(), /editor/);
  await page.getByRole("link", { name: "Write", exact: true }).click();
  await tool(page, "Run").click();
  assert.match(await scripts(), /editor/);
  await screenShows(page, "graphics");
  // The marks come after a pause, so one fault is added to show that they have come.
  await textBox(page).press("Control+Home");
  await page.keyboard.insertText("5 PRONT\n");
  await page.locator(".cm-lintRange-error").waitFor();
  assert.deepEqual(await page.locator(".cm-lintRange").allTextContents(), ["PRONT"]);
  await page.goBack();
  await page.getByRole("searchbox").waitFor();
});

test("by the keyboard alone, a program is coloured, completed, marked, mended, renumbered and run", async (t) => {
  const page = await writing(t, "1 ");
  const { keyboard } = page;
  await keyboard.type("FOR 1=1 TO 3;GOSUB 7;NEXT I;END\n7 PRI");
  await page.getByRole("option", { name: /^PRINT/ }).waitFor();
  await keyboard.press("Tab");
  await keyboard.type(' "😀<B>"I*I;RETURN');
  await page.locator(".ink-keyword", { hasText: "RETURN" }).waitFor();
  assert.deepEqual(await page.locator(".ink-string").allTextContents(), ['"😀<B>"']);

  await tool(page, "1 error, 1 warning").waitFor();
  assert.equal(await page.locator(".cm-lintRange-error").textContent(), "1");
  await keyboard.press("Control+Home");
  await keyboard.press("F8");
  await page.locator(".cm-tooltip", { hasText: "Stops with ERROR 111" }).waitFor();
  await keyboard.press("Control+.");
  await tool(page, "1 warning").waitFor();

  await keyboard.press("Control+f");
  await keyboard.type("7;\n");
  await keyboard.press("Escape");
  await keyboard.press("ArrowLeft");
  await keyboard.press("Control+b");
  await keyboard.press("Delete");
  await editorHas(page, '1 FOR I=1 TO 3;GOSUB 7;NEXT I;END\n PRINT "😀<B>"I*I;RETURN');
  await keyboard.press("Control+z");

  await eventually(() => keyboard.press("Shift+Tab").then(() => hasFocus(tool(page, "Renumber"))));
  await keyboard.press("Enter");
  await keyboard.type("100\n");
  await editorHas(page, '100 FOR I=1 TO 3;GOSUB 110;NEXT I;END\n110 PRINT "😀<B>"I*I;RETURN');
  await keyboard.press("Control+Enter");
  await screenShows(page, /<B> +9/);
  await keyboard.type("print 6*7\n");
  await screenShows(page, "42>");
  await keyboard.press("Shift+F2");
  assert(await hasFocus(textBox(page)));
  await keyboard.press("Shift+F2");
  assert(await hasFocus(page.locator("#keys")));
  assert.doesNotMatch(await page.locator("#editor").ariaSnapshot(), /- (button|textbox)(?! ")/);
});

test("the pointer gets help and repairs, and Enter never takes a word that is offered", async (t) => {
  const page = await writing(t, "10 CLEAR 0;PLOT 13,1,1\n20 PRONT 1\n30 END");
  await page.locator(".ink-keyword", { hasText: "PLOT" }).hover();
  await page.locator(".cm-tooltip").getByRole("columnheader", { name: "Invert" }).waitFor();
  assert.equal(await page.locator(".cm-tooltip h3").textContent(), "PLOT k,f,f");
  await page.mouse.move(900, 400);
  await page.locator(".cm-lintRange-error").hover();
  await page.locator(".cm-diagnosticAction").click();
  await editorHas(page, "10 CLEAR 0;PLOT 13,1,1\n20 PRINT 1\n30 END");

  await page.keyboard.press("Control+End");
  await page.keyboard.press("F1");
  await page.getByRole("dialog").getByRole("heading", { name: "END (E.)" }).waitFor();
  await page.keyboard.press("Escape");
  await page.keyboard.type("\n40 RE");
  await page.getByRole("option", { name: /^RETURN/ }).waitFor();
  await page.keyboard.press("Enter");
  assert.match(await editorText(page), /\n40 RE\n$/);
});

test("a run-time error marks its place until the text changes, and what cannot run gets its cause", async (t) => {
  const filler = Array.from({ length: 80 }, (_, row) => `${row + 11} REM\n`).join("");
  const page = await visit(t, "#write");
  await textBox(page).press("Control+a");
  await page.keyboard.insertText(`// é\n10 A=0;PRINT 1;B=1/A\n${filler}100 END`);
  await page.keyboard.press("Control+Enter");
  const line = page.locator(".stopped");
  await line.waitFor();
  assert.equal((await line.locator("mark").allTextContents()).join(""), "B=1/A");
  assert.equal(await line.getAttribute("data-cause"), "ERROR 129 in line 10: division by zero");
  assert(await hasFocus(page.locator("#keys")));
  await page.keyboard.press("Shift+F2");
  await page.keyboard.type("A=2;");
  await page.locator(".cm-line", { hasText: "10 A=0;PRINT 1;A=2;B=1/A" }).waitFor();
  assert.equal(await line.count(), 0);

  // The same stop, twice running, is marked each time.
  await replaceText(page, "10 A=0\n20 PRINT 1/A");
  for (let run = 0; run < 2; run++) {
    await page.keyboard.press("Control+Enter");
    await line.waitFor();
    await textBox(page).press("Control+Home");
    await page.keyboard.press("Enter");
    await line.waitFor({ state: "detached" });
  }

  await replaceText(page, "PRINT 1");
  await tool(page, "Run").click();
  await noticeSays(page, "there is no program yet");
  await replaceText(page, "1 GOTO A\n2 END");
  await tool(page, "Renumber").click();
  await page.keyboard.type("32767\n");
  await page.getByRole("alert").getByText("the last line would be 32777").waitFor();
  await page.getByLabel("Start at").fill("5");
  await page.keyboard.press("Enter");
  await page.getByRole("listitem").getByText("line 5: this is a computed jump").waitFor();
});

for (const [way, device] of Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS })) {
  test(`on a phone held ${way}, a program is mended and run by touch, and all is in view`, async (t) => {
    const page = await writing(t, '10 PRONT "BY TOUCH"\n20 END', { device });
    await tool(page, "1 error").tap();
    await page.locator(".cm-panel .cm-diagnosticAction").tap();
    await tool(page, "No faults found").tap();
    await tool(page, "Run").tap();
    await screenShows(page, "BY TOUCH>");
    const hidden = await page.evaluate(() =>
      [...document.querySelectorAll("#picture, .cm-scroller, #editor > :is(header, footer) :is(button, input)")]
        .filter((each) => {
          const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
          const least = each.matches("button, input") ? 28 : 150;
          return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || Math.min(width, height) < least;
        })
        .map((each) => each.outerHTML.slice(0, 80)),
    );
    assert.deepEqual(hidden, []);
    await tool(page, "Close the editor").tap();
    await textBox(page).waitFor({ state: "hidden" });
    await page.locator("#edit").tap();
    await editorHas(page, '10 PRINT "BY TOUCH"\n20 END');
  });
}

test("if a row keeps the program from running, the cursor goes to it", async (t) => {
  const page = await writing(t, "10 PRONT 1\nPRINT 2\n30 END");
  await tool(page, "Run").click();
  await page.getByText("The program cannot be run").waitFor();
  await page.keyboard.type("20 ");
  await editorHas(page, "10 PRONT 1\n20 PRINT 2\n30 END");
});
