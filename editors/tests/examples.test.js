// The example projects, built and launched as their .vscode folders say.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Client } from "./debug-client.js";
import { ROOT } from "./rig.js";

/** Runs with these keys, to the line of a file that has this text. Gives the names in the stack. */
async function runTo(t, project, keys, file, text) {
  const client = new Client(t);
  cpSync(join(ROOT, "examples", project), client.folder, {
    recursive: true,
    filter: (path) => !path.endsWith("build"),
  });
  const read = (name) => readFileSync(join(client.folder, name), "utf8");
  const [launch] = JSON.parse(read(".vscode/launch.json")).configurations;
  const task = JSON.parse(read(".vscode/tasks.json")).tasks.find(({ label }) => label === launch.preLaunchTask);
  execSync(task.command, { cwd: client.folder });

  const row =
    read(file)
      .split("\n")
      .findIndex((line) => line.includes(text)) + 1;
  const stop = await client.open({ ...launch, args: [...(launch.args ?? []), ...keys] }, () =>
    client.breakAt(file, row),
  );
  assert.deepEqual([stop.frames[0].source.path, stop.frames[0].line], [join(client.folder, file), row]);
  return [client, stop.frames.map((frame) => frame.name)];
}

test("the game", async (t) => {
  const [client, names] = await runTo(t, "game", [], "src/apples.s", "ldx #8");
  assert.deepEqual(names.slice(0, 3), ["random", "await_player", "start"]);
  assert.equal((await client.variables("Labels")).seed, "257 (#101)");
});

test("the utility ROM", async (t) => {
  const [client, names] = await runTo(t, "utility-rom", ["--type", "BEEP 9,2;A=1\\n"], "src/statements.s", "sta pitch");
  assert.deepEqual([...names.slice(0, 2), names.at(-1)], ["tone", "beep", "the typed line"]);
  assert.equal(await client.value("a*10+x"), "92 (#5C)");
  assert.match(await client.walk("stepOut next"), /^statements.s:\d+ the typed line$/);
});
