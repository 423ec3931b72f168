// The script of a published file, which holds one program and the emulator, and fetches nothing.

import { showProblem } from "./dialog.ts";
import { button, byId } from "./dom.ts";
import { startPlayer } from "./play/start.ts";
import type { Published } from "./publishing.ts";
import { showStoredFiles } from "./storage/screen.ts";
import { showView } from "./views.ts";

async function unpacked(address: string): Promise<Response> {
  return new Response((await fetch(address)).body?.pipeThrough(new DecompressionStream("gzip")));
}

try {
  const { title, name, index, program, emulator } = document.body.dataset as Published;
  const { player, files } = await startPlayer(await unpacked(emulator));
  const bytes = new Uint8Array(await (await unpacked(program)).arrayBuffer());
  player.machine.runPublished(title, name, bytes, Number(index));
  for (const id of ["to-shelf", "edit"]) byId(id, HTMLElement).hidden = true;
  byId("menu-extras", HTMLElement).append(button("Your files", () => showStoredFiles(files)));
  showView("play");
  player.focus();
} catch (error) {
  showProblem("The Atom cannot start", error);
}
