// Runs `atom lsp` for the BASIC files that are open.

import { commands, Disposable, window, workspace } from "vscode";
import { LanguageClient, RevealOutputChannelOn } from "vscode-languageclient/node";

import { atomPath, BASIC, PATH_SETTING } from "./settings";

export function startLanguageClient(): Disposable[] {
  let client = start();
  const restart = workspace.onDidChangeConfiguration((change) => {
    if (change.affectsConfiguration(PATH_SETTING)) {
      stop(client);
      client = start();
    }
  });
  return [restart, commands.registerCommand("atom.renumberFile", renumber), new Disposable(() => stop(client))];
}

function start(): LanguageClient {
  const server = { command: atomPath(), args: ["lsp"] };
  const options = { documentSelector: [{ language: BASIC }], revealOutputChannelOn: RevealOutputChannelOn.Never };
  const client = new LanguageClient("atom", "Atom BASIC", server, options);
  client.start().catch(() => askForPath(server.command));
  return client;
}

function stop(client: LanguageClient): void {
  if (client.isRunning()) void client.dispose();
}

async function renumber(): Promise<void> {
  const document = window.activeTextEditor?.document;
  const answer = await window.showInputBox({
    prompt: "The number of the first line, and the step",
    value: "10,10",
    validateInput: (text) => (/^ *\d+ *, *\d+ *$/.test(text) ? undefined : "Two numbers, such as 100,5"),
  });
  // The client has registered the server's own command.
  if (document && answer)
    await commands.executeCommand("atom.renumber", document.uri.toString(), ...answer.split(",").map(Number));
}

async function askForPath(path: string): Promise<void> {
  if (await window.showErrorMessage(`"${path}" could not be started. Where is the atom program?`, "Set its path")) {
    await commands.executeCommand("workbench.action.openSettings", PATH_SETTING);
  }
}
