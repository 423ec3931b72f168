// How programs come into the editor and leave it, and that none is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { dismissProblem, noticeSays, openFiles, screenShows } from "./page.js";
import { downloaded, eventually, newContext, openTab, visit } from "./rig.js";
import { converted, sample } from "./samples.js";
import { editorHas, editorText, linkTo, replaceText, textBox, tool, writing } from "./writing.js";

const MINE = '// é <b>\n10 PRINT "MINE"\'\n20 END';

const nameBox = (page) => page.getByRole("textbox", { name: "The program's name" });

/** Waits until the browser has stored this text, as it does within moments. */
async function stored(page, text) {
  const isThere = async (text) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("atom"));
    const files = await result(database.transaction("files").objectStore("files").getAll());
    database.close();
    return files.some(({ bytes }) => new TextDecoder().decode(bytes) === text);
  };
  await eventually(() => page.evaluate(isThere, text));
}

async function drafts(page) {
  await tool(page, "Open").click();
  const rows = await page.getByRole("region", { name: "Your drafts" }).getByRole("button").allTextContents();
  await page.keyboard.press("Escape");
  return rows.map((row) => row.replace("Just now · ", ": ")).sort();
}

test("a draft outlasts a reload, and neither a link nor a built-in program replaces it", async (t) => {
  const page = await writing(t, MINE);
  await nameBox(page).fill("my game");
  await nameBox(page).press("Enter");
  await stored(page, MINE);
  await page.reload();
  await editorHas(page, MINE);
  assert.equal(await nameBox(page).inputValue(), "my game");

  await page.goto(linkTo("my game", '10 PRINT "THEIRS"\n20 END'));
  await screenShows(page, "THEIRS>");
  await replaceText(page, "10 REM CHANGED");
  assert.equal(new URL(page.url()).hash, "#write");
  await tool(page, "Open").click();
  await page.getByRole("button", { name: /^Breakout/ }).click();
  await page.getByRole("heading", { name: "Breakout" }).waitFor();
  assert.deepEqual(await drafts(page), ["my game: // é <b>", "my game: 10 REM CHANGED"]);
  await page.goBack();
  await editorHas(page, "10 REM CHANGED");
  await page.goBack();
  await editorHas(page, MINE);
  await tool(page, "New").click();
  await page.locator(".cm-placeholder").waitFor();
  await textBox(page).press("Control+z");
  assert(await page.locator(".cm-placeholder").isVisible(), "Undo has brought back another draft's text");
  await tool(page, "Open").click();
  await page.getByRole("button", { name: "// é <b>" }).click();
  await editorHas(page, MINE);
});

test("two tabs that change one draft each keep their own", async (t) => {
  const first = await writing(t, "10 REM BOTH");
  await stored(first, "10 REM BOTH");
  const second = await openTab(first.context(), "#write");
  await editorHas(second, "10 REM BOTH");
  await replaceText(first, "10 REM FIRST");
  await eventually(async () => (await drafts(second)).includes("example: 10 REM FIRST"));
  await replaceText(second, "10 REM SECOND");
  await noticeSays(second, "this text is kept as drafts/example-002.bas");
  await stored(second, "10 REM SECOND");
  for (const [page, text] of new Map([
    [first, "10 REM FIRST"],
    [second, "10 REM SECOND"],
  ])) {
    await page.reload();
    await editorHas(page, text);
  }
});

test("of two tabs that save a draft at the same moment, the backup opens in the editor too", async (t) => {
  const context = await newContext(t);
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const [first, second] = [await openTab(context, "#write"), await openTab(context, "#write")];
  await textBox(second).waitFor();
  for (const [page, text] of [
    [first, "// first"],
    [second, "// second"],
  ]) {
    await replaceText(page, text);
    await stored(page, text);
  }
  await second.reload();
  await editorHas(second, "// second");
  await openFiles(second);
  await second.getByRole("button", { name: "Open example-001.bas.1.bak" }).click();
  await editorHas(second, "// first");
});

