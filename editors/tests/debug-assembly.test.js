import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Client } from "./debug-client.js";

const SOURCE = `.macro twice
        jsr count
        jsr count
.endmacro
start:  ldx #0
        twice
        lda #'A'
        jsr $FFF4
        twice
        brk

count:  inc total
        rts
total:  .word 0
table:  .byte 1, 2, 3
EQUAL = $3018
`;

function build(folder, source) {
  writeFileSync(join(folder, "game.s"), source);
  execFileSync("ca65", ["-g", "game.s"], { cwd: folder });
  execFileSync("ld65", "-t none -S 0x3000 -o game.bin --dbgfile game.dbg game.o".split(" "), { cwd: folder });
}

async function open(t, source = SOURCE) {
  const client = new Client(t);
  build(client.folder, source);
  await client.open({ program: "game.bin", args: ["--load-at", "3000"], stopOnEntry: true });
  return client;
}

const rows = (...numbers) => numbers.map((number) => `game.s:${number}`).join(" ");

test("steps go by lines: over a macro, through the firmware, and back", async (t) => {
  const client = await open(t);
  assert.equal(await client.walk("next next stepIn stepIn stepIn stepOut"), rows(6, 7, 8, 9, 12, 10));
  assert.equal(await client.walk("stepBack stepBack stepBack stepBack stepBack stepBack"), rows(13, 12, 13, 12, 9, 8));
  assert.match(await client.walk("stepIn", { granularity: "instruction" }), /^oswrch: /);
  assert.equal(await client.walk("stepOut"), rows(9));
});

test("a step over passes an interrupt, and a step in enters it", async (t) => {
  // The 6522's first timer runs out at once, and the system has pushed A for the handler.
  const start = "lda #<irq|sta $204|lda #>irq|sta $205|lda #$C0|sta $B80E|cli|lda #0|sta $B804|sta $B805";
  const client = await open(t, `${start}|nop|nop|nop|rts|irq: bit $B804|inc $80|pla|rti|`.replaceAll("|", "\n"));
  await client.breakAt("game.s", 10);
  assert.equal(await client.walk("continue next next next next"), rows(10, 11, 12, 13, 14));
  assert.equal(await client.value("?#80"), "1");
  await client.go("reverseContinue");
  assert.match(await client.walk("stepIn stepIn stepIn stepIn"), /game.s:15 game.s:16/);
});

test("a breakpoint in a macro stops at each use, and follows its line into a new build", async (t) => {
  const client = await open(t);
  await client.breakAt("game.s", 3);
  assert.equal(await client.walk("continue continue"), rows(6, 9));
  assert.equal((await client.breakAt("game.s", 11))[0].line, 12);
  build(client.folder, SOURCE.replace("ldx #0", "ldx $1234"));
  await client.go("restart");
  const { places, frames } = await client.go("continue");
  assert.deepEqual([places.slice(0, 2), frames[0].name], [["game.s:12", "game.s:6"], "count"]);
  assert.equal(await client.value("pc=count"), "1");
});

test("labels of data are variables, which can be set and watched", async (t) => {
  const client = await open(t);
  await client.ask("setVariable", {
    variablesReference: await client.reference("Labels"),
    name: "total",
    value: "#104",
  });
  await client.breakOnData("Labels", "total", "write");
  const stop = await client.go("continue");
  assert.deepEqual([stop.reason, stop.at], ["data breakpoint", "game.s:13"]);
  assert.deepEqual(await client.variables("Labels"), { total: "261 (#105)", table: "3 bytes at #301A" });
  assert.deepEqual(await client.variables("Labels", "table"), { 0: "1", 1: "2", 2: "3" });
  assert.equal(await client.value("total", "hover"), "261 (#105)");
  assert.deepEqual([await client.value("EQUAL=total"), await client.value("EQUAL")], ["1", "12312 (#3018)"]);
  assert.equal((await client.variables("Registers")).pc, "#3017");
});

test("breakpoints go on labels and on instructions, and a BRK is shown at its line", async (t) => {
  const client = await open(t);
  await client.ask("setFunctionBreakpoints", { breakpoints: [{ name: "count", condition: "?total=3" }] });
  await client.ask("setInstructionBreakpoints", { breakpoints: [{ instructionReference: "0x3000", offset: 8 }] });
  await client.ask("setExceptionBreakpoints", { filters: ["error"] });
  for (const expected of ["instruction breakpoint game.s:7", "breakpoint game.s:12", "exception game.s:10"]) {
    const { reason, at } = await client.go("continue");
    assert.equal(`${reason} ${at}`, expected);
  }
});

test("memory is read, written and disassembled, up to its ends", async (t) => {
  const client = await open(t);
  await client.ask("writeMemory", { memoryReference: "0x2FFF", offset: 2, data: btoa("\x07") });
  await assert.rejects(client.ask("writeMemory", { memoryReference: "0xC000", data: "AA==" }), /no RAM at #C000/);
  const read = async (memoryReference, count) =>
    atob((await client.ask("readMemory", { memoryReference, count })).data);
  assert.equal(await read("0x3000", 2), "\xA2\x07");
  assert.equal((await read("0xFFFE", 1e12)).length, 2);

  const disassemble = async (memoryReference, instructionOffset) =>
    (await client.ask("disassemble", { memoryReference, instructionOffset, instructionCount: 3 })).instructions;
  assert.deepEqual(
    (await disassemble("0x3005", -2)).map((it) => [it.address, it.instructionBytes, it.instruction, it.line]),
    [
      ["0x3000", "A2 07", "LDX @#07", 5],
      ["0x3002", "20 14 30", "JSR count", 6],
      ["0x3005", "20 14 30", "JSR count", 6],
    ],
  );
  assert.deepEqual(
    (await disassemble("0x0000", -2)).map((it) => it.address),
    ["-1", "-1", "0x0000"],
  );
});
