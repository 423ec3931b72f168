import init, { type Files } from "#atom";
import { openFiles } from "../storage/database.ts";
import { Player } from "./player.ts";

/** Loads the emulator and the user's files. */
export async function startPlayer(wasm: Response): Promise<{ player: Player; files: Files }> {
  const emulator = await WebAssembly.compile(await wasm.arrayBuffer());
  await init({ module_or_path: emulator });
  const early: string[] = [];
  let warn = (fault: string): void => void early.push(fault);
  const files = await openFiles((fault) => warn(fault));
  const player = new Player(files, emulator);
  warn = (fault) => player.machine.warn(fault);
  early.forEach(warn);
  return { player, files };
}
