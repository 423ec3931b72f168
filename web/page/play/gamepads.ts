import { type Machine, PadReader } from "#atom";
import { workControls } from "../focus.ts";
import { currentView } from "../views.ts";

export class Gamepads {
  readonly #machine: Machine;
  readonly #carryOut: (action: string) => void;
  readonly #reader = new PadReader();
  #hasConnected = false;

  constructor(machine: Machine, carryOut: (action: string) => void) {
    this.#machine = machine;
    this.#carryOut = carryOut;
    addEventListener("gamepadconnected", ({ gamepad }) => {
      this.#hasConnected = true;
      machine.tell(`Gamepad: ${gamepad.id}`);
    });
  }

  /** Unless the user `isAtMachine`, they work the shelf or a dialog. */
  poll(isAtMachine: boolean): void {
    if (!this.#hasConnected) return;
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    let switches = 0;
    for (const pad of pads) pad.buttons.forEach(({ pressed }, number) => (switches |= Number(pressed) << number));
    const axis = (number: number): number => pads.reduce((sum, pad) => sum + (pad.axes[number] ?? 0), 0);
    for (const request of this.#reader.read(this.#machine, switches, axis(0), axis(1), isAtMachine)) {
      if (request !== "menu") workControls(request);
      else if (currentView() !== "shelf") this.#carryOut(request);
    }
  }
}
