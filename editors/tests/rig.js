// Scratch folders and processes that last as long as one test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
/** The program as `cargo test` has built it comes first. */
export const PATH = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug") + delimiter + process.env.PATH;

const SCRATCH = realpathSync(mkdtempSync(join(tmpdir(), "atom-editors-")));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

export function scratchFolder(files) {
  const folder = mkdtempSync(join(SCRATCH, "test-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Starts a program in a folder, which is also its home. */
export function start(test, program, args, folder, environment = {}) {
  const env = { PATH, HOME: folder, ...environment };
  const child = spawn(program, args, {
    cwd: folder,
    env,
    stdio: ["pipe", "pipe", program === "atom" ? "inherit" : "ignore"],
  });
  child.exited = once(child, "exit");
  test.after(() => (child.kill(), child.exited));
  return child;
}
