// Nothing is lost: reloads, two tabs, storage that fails, and states that go to and from the desktop.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { atPrompt, chooseInMenu, drop, noticeSays, openFiles, screenShows, takeDisplay } from "./page.js";
import { ATOM, downloaded, newContext, openTab, PHONE, scratchFolder, SITE_URL } from "./rig.js";
import { chunksOf } from "./samples.js";

const inFiles = (page, name) => page.locator("#files").getByRole("button", { name, exact: true });

async function tabAtPrompt(context) {
  const page = await openTab(context, "#basic");
  await screenShows(page, ">");
  return page;
}

/** Has the Atom SAVE, as NOTE, a program that prints this word. */
async function saveNote(page, word) {
  await page.keyboard.type(`1p."${word}";e.\nsave"note"\n`);
  await noticeSays(page, /Saved NOTE|storage is full/);
}

const textOf = async (page, name) =>
  (await downloaded(page, () => inFiles(page, `Download ${name}`).click())).bytes.toString("latin1");

/** Runs `use` on the database of this version, in a page of the site's origin that does not run the Atom. */
async function withDatabase(context, version, use) {
  const page = await openTab(context, "assets/");
  const result = await page.evaluate(`new Promise((resolve, reject) => {
    const request = indexedDB.open("atom", ${version});
    request.onupgradeneeded = ({ oldVersion }) => oldVersion || request.result.createObjectStore("files", { keyPath: "id" });
    request.onerror = reject;
    request.onsuccess = () => {
      const transaction = request.result.transaction("files", "readwrite");
      const last = (${use})(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(last.result);
    };
  })`);
  await page.close();
  return result;
}

const storedNames = async (context, version = 1) =>
  (await withDatabase(context, version, (store) => store.getAll())).map(({ name }) => name).sort();

test("saved files, states and settings outlast a reload, and can be listed, downloaded and deleted", async (t) => {
  const page = await atPrompt(t);
  await saveNote(page, "kept");
  await page.keyboard.press("F5");
  await noticeSays(page, "Saved in slot 1");
  await page.keyboard.press("Control+Shift+M");
  // This line is too new for any session but the one that is saved as the page goes.
  await page.keyboard.type("q=7;p.q*6\n");
  await screenShows(page, "42>");
  await page.reload();
  await screenShows(page, "42>");
  await page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
  await page.keyboard.press("F9");
  await noticeSays(page, "Loaded slot 1");

  await openFiles(page);
  const headings = await page.locator("#files h3").allTextContents();
  assert.deepEqual(headings, ["Saved by the Atom", "States", "Sessions", "Settings and ROMs"]);
  assert.equal(await textOf(page, "settings.toml"), "mute = true\n");
  const all = await downloaded(page, () => inFiles(page, "Download all").click());
  for (const name of ["NOTE.atm", "states/basic/slot-1.atomstate"]) assert(all.bytes.includes(name), name);

  await inFiles(page, "Delete settings.toml").press("Enter");
  await page.getByRole("button", { name: "Delete it" }).press("Enter");
  await inFiles(page, "Delete settings.toml").waitFor({ state: "detached" });
  assert(await page.evaluate(() => document.activeElement.closest("#files") !== null));
  await inFiles(page, "Open NOTE.atm").click();
  await screenShows(page, "KEPT>");
  assert(!(await storedNames(page.context())).includes("settings.toml"));
});

test("two tabs keep each other's files, states and settings", async (t) => {
  const context = await newContext(t);
  const [one, two] = await Promise.all([tabAtPrompt(context), tabAtPrompt(context)]);
  await openFiles(two);
  await saveNote(one, "first");
  await one.keyboard.press("Control+Shift+M");
  await one.keyboard.press("F5");
  await inFiles(two, "Open basic/slot-1.atomstate").waitFor();
  await inFiles(two, "Close").click();

  await saveNote(two, "second");
  await two.keyboard.press("F5");
  await chooseInMenu(two, "Picture", "Scan lines");
  await openFiles(two);
  assert.match(await textOf(two, "NOTE.atm"), /SECOND/);
  assert.match(await textOf(two, "NOTE.atm.1.bak"), /FIRST/);
  assert.equal(await textOf(two, "settings.toml"), "mute = true\nscan_lines = true\n");
  await inFiles(two, "Open basic/slot-1.atomstate.1.bak").click();
  await screenShows(two, "FIRST");
});