test("Share gives a link that runs the whole program in another browser", async (t) => {
  const page = await writing(t, MINE, { permissions: ["clipboard-read", "clipboard-write"] });
  await nameBox(page).fill("<i>Mine");
  await tool(page, "Share").click();
  await page.keyboard.press("Enter");
  await page.getByText("Copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(inflateSync(Buffer.from(link.split("#program=1.")[1], "base64url")).toString(), `<i>Mine\n${MINE}`);

  const other = await visit(t, link);
  await screenShows(other, /^MINE$/m);
  await editorHas(other, MINE);
  assert.equal(await other.locator("#title").textContent(), "<i>Mine");

  for (const [bad, cause] of [
    [link.slice(0, -9), /cut short or changed/],
    ["#program=2.AAAA", /a later release/],
    [linkTo("vast", "\n".repeat(50_000_000)), /the limit for a program in a link is 256 KiB/],
    ["#write=brakeout", /did you mean breakout/],
  ]) {
    await other.goto(bad);
    assert.match(await dismissProblem(other), cause);
  }
  await other.goto(linkTo("faulty", "10 END\n99999 END"));
  await noticeSays(other, "line 2: the line number is above 32767");
  await tool(other, "1 error").waitFor();
});

test("the downloads are the files that the desktop makes", async (t) => {
  const page = await writing(t, MINE);
  const download = async (extension) => {
    await tool(page, "Download").click();
    await page.getByText('Type LOAD "EXAMPLE" there').waitFor();
    return downloaded(page, () => page.getByRole("button", { name: extension }).click());
  };
  const listing = await download(".bas");
  assert.deepEqual([listing.name, listing.bytes.toString()], ["example.bas", MINE]);
  for (const extension of [".atm", ".wav"]) {
    const file = await download(extension);
    assert(file.name.endsWith(extension) && file.bytes.equals(converted(t, listing, file.name).bytes), file.name);
  }
});

test("the program that is running opens in the editor, and so does a file", async (t) => {
  const page = await visit(t, "#tape=moonlander");
  await page.getByRole("heading", { name: "Moon Lander" }).waitFor();
  await page.getByRole("link", { name: "Edit" }).click();
  await page.locator(".ink-keyword").first().waitFor();
  assert.equal(await nameBox(page).inputValue(), "moonlander");
  await tool(page, "Run").click();
  await page.getByRole("heading", { name: "moonlander" }).waitFor();
  await screenShows(page, "RETURN");
  await page.locator("#hints", { hasText: "thrust" }).waitFor();

  await page.goto("#basic");
  await screenShows(page, ">");
  await page.keyboard.type("10 print 1\n20 end\nlist\n");
  await screenShows(page, "   20 END");
  await page.keyboard.press("Shift+F2");
  await editorHas(page, "10 PRINT 1\n20 END\n");
  await page.reload();
  await editorHas(page, "10 PRINT 1\n20 END\n");

  const pick = async ({ name, bytes }) => {
    await tool(page, "Open").click();
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("A file…").click()]);
    await picker.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
  };
  await pick({ name: "typed.bas", bytes: Buffer.from("\uFEFF// é\r\n10 END\r\nA=1\r\n20 END", "utf16le") });
  await editorHas(page, "// é\n10 END\nA=1\n20 END");
  await pick(sample("tapes/lesson3.atm"));
  await page.locator(".cm-line", { hasText: "170 END" }).waitFor();
  const lesson = await editorText(page);
  await pick({ name: "<b>.atm", bytes: "nonsense" });
  assert.match(await page.getByRole("alertdialog").textContent(), /<b>\.atm: /);
  assert.equal(await editorText(page), lesson);
  await page.keyboard.press("Escape");

  await textBox(page).evaluate((box) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["10 REM DROPPED"], "dropped.bas"));
    box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await editorHas(page, "10 REM DROPPED");
  assert.deepEqual(await drafts(page), []);
});
