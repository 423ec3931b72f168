// Puts the site together. The machine and all that is round it are in play/player.ts.

import { showProblem } from "./dialog.ts";
import { Links } from "./links.ts";
import { keepOffline } from "./offline/register.ts";
import { Opener } from "./opening.ts";
import { startPlayer } from "./play/start.ts";
import { startRouting } from "./router.ts";
import { Writing } from "./writing.ts";

try {
  const { player, files } = await startPlayer();
  const links = new Links(player);
  new Opener(player, links);
  new Writing(player, files, links);
  await startRouting();
  keepOffline();
} catch (error) {
  showProblem("The Atom cannot start in this browser", error);
}
