// Keeps the screen's text in the page for screen readers, and has them say what the Atom has written.

import type { Machine } from "#atom";
import { byId } from "../dom.ts";

const INTERVAL_MS = 100;
/** They mean nothing when read aloud. */
const BLOCKS = /[^\n -~]/g;

export class ScreenText {
  readonly #machine: Machine;
  #due = 0;

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  update(now: number): void {
    if (now < this.#due) return;
    this.#due = now + INTERVAL_MS;
    const text = this.#machine.showsGraphics()
      ? "The screen shows graphics."
      : this.#machine.screenText().replace(BLOCKS, " ");
    const screen = byId("screen-text", HTMLElement);
    // Any change sends a reader back to the start.
    if (screen.textContent !== text) screen.textContent = text;
    const speech = this.#machine.takeSpeech();
    if (speech) byId("speech", HTMLElement).textContent = speech;
  }
}
