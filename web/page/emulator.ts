import init from "#atom";
import wasm from "#atom.wasm";

export const EMULATOR_URL = new URL(wasm, import.meta.url);

/** Nothing from `#atom` can be used until this is done. */
export async function loadEmulator(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compileStreaming(fetch(EMULATOR_URL));
  await init({ module_or_path: module });
  return module;
}
