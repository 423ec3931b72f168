// Neovim with the set-up that users copy, worked by its own keys.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

import { ROOT, scratchFolder, start } from "./rig.js";

const PROGRAM = "1 FOR 1=1 TO 3\n2 GOSUB 7\n3 NEXT I\n4 GOSUB 7;END\n7 PRINT I;RETURN\n";

test("Neovim marks, repairs, explains, follows, completes and renumbers", async (t) => {
  const setUp = readFileSync(join(ROOT, "editors/neovim/atom.lua"));
  const folder = scratchFolder({ ".config/nvim/after/plugin/atom.lua": setUp, "loop.bas": PROGRAM });
  const socket = join(folder, "socket");
  start(t, "nvim", ["--headless", "-n", "--listen", socket, "loop.bas"], folder);

  const remote = (...args) => promisify(execFile)("nvim", ["--clean", "--headless", "--server", socket, ...args]);
  const type = (keys) => remote("--remote-send", keys);
  /** Waits until an expression of Vim's, written as JSON, matches. */
  const expect = async (expression, pattern) => {
    let value = "";
    for (const deadline = Date.now() + 30_000; !pattern.test(value) && Date.now() < deadline; await sleep(50)) {
      value = await remote("--remote-expr", `json_encode(${expression})`).then(({ stdout }) => stdout, String);
    }
    assert.match(value, pattern);
  };
  /** Takes the code action that has this in its title, where Neovim would ask which. */
  const act = (title) =>
    type(`:lua vim.lsp.buf.code_action({apply=true, filter=function(it) return it.title:find("${title}") end})<CR>`);
  const marks = "map(v:lua.vim.diagnostic.get(), '[v:val.lnum, v:val.col, v:val.source]')";

  await expect(marks, /^\[\[0, 6, "atom"\]\]$/);
  await type("]d");
  await act("I");
  await expect(marks, /^\[\]$/);
  await expect("getline(1)", /1 FOR I=1 TO 3/);

  await type("2G$<C-]>");
  await expect("line('.')", /^5$/);
  await type("0fPK");
  await expect("getbufline(winbufnr(winnr('$')), 1, '$')", /PRINT items/);
  await type("2G$grr");
  await expect("map(getqflist(), 'v:val.lnum')", /2, 4/);

  await type(":cclose<CR>Go8 GOS<C-x><C-o>");
  await expect("getline('$')", /8 GOSUB/);
  await type("<Esc>dd");
  await act("Renumber");
  await expect("getline(1, '$')", /"20 GOSUB 50", .*"50 PRINT I;RETURN"\]/);
});
