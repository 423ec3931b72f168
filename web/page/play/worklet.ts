// Runs on the audio thread, and plays the samples through the desktop's own resampler: see src/web/speaker.rs.

import type { InitOutput } from "#atom";

// TypeScript has no library for this scope that can stand beside the page's.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

class Processor extends AudioWorkletProcessor {
  readonly #wasm: InitOutput;

  constructor({ processorOptions: { emulator } }: { processorOptions: { emulator: WebAssembly.Module } }) {
    super();
    // The resampler calls none of what the module imports.
    const imports: WebAssembly.Imports = {};
    for (const { module, name } of WebAssembly.Module.imports(emulator)) (imports[module] ??= {})[name] = () => 0;
    const wasm = (this.#wasm = new WebAssembly.Instance(emulator, imports).exports as unknown as InitOutput);
    wasm.speaker_open(sampleRate);
    this.port.onmessage = ({ data }: MessageEvent<Float32Array | "restart">) => {
      if (data === "restart") wasm.speaker_open(sampleRate);
      else for (const sample of data) wasm.speaker_push(sample);
    };
  }

  process(_: unknown, [[block]]: [[Float32Array]]): boolean {
    this.#wasm.speaker_begin_block(block.length);
    for (let index = 0; index < block.length; index++) block[index] = this.#wasm.speaker_next_sample();
    return true;
  }
}

registerProcessor("atom", Processor);
