// The builder, and a site that it has built: under any path, offline, and from one release to the next.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { serve } from "../builder/serve.js";
import { dismissProblem, openMenu, screenShows } from "./page.js";
import { ATOM, downloaded, newContext, openTab, scratchFolder, SITE, visit } from "./rig.js";

const BUILDER = path.join(path.dirname(ATOM), "examples/build-web");

/** Makes a copy of the site into a later release, as the builder would: its page and its worker differ. */
function release(site, number) {
  const edit = (name, change) =>
    fs.writeFileSync(path.join(site, name), change(fs.readFileSync(path.join(SITE, name), "utf8")));
  edit("index.html", (html) => html.replace("<body", `<body data-release="${number}"`));
  edit("atom-offline.js", (script) => script.replace(/"[0-9a-f]{16}"/, `"${number}"`));
}

/** Waits until `act` has brought the page under another service worker. */
async function changingWorker(page, act) {
  await page.context().addInitScript(() => {
    window.hasNewWorker = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = () => resolve()));
  });
  await act();
  await page.evaluate(() => window.hasNewWorker);
}

test("after one visit the whole site works offline, and it picks up each new release", async (t) => {
  const host = scratchFolder(t);
  const site = path.join(host, "some/path");
  fs.cpSync(SITE, site, { recursive: true });
  let server = await serve(host);
  t.after(() => server.stop());
  const home = `${server.url}some/path/`;
  const page = await visit(t, "assets/", { home });
  await changingWorker(page, () => page.goto("./"));
  await server.stop();

  await page.goto("index.html?from=a-friend#tape=lesson1");
  await screenShows(page, "WHAT IS YOUR NAME");
  await openMenu(page, "Atom");
  const publish = () => page.getByRole("button", { name: "Publish" }).click();
  const { name, bytes } = await downloaded(page, publish);
  assert(name === "lesson1.html" && bytes.includes('id="emulator" rel="preload" href="data:'));
  await page.getByRole("link", { name: "Edit" }).click();
  await page.locator(".cm-content").waitFor();

  server = await serve(host, server.port);
  for (const number of ["2", "3"]) {
    release(site, number);
    await changingWorker(page, () => page.goto("./"));
    assert.equal(await page.getAttribute("body", "data-release"), number);
  }
  await server.stop();
  await page.reload();
  await page.locator('body[data-release="3"][data-view="shelf"]').waitFor();
  assert.deepEqual(await page.evaluate(() => caches.keys()), [`atom ${home} 2`, `atom ${home} 3`]);
});

test("an emulator that arrives damaged is named", async (t) => {
  const context = await newContext(t);
  await context.route("**/*.xz", (route) => route.fulfill({ body: "<h1>Sign in to use this network</h1>" }));
  assert.match(await dismissProblem(await openTab(context)), /^the emulator has not arrived whole/);
});

test("the preview server gives nothing outside its folder, and answers only to loopback's names", async (t) => {
  const folder = scratchFolder(t);
  fs.mkdirSync(path.join(folder, "site"));
  for (const name of ["site/inside.txt", "outside.txt"]) fs.writeFileSync(path.join(folder, name), name);
  const { port, stop } = await serve(path.join(folder, "site"));
  t.after(stop);
  const statusOf = (path, headers) =>
    new Promise((resolve, reject) => {
      const request = http.get({ host: "127.0.0.1", port, path, headers, agent: false });
      request.on("response", (response) => resolve(response.resume().statusCode)).on("error", reject);
    });
  assert.equal(await statusOf("/inside.txt"), 200);
  for (const way of ["/../", "/%2e%2e/", "/..%2f", "/..%5c"]) assert((await statusOf(`${way}outside.txt`)) >= 400, way);
  assert.equal(await statusOf("/inside.txt", { host: "elsewhere.invalid" }), 403);
});

test("the builder says what to install, and replaces nobody's page", (t) => {
  const folder = scratchFolder(t);
  const build = () => spawnSync(path.resolve(BUILDER), [folder], { env: { PATH: folder }, encoding: "utf8" });
  const bare = build();
  assert.equal(bare.status, 1);
  assert.match(bare.stderr, /rustup target add wasm32-unknown-unknown.*Node\.js 20/s);
  fs.writeFileSync(path.join(folder, "index.html"), "mine");
  assert.match(build().stderr, /index\.html is not from an earlier build/);
  assert.equal(fs.readFileSync(path.join(folder, "index.html"), "utf8"), "mine");
});
