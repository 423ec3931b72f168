import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Client } from "./debug-client.js";

const MARKS = `// No row has its line's number.
10 DIM MM(2),S(9);$S="HI"

20 FOR I=0 TO 2;GOSUB a;T=T+MM(I)
30 NEXT I;%X=T/8
40 PRINT "TOTAL",T';END
50aMM(I)=10*I;GOSUB 70
60 RETURN
70 RETURN
`;

async function open(t, text, configure) {
  const client = new Client(t, { "marks.bas": text, "other.bas": "10 END\n" });
  const configuration = { program: "marks.bas", stopOnEntry: !configure };
  return [client, await client.open(configuration, () => configure?.(client))];
}

test("steps go by statements, in both directions", async (t) => {
  const [client, entry] = await open(t, MARKS);
  assert.deepEqual([entry.reason, entry.at], ["entry", "marks.bas:2"]);
  assert.equal(entry.frames[0].source.path, join(client.folder, "marks.bas"));
  const step = async (command) => {
    const { line, column, endColumn } = (await client.go(command)).frames[0];
    return MARKS.split("\n")[line - 1].slice(column - 1, endColumn - 1);
  };
  for (const [command, statement] of [
    ["next", '$S="HI"'],
    ["next", "FOR I=0 TO 2"],
    ["next", "GOSUB a"],
    ["next", "T=T+MM(I)"],
    ["stepBack", "RETURN"],
    ["stepOut", "T=T+MM(I)"],
    ["stepIn", "NEXT I"],
    ["stepIn", "GOSUB a"],
    ["stepIn", "MM(I)=10*I"],
  ]) {
    assert.equal(await step(command), statement);
  }
});

test("a breakpoint has a condition, and its stop has the GOSUBs and the variables", async (t) => {
  const [client, stop] = await open(t, MARKS, (client) => client.breakAt("marks.bas", [9, "I=2"]));
  assert.deepEqual([stop.reason, stop.places], ["breakpoint", ["marks.bas:9", "marks.bas:7", "marks.bas:4"]]);
  assert.deepEqual([stop.frames[1].column, stop.frames[2].column], [15, 17]);
  const { S, ...variables } = await client.variables("Variables");
  assert.deepEqual(variables, { "%X": "0", "@": "8", I: "2", MM: "0, 10, 20", $S: '"HI"', T: "10 (#A)" });
  assert.match(S, /#29..\)$/);
  assert.deepEqual(await client.variables("Loops"), { "FOR I": "2 TO 2 STEP 1" });

  const variablesReference = await client.reference("Variables", "MM");
  assert.equal((await client.ask("setVariable", { variablesReference, name: "MM(2)", value: "2*3" })).value, "6");
  await client.ask("setExpression", { expression: "T", value: "#100" });
  assert.equal((await client.go("continue")).text, "BASIC is at its prompt.");
  assert.match(client.output, /^TOTAL +262$/m);
  assert.equal((await client.go("reverseContinue")).at, "marks.bas:9");
});

test("a breakpoint moves to the next line, or says why it cannot be set", async (t) => {
  const [client] = await open(t, MARKS);
  const answers = [
    ...(await client.breakAt("marks.bas", 3, 10, [4, "I=("])),
    ...(await client.breakAt("other.bas", 1)),
  ];
  assert.deepEqual([answers[0].verified, answers[0].line], [true, 4]);
  for (const [index, cause] of [/no code/, /its condition/, /neither the program/].entries()) {
    assert.equal(answers[index + 1].verified, false);
    assert.match(answers[index + 1].message, cause);
  }
  assert.deepEqual((await client.go("continue")).hitBreakpointIds, [answers[0].id]);
});

test("a data breakpoint finds the statement that changed a variable, backwards", async (t) => {
  const [client] = await open(t, MARKS, () => {});
  assert.equal((await client.breakOnData("Variables", "T", "write")).verified, true);
  const stop = await client.go("reverseContinue");
  assert.deepEqual([stop.reason, stop.text], ["data breakpoint", "line 20 changed T from 10 to 30"]);
});

test("an error stops with its cause and its place, unless the program handles it", async (t) => {
  const text = '10 DIM H(20);$H="GOTO 30";A=!16;?16=H;?17=H/256\n20 B=1/0\n30 !16=A;B=2;PRINT (B\n';
  const errors = (client) => client.ask("setExceptionBreakpoints", { filters: ["error"] });
  const [client, stop] = await open(t, text, errors);
  assert.deepEqual([stop.reason, stop.at, stop.frames[0].column], ["exception", "marks.bas:3", 22]);
  assert.match(stop.text, /^ERROR 174: a closing bracket is missing/);
  await client.ask("setExceptionBreakpoints", { filters: ["handled"] });
  assert.match((await client.go("reverseContinue")).text, /^ERROR 129: /);
});

test("a run can be paused, and restarted from the file as it now is", async (t) => {
  const [client] = await open(t, "10 A=A+1;GOTO 10\n");
  await client.ask("continue");
  const paused = await client.go("pause");
  assert.deepEqual([paused.reason, paused.at], ["pause", "marks.bas:1"]);
  writeFileSync(join(client.folder, "marks.bas"), "5 A=77\n7 END\n");
  assert.equal((await client.breakAt("marks.bas", 2))[0].line, 2);
  assert.equal((await client.go("restart")).reason, "entry");
  assert.deepEqual([(await client.go("continue")).at, await client.value("A")], ["marks.bas:2", "77 (#4D)"]);
});

test("the debug console takes values and the debugger's commands", async (t) => {
  const [client, stop] = await open(t, "10 INPUT N;PRINT N*2'\n20 END\n", () => {});
  assert.equal(stop.text, "The Atom waits for a key.");
  await client.value("type 21", "repl");
  await client.go("evaluate", { expression: "continue", context: "repl" });
  assert.equal(await client.value("N", "repl"), "21 (#15)");
  assert.match(await client.value("screen", "repl"), /\?21\n +42\n/);
  assert.equal((await client.go("evaluate", { expression: "back line", context: "repl" })).at, "marks.bas:2");
  await assert.rejects(client.value("screen", "hover"), /nothing is called screen/);
  await assert.rejects(client.value("memory", "repl"), /the form is/);
  const { targets } = await client.ask("completions", { text: "print oswr", column: 11 });
  assert.ok(targets.some((target) => target.label === "oswrch"));
});

test("a program with no listing is shown from memory, and takes breakpoints there", async (t) => {
  const client = new Client(t);
  const { source, line } = (await client.open({ program: "breakout", stopOnEntry: true })).frames[0];
  const rows = (await client.ask("source", { source, ...source })).content.split("\n");
  await client.ask("setBreakpoints", { source, breakpoints: [{ line: line + 1 }] });
  const { reason, frames } = await client.go("continue");
  assert.deepEqual([reason, frames[0].name], ["breakpoint", `line ${parseInt(rows[line])}`]);
});

test("a step goes into machine code that has no source, and out again", async (t) => {
  const [client] = await open(t, "10 !#2800=#60E8E8\n20 LINK #2800\n30 END\n");
  assert.equal(await client.walk("next stepIn next stepOut"), "marks.bas:2 #2800: INX #2801: INX marks.bas:3");
});
