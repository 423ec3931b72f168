// The shelf, its links, and the files that a user opens.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  atPrompt,
  count,
  COUNTER,
  countPasses,
  chooseInMenu,
  dismissProblem,
  drop,
  noticeSays,
  openFiles,
  runListing,
  screenShows,
  screenText,
  takeDisplay,
} from "./page.js";
import { downloaded, ROOT, visit } from "./rig.js";
import { chunksOf, helloAiff, ownRoms, sample, twoPrograms } from "./samples.js";

const titles = (page) => page.locator("#cards .grid .card strong").allTextContents();

async function switchOn(page) {
  await chooseInMenu(page, "Atom", "Switch off and on");
  await screenShows(page, /^ACORN ATOM\s+>\s*$/);
}

test("the shelf has every tape with its picture, and searches them", async (t) => {
  const page = await visit(t);
  const picture = page.locator(".card .drawn").first();
  const colours = await picture.evaluate(
    (canvas) => new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 272, 204).data.buffer)).size,
  );
  assert(colours >= 4, `${colours} colours`);
  const tapes = fs.readdirSync(path.join(ROOT, "tapes")).filter((name) => name.endsWith(".atm"));
  const links = await page.locator("a.card").evaluateAll((all) => all.map((link) => `${link.hash.slice(6)}.atm`));
  assert.deepEqual(links.sort(), tapes.sort());

  await page.keyboard.type("brekout");
  assert.equal((await titles(page))[0], "Breakout");
  await page.getByRole("searchbox").fill("<b>zzqq");
  assert.equal(await page.locator("#cards").textContent(), "Nothing here is like “<b>zzqq”.");
  await page.getByRole("searchbox").fill("lesson1");
  await page.keyboard.press("Enter");
  await screenShows(page, "WHAT IS YOUR NAME");
  assert.match(page.url(), /#tape=lesson1$/);
  assert.match(await page.title(), /Hello.* – Acorn Atom/i);
});

test("Back returns to the shelf, and Forward and a reload go on with the same machine", async (t) => {
  const page = await visit(t);
  await page.locator('a[href="#tape=lesson1"]').click();
  await screenShows(page, "YOUR NAME");
  await page.keyboard.type("ada");
  await screenShows(page, "ADA");
  await page.goBack();
  await page.getByRole("button", { name: /^Resume/ }).waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.hash), "#tape=lesson1");
  await page.goForward();
  await page.keyboard.press("Enter");
  await screenShows(page, "WELCOME, ADA");
  await page.waitForFunction(() => history.state.session);
  await page.reload();
  await screenShows(page, "ADA");

  await page.getByRole("button", { name: "Run the file again" }).click();
  await screenShows(page, /NAME\?\s*$/);
  await openFiles(page);
  await page.getByRole("button", { name: "Open lesson1-001.atomstate" }).click();
  await screenShows(page, "ADA");
  assert.match(page.url(), /#tape=lesson1$/);
});

test("a reload in the middle of a game goes on with it", async (t) => {
  const page = await atPrompt(t);
  await runListing(page, COUNTER);
  await page.keyboard.press("Space");
  await countPasses(page, 60);
  await page.reload();
  await screenShows(page, /\d\./);
  assert((await count(page)) > 60);
});

