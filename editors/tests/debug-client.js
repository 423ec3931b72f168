// Microsoft's test client for debug adapters, on `atom debug --dap`, with a few short forms.

import assert from "node:assert/strict";
import { join } from "node:path";

import { DebugClient } from "@vscode/debugadapter-testsupport";

import { start, scratchFolder } from "./rig.js";

const THREAD = { threadId: 1 };

export class Client extends DebugClient {
  /** All that has gone to the debug console. */
  output = "";

  /** Starts the adapter in a folder that has these files. It is ended when the test ends. */
  constructor(test, files = {}, environment = {}) {
    super("atom", "", "atom");
    this.defaultTimeout = 60_000;
    this.folder = scratchFolder(files);
    this.adapter = start(test, "atom", ["debug", "--dap"], this.folder, environment);
    this.connect(this.adapter.stdout, this.adapter.stdin);
    this.on("output", (event) => (this.output += event.body.output));
  }

  /** Launches with no window, lets `configure` set breakpoints, and gives the first stop. */
  async open(configuration, configure = () => {}) {
    await this.initializeRequest();
    const args = ["--headless", ...(configuration.args ?? [])];
    await Promise.all([this.waitForEvent("initialized"), this.launchRequest({ ...configuration, args })]);
    await configure();
    return this.go("configurationDone");
  }

  async ask(command, args = {}) {
    return (await this.send(command, { ...THREAD, ...args })).body;
  }

  /** Gives the stop that follows a request, with its frames, and the first of those as `at`. */
  async go(command, args) {
    const [stop] = await Promise.all([this.waitForEvent("stopped"), this.ask(command, args)]);
    const frames = (await this.ask("stackTrace")).stackFrames;
    const places = frames.map((frame) => (frame.source ? `${frame.source.name}:${frame.line}` : frame.name));
    return { ...stop.body, frames, places, at: places[0] };
  }

  /** Where each of some requests stops. */
  async walk(commands, args) {
    const places = [];
    for (const command of commands.split(" ")) places.push((await this.go(command, args)).at);
    return places.join(" ");
  }

  /** Each breakpoint is a row, or a row and a condition. */
  async breakAt(file, ...rows) {
    const breakpoints = rows.map((row) => (row.length ? { line: row[0], condition: row[1] } : { line: row }));
    return (await this.ask("setBreakpoints", { source: { path: join(this.folder, file) }, breakpoints })).breakpoints;
  }

  async value(expression, context = "watch") {
    return (await this.ask("evaluate", { expression, context })).result;
  }

  /** The reference of a scope, or of a variable in it. */
  async reference(scope, name) {
    const found = (await this.ask("scopes", { frameId: 1 })).scopes.find((it) => it.name === scope);
    assert.ok(found, `there is no scope ${scope}`);
    if (!name) return found.variablesReference;
    return (await this.ask("variables", found)).variables.find((it) => it.name === name).variablesReference;
  }

  async variables(scope, name) {
    const { variables } = await this.ask("variables", { variablesReference: await this.reference(scope, name) });
    return Object.fromEntries(variables.map((variable) => [variable.name, variable.value]));
  }

  async breakOnData(scope, name, accessType) {
    const { dataId } = await this.ask("dataBreakpointInfo", { variablesReference: await this.reference(scope), name });
    return (await this.ask("setDataBreakpoints", { breakpoints: [{ dataId, accessType }] })).breakpoints[0];
  }
}
