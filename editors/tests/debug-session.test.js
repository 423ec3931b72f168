import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Client } from "./debug-client.js";
import { start } from "./rig.js";

const FILES = { "one.bas": "10 PRINT 6*7'\n20 END\n" };

test("a malformed message gets an error, and the next is answered", async (t) => {
  const client = new Client(t, FILES);
  await client.open({ program: "one.bas", stopOnEntry: true });
  let replies = "";
  client.adapter.stdout.on("data", (data) => (replies += data));
  for (const body of ["{", "[]", '{"seq":900}'])
    client.adapter.stdin.write(`Content-Length: ${body.length}\r\n\r\n${body}`);
  client.adapter.stdin.write("Content-Length: many\r\n\r\n{}");
  await assert.rejects(client.ask("nonsense"), /nonsense is not supported/);
  assert.equal(replies.match(/"success":false/g).length, 5);
  await assert.rejects(client.ask("variables", { variablesReference: "x" }), /the arguments of variables/);
  await assert.rejects(client.ask("variables", { variablesReference: -9 }), /refers to nothing/);
  assert.equal(await client.value("6*7"), "42 (#2A)");
});

test("a launch that cannot be made says why, and another may follow", async (t) => {
  const client = new Client(t, FILES);
  await assert.rejects(client.ask("stackTrace"), /nothing has been launched/);
  for (const [configuration, cause] of [
    [{ program: "none.bas", args: ["--headless"] }, /none\.bas/],
    [{ args: ["--headles"] }, /unexpected argument '--headles'/],
    [{ args: "--headless" }, /the arguments of launch/],
    [{ args: ["--headless", "--output", "-"] }, /standard output/],
    [{ args: ["--headless", "--printer", "/dev/stdout"] }, /standard output/],
    [{ cwd: "nowhere" }, /nowhere/],
    [{ program: "one.bas" }, /window/],
  ]) {
    await assert.rejects(client.launchRequest(configuration), cause);
  }
  assert.equal((await client.open({ program: "one.bas", stopOnEntry: true })).at, "one.bas:1");
});

test("a run without debugging passes breakpoints, and ends with the program", async (t) => {
  const client = new Client(t, FILES);
  await client.launchRequest({ program: "one.bas", args: ["--headless"], noDebug: true });
  await client.breakAt("one.bas", 1);
  await Promise.all([client.waitForEvent("terminated"), client.ask("configurationDone")]);
  assert.match(client.output, /^ +42$/m);
});

test("the files of a run are written before a disconnection is answered", async (t) => {
  const client = new Client(t, FILES);
  await client.open({ program: "one.bas", args: ["--screenshot", "last.png"] });
  await client.ask("disconnect");
  assert.ok(existsSync(join(client.folder, "last.png")));
  assert.deepEqual(await client.adapter.exited, [0, null]);
});

test("it runs beside the window, and ends when the editor goes", async (t) => {
  const server = start(t, "Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset"], "/");
  const client = new Client(t, FILES, { DISPLAY: `:${parseInt(await once(server.stdout, "data"))}` });
  await client.launchRequest({ program: "one.bas", args: ["--mute"] });
  await client.breakAt("one.bas", 2);
  assert.equal(await client.walk("configurationDone stepBack restart"), "one.bas:2 one.bas:1 one.bas:2");
  assert.ok(Object.values(await client.variables("Screen")).some((row) => row.trim() === "42"));
  client.adapter.stdin.end();
  assert.deepEqual(await client.adapter.exited, [0, null]);
});
