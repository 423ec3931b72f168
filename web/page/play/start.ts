import type { Files } from "#atom";
import { loadEmulator } from "../emulator.ts";
import { openFiles } from "../storage/database.ts";
import { Player } from "./player.ts";

/** Loads the emulator and the user's files. */
export async function startPlayer(): Promise<{ player: Player; files: Files }> {
  const emulator = await loadEmulator();
  const early: string[] = [];
  let warn = (fault: string): void => void early.push(fault);
  const files = await openFiles((fault) => warn(fault));
  const player = new Player(files, emulator);
  warn = (fault) => player.warn(fault);
  early.forEach(warn);
  return { player, files };
}
