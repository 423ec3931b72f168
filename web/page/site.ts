// Puts the site together. The machine and all that is round it are in play/player.ts.

import type { Files } from "#atom";
import { button, byId } from "./dom.ts";
import { Links } from "./links.ts";
import { keepOffline } from "./offline/register.ts";
import { Opener } from "./opening.ts";
import type { Player } from "./play/player.ts";
import { publish } from "./publishing.ts";
import { startRouting } from "./router.ts";
import { showStoredFiles } from "./storage/screen.ts";
import { openDraft, Writing } from "./writing.ts";

export async function startSite(player: Player, files: Files): Promise<void> {
  const links = new Links(player);
  const opener = new Opener(player, links);
  const writing = new Writing(player, files, links);

  const openStored = (name: string, bytes: Uint8Array): void => {
    if (name.startsWith("drafts/")) openDraft(name, bytes);
    else void opener.openStored(name, bytes);
  };
  const filesButton = (): HTMLElement => button("Your files", () => showStoredFiles(files, openStored));
  byId("shelf-tools", HTMLElement).append(filesButton());
  byId("menu-extras", HTMLElement).append(
    button("Publish as a file", () => publish(player.machine, writing.listing)),
    filesButton(),
  );

  await startRouting();
  keepOffline();
}
