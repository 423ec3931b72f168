// Starts the machine, and then the site round it or the one program of a published file.

import { showProblem } from "./dialog.ts";
import { startPlayer } from "./play/start.ts";
import { isPublished, runPublished } from "./published.ts";
import { startSite } from "./site.ts";

try {
  const { player, files } = await startPlayer();
  await (isPublished ? runPublished(player, files) : startSite(player, files));
} catch (error) {
  showProblem("The Atom cannot start", error);
}
