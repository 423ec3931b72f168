// All the work is done by the `atom` program. The extension only starts it, as a language server and as a debugger.

import type { ExtensionContext } from "vscode";

import { registerDebugger } from "./debugger";
import { startLanguageClient } from "./language-client";

export function activate(context: ExtensionContext): void {
  context.subscriptions.push(...registerDebugger(), ...startLanguageClient());
}
