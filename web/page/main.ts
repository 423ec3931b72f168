// Puts the site together. The machine and all that is round it are in play/player.ts.

import { EMULATOR_URL, fetchAsset } from "./assets.ts";
import { showProblem } from "./dialog.ts";
import { button, byId } from "./dom.ts";
import { Links } from "./links.ts";
import { keepOffline } from "./offline/register.ts";
import { Opener } from "./opening.ts";
import { startPlayer } from "./play/start.ts";
import { publish } from "./publishing.ts";
import { startRouting } from "./router.ts";
import { showStoredFiles } from "./storage/screen.ts";
import { openDraft, Writing } from "./writing.ts";

try {
  const { player, files } = await startPlayer(await fetchAsset(EMULATOR_URL));
  const links = new Links(player);
  const opener = new Opener(player, links);
  new Writing(player, files, links);

  const openStored = (name: string, bytes: Uint8Array): void => {
    if (name.startsWith("drafts/")) openDraft(name, bytes);
    else void opener.openStored(name, bytes);
  };
  const filesButton = (): HTMLElement => button("Your files", () => showStoredFiles(files, openStored));
  byId("shelf-tools", HTMLElement).append(filesButton());
  byId("menu-extras", HTMLElement).append(
    button("Publish as a file", () => publish(player.machine)),
    filesButton(),
  );

  await startRouting();
  keepOffline();
} catch (error) {
  showProblem("The Atom cannot start in this browser", error);
}
