// What the end-to-end tests share: a built site, served on loopback, and Chromium to visit it.
//
//   test("it starts", async (t) => {
//     const page = await visit(t, "#tape=wampus", { device: PHONE });
//   });
//
// ATOM_SITE is the site's folder, ATOM the desktop program, and CHROMIUM the browser if it is not on PATH.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { serve } from "../builder/serve.js";
import { launchChromium } from "./chromium.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = path.resolve(process.env.ATOM_SITE ?? path.join(ROOT, "target/site"));
export const ATOM = path.resolve(process.env.ATOM ?? path.join(ROOT, "target/debug/atom"));

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

/** Only a test that fails waits so long. */
const PATIENCE_MS = 60_000;

assert(fs.existsSync(path.join(SITE, "index.html")), `first run: cargo run --example build-web -- ${SITE}`);
const [browser, server] = await Promise.all([launchChromium(), serve(SITE)]);
after(() => Promise.all([browser.close(), server.stop()]));

export const SITE_URL = server.url;

/**
 * A browser with nothing stored, which lasts as long as the test. The test fails if a page throws, or asks for anything
 * outside `home`. Other options are those of Playwright's `newContext`.
 */
export async function newContext(t, { device = DESKTOP, home = SITE_URL, ...options } = {}) {
  const context = await browser.newContext({ ...device, baseURL: home, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack ?? String(error.error())));
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(home) && !/^(data|blob):/.test(url)) faults.push(`a request for ${url}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

/** A tab of a new browser, at this link. Another tab of the same browser is `openTab(page.context())`. */
export async function visit(t, link = "", options = {}) {
  return openTab(await newContext(t, options), link);
}

export async function openTab(context, link = "") {
  const page = await context.newPage();
  await page.goto(link || "./");
  return page;
}

/** The name and the bytes of the file that `act` makes the page download. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
}

/** Tries until `attempt` gives true, where Playwright has no wait of its own. */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await attempt())) assert(Date.now() < deadline, `this never came true: ${attempt}`);
}

/** An empty folder that lasts as long as the test. */
export function scratchFolder(t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "atom-web-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}