test("a link starts its tape, and a bad one gets its cause as text", async (t) => {
  const page = await visit(t, "#tape=WAMPUS");
  await page.getByRole("heading", { name: "Hunt the Wampus" }).waitFor();
  for (const [link, cause] of [
    ["#tape=wampis", 'there is no tape called "wampis"; did you mean wampus?'],
    ["#tape=<img src=x>", 'there is no tape called "<img src=x>"'],
    [`#tape=${"q".repeat(100_000)}`, `there is no tape called "${"q".repeat(40)}"`],
    ["#%E0%A4%A=1", /^the page has nothing called "/],
    ["#constructor", 'the page has nothing called "constructor"'],
  ]) {
    await page.evaluate((link) => (location.hash = link), link);
    assert[cause instanceof RegExp ? "match" : "equal"](await dismissProblem(page), cause);
    assert(await page.getByRole("searchbox").isVisible());
  }
});

test("a dropped file of each format runs", async (t) => {
  const page = await atPrompt(t);
  const formats = ["atm", "bas", "uef", "csw", "wav", "flac", "mp3", "ogg", "m4a", "aac"];
  const files = formats.map((format) => sample(`tests/media/hello.${format}`));
  const packed = { name: "hello.mp3.gz", bytes: gzipSync(sample("tests/media/hello.mp3").bytes) };
  for (const file of [...files, helloAiff(), packed]) {
    await drop(page, file);
    await screenShows(page, "HELLO FROM TAPE");
    await page.keyboard.press("F12");
    await screenShows(page, /^ACORN ATOM\s+>\s*$/);
  }
  await drop(page, sample("tests/media/CODE.inf"), sample("tests/media/CODE"));
  await page.getByRole("heading", { name: "CODE" }).waitFor();
  await drop(page, sample("tests/data/states/format-1/jammed.atomstate"));
  await noticeSays(page, "press BREAK, or rewind");
});

test("a compressed recording's length has a limit, and its signal is kept for a state", async (t) => {
  const page = await atPrompt(t);
  const long = sample("tests/media/hello.flac");
  // The count of samples in its header, at 11,025 a second.
  long.bytes.writeUInt32BE(51 * 60 * 11_025, 22);
  await drop(page, long);
  assert.match(await dismissProblem(page), /^hello.flac: too long: the limit here .* is 50 minutes/);
  long.bytes.writeUInt32BE(0, 22);
  await drop(page, long);
  assert.match(await dismissProblem(page), /^hello.flac: it does not say how long it is/);
  await drop(page, sample("tests/media/opus.ogg"));
  await noticeSays(page, "opus.ogg: no Atom files or data can be heard");

  await drop(page, sample("tests/media/hello.flac"));
  await screenShows(page, "HELLO FROM TAPE");
  const { bytes } = await downloaded(page, () => chooseInMenu(page, "States", "Save to a file…"));
  const chunks = chunksOf(bytes);
  assert(chunks.subarray(chunks.indexOf("SGNL")).length > 1000);
});

test("many recordings are one tape, and a slow file does not replace one that was opened after it", async (t) => {
  const page = await atPrompt(t);
  const { bytes } = sample("tests/media/hello.mp3");
  const copy = (_, index) => ({ name: `${index}.mp3`, bytes: Buffer.concat([bytes, Buffer.alloc(index)]) });
  await drop(page, ...Array.from({ length: 10 }, copy));
  await screenShows(page, "HELLO FROM TAPE");
  const { bytes: state } = await downloaded(page, () => chooseInMenu(page, "States", "Save to a file…"));
  assert.equal(chunksOf(state).toString("latin1").match(/FILE/g).length, 10);

  await page.evaluate(() => {
    OfflineAudioContext.prototype.decodeAudioData = () => new Promise((_, reject) => (window.giveUp = reject));
  });
  await drop(page, sample("tests/media/hello.ogg"));
  await page.waitForFunction(() => window.giveUp);
  await runListing(page, COUNTER);
  await countPasses(page, 1);
  await page.evaluate(() => window.giveUp());
  await countPasses(page, (await count(page)) + 10);
  assert.equal(await page.getByRole("alertdialog").count(), 0);
});

test("a listing reads the same in each encoding, and its warnings go when another file comes", async (t) => {
  const page = await atPrompt(t);
  const text = "10 PRINT \u201cQUOTED\u201d;END\r\n";
  const windows = Buffer.from("10 PRINT \x93QUOTED\x94;END\r\n", "latin1");
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const [name, bytes] of Object.entries({
    utf8: text,
    windows,
    little: utf16,
    big: Buffer.from(utf16).swap16(),
  })) {
    await drop(page, { name: `${name}.bas`, bytes });
    await page.getByRole("heading", { name }).waitFor();
    await screenShows(page, "QUOTED>");
    await noticeSays(page, `${name}.bas: warning`);
  }
  const refresh = await takeDisplay(page);
  await drop(page, sample("tests/media/hello.atm"));
  await page.getByRole("heading", { name: "hello" }).waitFor();
  await refresh(0.1);
  assert.equal(await page.locator("#notice").textContent(), "");
});

test("after a reload, a changed built-in program is still the changed one, and a file that has gone is explained", async (t) => {
  const page = await atPrompt(t);
  await drop(page, { name: "breakout.bas", bytes: '10 PRINT "CHANGED";INPUT A;END' });
  await screenShows(page, "CHANGED?");
  await page.reload();
  await noticeSays(page, "open its file again");

  await drop(page, { name: "breakout.bas", bytes: '10 PRINT "CHANGED";INPUT A;END' });
  await screenShows(page, "CHANGED?");
  await page.keyboard.press("x");
  await page.waitForFunction(() => history.state.session);
  await page.reload();
  await page.getByRole("link", { name: "Edit" }).click();
  await page.locator(".cm-line", { hasText: "CHANGED" }).waitFor();
});

test("picked files are one tape, on which a program finds its further part", async (t) => {
  const page = await visit(t);
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a file" }).click();
  const { name, bytes } = sample("tests/media/code.atm");
  const loader = Buffer.from('10 *LOAD "CODE" 3C00\n20 PRINT "LOADED"\'\n30 END\n');
  const mimeType = "application/octet-stream";
  await (
    await chooser
  ).setFiles([
    { name: "<i>loader.bas", mimeType, buffer: loader },
    { name, mimeType, buffer: bytes },
  ]);
  await screenShows(page, "LOADED");
  assert.match(await page.locator("#title").textContent(), /loader/i);
  assert.equal(await page.locator("#title *").count(), 0);
});

