// Runs a published file, which holds one program and the emulator, and fetches nothing.

import type { Files } from "#atom";
import { button, byId } from "./dom.ts";
import type { Player } from "./play/player.ts";
import type { Published } from "./publishing.ts";
import { showStoredFiles } from "./storage/screen.ts";
import { showView } from "./views.ts";

export const isPublished = "program" in document.body.dataset;

export async function runPublished(player: Player, files: Files): Promise<void> {
  const { title, name, index, program } = document.body.dataset as Published;
  const unpacked = new Response((await fetch(program)).body?.pipeThrough(new DecompressionStream("gzip")));
  player.machine.runPublished(title, name, new Uint8Array(await unpacked.arrayBuffer()), Number(index));
  for (const id of ["to-shelf", "edit"]) byId(id, HTMLElement).hidden = true;
  byId("menu-extras", HTMLElement).append(button("Your files", () => showStoredFiles(files)));
  showView("play");
  player.focus();
}