test("of two tabs that write one name before either hears of the other, the older is kept as a backup", async (t) => {
  const context = await newContext(t);
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const [one, two] = await Promise.all([tabAtPrompt(context), tabAtPrompt(context)]);
  await saveNote(one, "first");
  await saveNote(two, "second");
  await Promise.all([one, two].map((tab) => tab.evaluate(() => document.dispatchEvent(new Event("visibilitychange")))));
  for (const tab of [one, two]) {
    await openFiles(tab);
    assert.match(await textOf(tab, "NOTE.atm.1.bak"), /FIRST/);
    assert.match(await textOf(tab, "NOTE.atm"), /SECOND/);
  }
  const notes = (await storedNames(context)).filter((name) => name.startsWith("NOTE"));
  assert.deepEqual(notes, ["NOTE.atm", "NOTE.atm.1.bak"]);
});

test("full storage is reported, and what it could not take is stored once there is room", async (t) => {
  const context = await newContext(t);
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  const origin = new URL(SITE_URL).origin;
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto("#basic");
  await screenShows(page, ">");
  await saveNote(page, "late");
  await page.keyboard.press("F5");
  await noticeSays(page, "storage is full");
  await openFiles(page);
  await page.locator("#files .warning", { hasText: "storage is full" }).waitFor();
  assert.match(await textOf(page, "NOTE.atm"), /LATE/);

  await tools.send("Storage.overrideQuotaForOrigin", { origin });
  await inFiles(page, "Delete basic/slot-1.atomstate").click();
  await page.getByRole("button", { name: "Delete it" }).click();
  await page.locator("#files .warning").waitFor({ state: "detached" });
  assert.equal((await storedNames(context))[0], "NOTE.atm");
});

test("refused storage is reported, and files can still be made and downloaded", async (t) => {
  const context = await newContext(t, { device: PHONE });
  await context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const page = await tabAtPrompt(context);
  await noticeSays(page, "refuses to store files");
  await page.keyboard.press("F5");
  await openFiles(page);
  assert.match(await textOf(page, "basic/slot-1.atomstate"), /^Atom state/);
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();
});

test("version 1 of the database opens, its names stay text, and a later version is left alone", async (t) => {
  const context = await newContext(t);
  await withDatabase(context, 1, (store) => {
    const bytes = new TextEncoder().encode('10 PRINT "FROM VERSION 1"\n20 END\n');
    return store.put({ id: "1-2-3-4", name: "<img src=x>.bas", bytes, modified: Date.UTC(2001, 5, 15) });
  });
  const page = await openTab(context);
  await page.getByRole("button", { name: "Your files" }).click();
  assert.match(await page.locator("#files li").textContent(), /^<img src=x>\.bas33 bytes · .*2001/);
  await inFiles(page, "Open <img src=x>.bas").click();
  await screenShows(page, "FROM VERSION 1");

  assert.deepEqual(await storedNames(context, 2), ["<img src=x>.bas"]);
  await noticeSays(page, "A later release");
  await page.reload();
  await noticeSays(page, "A later release");
  assert.deepEqual(await storedNames(context, 2), ["<img src=x>.bas"]);
});

/** The cycle at which a state was saved. It is a variable-length number, after the size of the RAM in chunk BORD. */
function cycleOf(state) {
  const chunks = chunksOf(state);
  const bytes = chunks.subarray(chunks.indexOf("BORD") + 10);
  const digits = bytes.subarray(0, bytes.findIndex((byte) => byte < 0x80) + 1);
  return digits.reduceRight((sum, byte) => sum * 0x80 + (byte & 0x7f), 0);
}

test("a state goes on bit for bit, from the desktop in the browser and the reverse", async (t) => {
  const folder = scratchFolder(t);
  const desktop = (...flags) => {
    const files = ["--dir", folder, "--audio", "sound.wav", "--save-state", "end.atomstate"];
    execFileSync(ATOM, ["--headless", ...files, ...flags], { cwd: folder, stdio: "pipe" });
    return fs.readFileSync(path.join(folder, "end.atomstate"));
  };
  const page = await atPrompt(t);
  const refresh = await takeDisplay(page);
  const browser = async () => (await downloaded(page, () => chooseInMenu(page, "States", "Save to a file…"))).bytes;
  const goOnInBoth = async (start) => {
    await refresh(1);
    const end = await browser();
    const seconds = (cycleOf(end) - cycleOf(start)) / 1e6;
    assert(seconds > 0.9, `${seconds} s`);
    fs.writeFileSync(path.join(folder, "start.atomstate"), start);
    assert(desktop("--load-state", "start.atomstate", "--seconds", String(seconds)).equals(end));
  };

  const fromDesktop = desktop("bouncingball", "--seconds", "3.21");
  await drop(page, { name: "ball.atomstate", bytes: fromDesktop });
  await page.getByRole("heading", { name: "ball" }).waitFor();
  assert((await browser()).equals(fromDesktop));
  await goOnInBoth(fromDesktop);

  await page.goto("#tape=patchwork");
  await page.getByRole("heading", { name: "Patchwork" }).waitFor();
  await refresh(3);
  await goOnInBoth(await browser());
});
