import { XzReadableStream } from "xz-decompress";
import init, { type Files } from "#atom";
import { fetchAsset } from "../assets.ts";
import { byId } from "../dom.ts";
import { openFiles } from "../storage/database.ts";
import { Player } from "./player.ts";

/** Loads the emulator and the user's files. */
export async function startPlayer(): Promise<{ player: Player; files: Files }> {
  const packed = await fetchAsset(byId("emulator", HTMLLinkElement).href);
  const wasm = new Response(packed.body && new XzReadableStream(packed.body), {
    headers: { "Content-Type": "application/wasm" },
  });
  const emulator = await WebAssembly.compileStreaming(wasm).catch((cause: unknown) => {
    throw cause instanceof WebAssembly.CompileError
      ? cause
      : new Error("the emulator has not arrived whole; reload the page");
  });
  await init({ module_or_path: emulator });
  const early: string[] = [];
  let warn = (fault: string): void => void early.push(fault);
  const files = await openFiles((fault) => warn(fault));
  const player = new Player(files, emulator);
  warn = (fault) => player.machine.warn(fault);
  early.forEach(warn);
  return { player, files };
}
