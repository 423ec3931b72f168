// Sends the machine's sound to worklet.ts, on the browser's audio thread.

import { causeOf } from "../dialog.ts";
import worklet from "./worklet.ts?source";

/** The worklet has played what it had, and faded out, within this time. */
const FADING_MS = 300;

export class Speaker {
  #output?: { context: AudioContext; port: MessagePort };
  #isResting = true;

  constructor(emulator: WebAssembly.Module, warn: (fault: string) => void) {
    // A browser allows no sound until the user has touched the page.
    let opening: Promise<void> | undefined;
    for (const type of ["pointerup", "keydown"]) {
      const onGesture = (): void => {
        opening ??= this.#open(emulator).catch((error: unknown) => warn(`there is no sound: ${causeOf(error)}`));
        if (!this.#isResting) void this.#output?.context.resume();
      };
      addEventListener(type, onGesture, { capture: true });
    }
  }

  play(samples: Float32Array): void {
    if (!this.#output) return;
    const { context, port } = this.#output;
    if (this.#isResting) {
      this.#isResting = false;
      void context.resume();
    }
    if (samples.length > 0 && context.state === "running") port.postMessage(samples, [samples.buffer]);
  }

  /** Lets the sound device go. */
  rest(): void {
    if (this.#isResting) return;
    this.#isResting = true;
    setTimeout(() => {
      if (!this.#isResting) return;
      // Running dry has made it keep more in hand, which would be heard as a lag.
      this.#output?.port.postMessage("restart");
      void this.#output?.context.suspend();
    }, FADING_MS);
  }

  async #open(emulator: WebAssembly.Module): Promise<void> {
    if (!isSecureContext) throw new Error("the browser needs the page to come by HTTPS");
    const context = new AudioContext();
    // A page that is opened from disk cannot load a blob: address.
    await context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(worklet)}`);
    const options = { numberOfInputs: 0, outputChannelCount: [1], processorOptions: { emulator } };
    const node = new AudioWorkletNode(context, "atom", options);
    node.connect(context.destination);
    [this.#output, this.#isResting] = [{ context, port: node.port }, false];
  }
}