test("a tape, a zip or a disc of several programs is a page of the shelf", async (t) => {
  const page = await visit(t);
  for (const name of ["side.uef", "all.zip", "games.dsk"]) {
    await drop(page, twoPrograms(t, name));
    await page.getByRole("heading", { name }).waitFor();
    assert.deepEqual((await titles(page)).map((title) => title.toUpperCase()).sort(), ["FIRST", "SECOND"]);
    await page.locator(".card .drawn").nth(1).waitFor();
    for (const word of ["SECOND", "FIRST"]) {
      await page.getByRole("button", { name: word }).click();
      await screenShows(page, `THE ${word} RUNS`);
      await page.goBack();
    }
  }
  await page.getByRole("button", { name: "BASIC", exact: true }).click();
  await screenShows(page, /SECOND.*>\s*$/s);
  await page.keyboard.type('*save "third" 2900 2a00\n');
  await noticeSays(page, "Saved discs/games-001.dsk");

  // The disc's page has what was saved, and what starts from it goes on with the same copy.
  await page.getByRole("button", { name: "Run the file again" }).click();
  await screenShows(page, /\*CAT.*THIRD.*>\s*$/s);
  await page.goBack();
  await page.getByRole("button", { name: "THIRD" }).waitFor();
  await page.getByRole("button", { name: "BASIC", exact: true }).click();
  await page.getByRole("heading", { name: "games", exact: true }).waitFor();
  await page.keyboard.type("\nprint 6*7\n");
  await screenShows(page, "42>");

  // A copy that has been deleted is made again.
  await openFiles(page);
  await page.getByRole("button", { name: "Delete games-001.dsk", exact: true }).click();
  await page.getByRole("button", { name: "Delete it" }).click();
  await page.locator("#files").getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: "Run the file again" }).click();
  await screenShows(page, /\*CAT.*THIRD.*>\s*$/s);
  await page.keyboard.type("\n");

  // After a reload the disc is still the stored one, and is still written.
  await page.waitForFunction(() => history.state.session);
  await page.reload();
  await screenShows(page, "SECOND");
  await page.keyboard.type('\n*save "fourth" 2900 2a00\n');
  await noticeSays(page, "Saved discs/games-001.dsk");
});

test("a bad file gets its cause, and the machine goes on as it was", async (t) => {
  const page = await atPrompt(t);
  await page.keyboard.type("a=42\n");
  const state = sample("tests/data/states/format-2/typing.atomstate");
  const bad = [
    { name: "empty.atm", bytes: "" },
    { name: "<b>noise.uef", bytes: "UEF File!\0" },
    { name: "cut.atomstate", bytes: state.bytes.subarray(0, 200) },
    { name: "big.rom", bytes: Buffer.alloc(5000) },
  ];
  // The second time, the browser's answer is known already.
  const absurd = sample("tests/media/overflow/codebook.ogg");
  for (const file of [...bad, absurd, absurd, { name: "noise.bin", bytes: [1, 0, 0xff] }]) {
    await drop(page, file);
    const cause = await dismissProblem(page);
    assert(cause.startsWith(`${file.name}: `) && !cause.includes("--"), cause);
  }
  await page.evaluate(() => {
    const file = Object.defineProperty(new File([], "huge.wav"), "size", { value: 2 ** 30 });
    const dataTransfer = { types: ["Files"], files: [file] };
    dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
  });
  assert.equal(await dismissProblem(page), "huge.wav: too large: the limit here is 256 MiB");
  await page.keyboard.type("print a\n");
  await screenShows(page, "      42>");
  await drop(page, sample("tests/media/hello.ogg"));
  await screenShows(page, "HELLO FROM TAPE");
});

test("the owner's ROMs are fitted, outlast a reload and can be switched off", async (t) => {
  const page = await atPrompt(t);
  const roms = ownRoms();
  await drop(page, roms[0]);
  assert.match(await dismissProblem(page), /akernel.rom: no such file/);
  await drop(page, ...roms);
  await screenShows(page, "OWNED ATOM");
  await drop(page, { name: "tools.rom", bytes: [0x12, 0x34] });
  await noticeSays(page, "Fitted tools.rom");

  await page.reload();
  await screenShows(page, "OWNED ATOM");
  await page.keyboard.type("print ?#a001\n");
  await screenShows(page, "52>");
  await chooseInMenu(page, "Machine", "Your own firmware");
  await switchOn(page);
  assert.doesNotMatch(await screenText(page), /OWNED/);
});

test("the page says that it is reading a large file before it stands still", async (t) => {
  const page = await atPrompt(t);
  const refresh = await takeDisplay(page);
  const { name, bytes } = sample("tests/media/hello.wav");
  await drop(page, { name, bytes: Buffer.concat([bytes, Buffer.alloc(1 << 20)]) });
  const sign = page.getByRole("dialog", { name: "Reading hello.wav" });
  await sign.waitFor();
  await refresh(1, 1);
  await sign.waitFor({ state: "detached" });
  assert.equal(await page.locator("#title").textContent(), "hello");
});
