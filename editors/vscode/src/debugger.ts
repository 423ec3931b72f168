// Runs `atom debug --dap`, and fills in what a launch configuration leaves out.

import {
  debug,
  DebugAdapterExecutable,
  EvaluatableExpression,
  languages,
  window,
  type DebugConfiguration,
  type Disposable,
  type Position,
  type TextDocument,
  type WorkspaceFolder,
} from "vscode";

import { atomPath, BASIC } from "./settings";

const TYPE = "atom";
/** `A`, `AA`, `$A`, `%A` or `%AA`. After a value, `%` is the remainder. */
const VARIABLE = /(?:\$|(?<![\w)])%)?(?<![A-Z#])([A-Z])\1?(?![A-Z.])/;

export function registerDebugger(): Disposable[] {
  const createDebugAdapterDescriptor = (): DebugAdapterExecutable =>
    new DebugAdapterExecutable(atomPath(), ["debug", "--dap"]);
  return [
    debug.registerDebugAdapterDescriptorFactory(TYPE, { createDebugAdapterDescriptor }),
    debug.registerDebugConfigurationProvider(TYPE, { resolveDebugConfiguration }),
    languages.registerEvaluatableExpressionProvider(BASIC, { provideEvaluatableExpression }),
  ];
}

/** Null has VS Code open launch.json. */
function resolveDebugConfiguration(
  folder: WorkspaceFolder | undefined,
  given: DebugConfiguration,
): DebugConfiguration | null {
  const defaults = { cwd: folder?.uri.fsPath };
  // With no launch.json, F5 gives a configuration that has no request.
  if (given.request) return { ...defaults, ...given };
  if (window.activeTextEditor?.document.languageId !== BASIC) return null;
  // A remote machine has no screen to open the Atom's window on.
  const args = process.platform === "linux" && !process.env.DISPLAY ? ["--headless"] : [];
  return { ...defaults, ...given, type: TYPE, request: "launch", name: "This file", program: "${file}", args };
}

/** What to show the value of, under the mouse. */
function provideEvaluatableExpression(document: TextDocument, position: Position): EvaluatableExpression | undefined {
  const range = document.getWordRangeAtPosition(position, VARIABLE);
  return range && new EvaluatableExpression(range);
}
