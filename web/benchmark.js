// Measures a built site against its targets, and fails if it misses one. docs/speed.md has the figures.
//
//   node web/benchmark.js DIR            its size
//   node web/benchmark.js DIR ATOM       also its start and its speed, beside that release build of the program

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { serve } from "./builder/serve.js";
import { launchChromium } from "./tests/chromium.js";

const MOST_KB = 1000;
const MOST_START_MS = 1000;
const LEAST_PART_OF_NATIVE = 0.5;

const STARTS = 9;
const WORKLOADS = ["idle", "basic", "graphics", "game", "via", "sid", "disc"];
/** Emulated seconds in each round of a workload. */
const SECONDS = 20;
/** The best turn of each counts, since other work on the host can only slow one down. */
const TURNS = 5;

const [site, atom] = process.argv.slice(2);

function report(figure, isMet) {
  console.log(isMet ? figure : `${figure}  MISSED`);
  if (!isMet) process.exitCode = 1;
}

function measureSize() {
  const files = fs.readdirSync(site, { recursive: true }).map((name) => path.join(site, name));
  const sizes = files
    .filter((file) => fs.statSync(file).isFile())
    .map((file) => gzipSync(fs.readFileSync(file)).length);
  const kilobytes = Math.ceil(sizes.reduce((sum, size) => sum + size) / 1000);
  report(`the whole site, gzipped: ${kilobytes} KB`, kilobytes <= MOST_KB);
}

/** Runs in the page. The screen's text is set with its picture, which has been drawn by the next refresh. */
function watchForTitle() {
  window.timeOfTitle = new Promise((resolve) => {
    new MutationObserver(() => {
      const hasTitle = /HUNT THE WAMPUS/.test(document.getElementById("screen-text")?.textContent);
      if (hasTitle) requestAnimationFrame(() => resolve(performance.now()));
    }).observe(document, { subtree: true, childList: true });
  });
}

/** Each start is a first visit, with nothing in the cache. */
async function measureStart(browser, url) {
  const times = [];
  for (let start = 0; start < STARTS; start++) {
    const page = await browser.newPage();
    await page.addInitScript(watchForTitle);
    await page.goto(`${url}#tape=wampus`, { waitUntil: "commit" });
    times.push(Math.round(await page.evaluate(() => window.timeOfTitle)));
    await page.close();
  }
  const median = times.sort((one, other) => one - other)[(STARTS - 1) / 2];
  report(`from the link to the title of Wampus: ${median} ms (${times[0]} to ${times.at(-1)})`, median < MOST_START_MS);
}

/** Both run src/frontend/bench, in turns, so that they meet the same load on the host. */
async function measureSpeed(browser) {
  const page = await browser.newPage();
  const generated = (name) => fs.readFileSync(new URL(`generated/${name}`, import.meta.url), "base64");
  const packed = fs.readdirSync(path.join(site, "assets")).find((name) => name.endsWith(".xz"));
  const isSameBuild = fs.readFileSync(path.join(site, "assets", packed), "base64") === generated("atom.wasm.xz");
  assert(isSameBuild, `another emulator has been built since ${site} was`);
  await page.evaluate(async ([bindings, wasm]) => {
    globalThis.atom = await import(`data:text/javascript;base64,${bindings}`);
    await globalThis.atom.default({ module_or_path: `data:application/wasm;base64,${wasm}` });
  }, ["atom.js", "atom_bg.wasm"].map(generated));
  for (const name of WORKLOADS) {
    let [native, own] = [0, 0];
    for (let turn = 0; turn < TURNS; turn++) {
      const flags = ["--json", "--seconds", String(SECONDS)];
      native = Math.max(native, JSON.parse(execFileSync(atom, ["bench", name, ...flags]))[name]);
      own = Math.max(own, await page.evaluate((both) => globalThis.atom.megahertz(...both), [name, SECONDS]));
    }
    const figures = `${own.toFixed(0)} MHz, ${((100 * own) / native).toFixed(0)}% of ${native.toFixed(0)}`;
    report(`${name}: ${figures}`, own >= LEAST_PART_OF_NATIVE * native);
  }
}

if (!site) {
  console.error("usage: node web/benchmark.js DIR [ATOM]");
  process.exit(2);
}
measureSize();
if (atom) {
  const [browser, server] = await Promise.all([launchChromium(), serve(site)]);
  try {
    await measureStart(browser, server.url);
    await measureSpeed(browser);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
