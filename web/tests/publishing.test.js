// Publishing: one HTML file, which plays from disk and asks for nothing else.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { atPrompt, drop, noticeSays, openMenu, screenShows, screenText } from "./page.js";
import { downloaded, PHONE, scratchFolder, visit } from "./rig.js";
import { converted, ownRoms, sample, twoPrograms } from "./samples.js";
import { replaceText, tool, writing } from "./writing.js";

async function pressPublish(page) {
  await openMenu(page, "Atom");
  await page.getByRole("button", { name: "Publish" }).click();
}

/** Publishes the page's program, and opens the file in a new browser that has no network. */
async function published(t, page, { press = pressPublish, ...options } = {}) {
  const { name, bytes } = await downloaded(page, () => press(page));
  const file = path.join(scratchFolder(t), name);
  fs.writeFileSync(file, bytes);
  const home = pathToFileURL(file).href;
  return visit(t, home, { home, offline: true, ...options });
}

test("a built-in tape is published with its buttons, and has no way to the shelf", async (t) => {
  const page = await visit(t, "#tape=breakout");
  const copy = await published(t, page, { device: PHONE });
  await screenShows(copy, "FIRE THE RUNNING STAR");
  assert.match(copy.url(), /\/breakout\.html$/);
  const padOf = (page) => page.locator(".pad button").evaluateAll((all) => all.map((each) => each.ariaLabel));
  assert.deepEqual(await padOf(copy), await padOf(page));
  assert(await copy.locator(".pad button:visible").count());
  assert.equal(await copy.getByRole("link").count(), 0);
});

test("a changed program that has a built-in tape's name is published as it is, also once it is resumed", async (t) => {
  const page = await atPrompt(t);
  await drop(page, { name: "breakout.bas", bytes: '10 PRINT "CHANGED";INPUT A;END' });
  await screenShows(page, "CHANGED?");
  await page.keyboard.press("x");
  await page.waitForFunction(() => history.state.session?.includes("breakout"));
  await page.reload();
  await screenShows(page, "CHANGED?X");
  await screenShows(await published(t, page), "CHANGED?");
});

test("a typed program is published, without the owner's ROMs", async (t) => {
  const page = await atPrompt(t);
  await pressPublish(page);
  await page.getByRole("alertdialog").getByText("there is no program").waitFor();
  await drop(page, ...ownRoms());
  await screenShows(page, "OWNED ATOM");
  await page.keyboard.type("1p.6*7;e.\nlist\n");
  await screenShows(page, /LIST.*E\./s);

  const copy = await published(t, page);
  await screenShows(copy, "42>");
  await copy.keyboard.press("F12");
  await screenShows(copy, "ACORN ATOM");
});

test("a title and a program stay text, and the program finds its further part", async (t) => {
  const page = await atPrompt(t);
  const title = '"><B>$&<!--';
  const listing = '10 *LOAD "CODE" 3C00\n20 PRINT "</SCRIPT><B>"\'\n30 END\n';
  await drop(page, { name: `${title}.bas`, bytes: listing }, sample("tests/media/code.atm"));
  await screenShows(page, "</SCRIPT><B>");
  const copy = await published(t, page);
  await screenShows(copy, "</SCRIPT><B>");
  assert.equal(await copy.locator("#title").textContent(), title);
  assert.equal(await copy.locator("b").count(), 0);
});

test("the program that was chosen on a disc or a recording is the one that starts", async (t) => {
  const page = await visit(t);
  for (const name of ["both.dsk", "both.csw"]) {
    await drop(page, twoPrograms(t, name));
    await page.getByRole("button", { name: "SECOND" }).click();
    const copy = await published(t, page);
    await screenShows(copy, "RUNS");
    assert.match(await screenText(copy), /SECOND RUNS/);
    await copy.close();
  }
});

test("a disc is published with what has been saved on it, and keeps what its player saves", async (t) => {
  const page = await atPrompt(t);
  const save = async (page, name) => {
    await screenShows(page, /TAPE\s+>\s*$/);
    await page.keyboard.type(`*save "${name}" 3000 3001\n`);
    await noticeSays(page, "Saved");
  };
  await drop(page, converted(t, sample("tests/media/hello.atm"), "hello.dsk"));
  await save(page, "maker");
  const copy = await published(t, page);
  await save(copy, "player");
  await copy.reload();
  await screenShows(copy, /TAPE\s+>\s*$/);
  await copy.keyboard.type("*cat\n");
  for (const name of ["MAKER", "PLAYER"]) await screenShows(copy, name);
});

test("the editor publishes its text, though that has not been run, and Your files opens its draft", async (t) => {
  const page = await writing(t, "10 PRINT 6*7;END");
  await tool(page, "Download").click();
  const copy = await published(t, page, { press: () => page.getByRole("button", { name: ".html" }).click() });
  await screenShows(copy, "42>");
  await replaceText(page, "10 PRINT 6*7+1;END");
  await screenShows(await published(t, page), "43>");

  await tool(page, "New").click();
  await openMenu(page, "Atom");
  await page.getByRole("button", { name: "Your files" }).click();
  await page.getByRole("button", { name: "Open example-001.bas" }).click();
  await page.locator(".cm-line", { hasText: "6*7" }).waitFor();
});
