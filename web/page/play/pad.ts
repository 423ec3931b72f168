// A program's own buttons on a touch screen. A thumb can slide from one to the next.

import type { Machine, PadButton } from "#atom";
import { byId, element, icon } from "../dom.ts";

export function isDirection({ name }: { name: string }): boolean {
  return ["up", "down", "left", "right"].includes(name);
}

export class Pad {
  readonly #machine: Machine;
  /** The button under each finger that is down, if there is one. */
  readonly #fingers = new Map<number, HTMLButtonElement | null>();
  readonly #directions = byId("directions", HTMLElement);
  readonly #triggers = byId("triggers", HTMLElement);

  constructor(machine: Machine) {
    this.#machine = machine;
    for (const half of [this.#directions, this.#triggers]) {
      half.onpointerdown = (event) => {
        half.setPointerCapture(event.pointerId);
        this.#move(event.pointerId, buttonUnder(event));
      };
      half.onpointermove = (event) => {
        if (this.#fingers.has(event.pointerId)) this.#move(event.pointerId, buttonUnder(event));
      };
      half.onpointerup = half.onpointercancel = (event) => {
        this.#move(event.pointerId, null);
        this.#fingers.delete(event.pointerId);
      };
      half.oncontextmenu = (event) => event.preventDefault();
    }
  }

  show(buttons: PadButton[]): void {
    const fire = buttons.find(({ name }) => name === "fire");
    const needed = buttons.filter(({ name, key }) => name !== "start" || key !== fire?.key);
    const views = needed.map((button) => this.#viewOf(button));
    this.#directions.replaceChildren(...views.filter(isDirection));
    this.#triggers.replaceChildren(...views.filter((view) => !isDirection(view)));
  }

  #viewOf({ name, key, purpose }: PadButton): HTMLButtonElement {
    const steers = isDirection({ name });
    const face = steers ? [icon("next"), element("small", {}, key)] : [key];
    const ariaLabel = [steers ? name : "", key, purpose].filter(Boolean).join(", ");
    const view = element("button", { name, ariaLabel, tabIndex: -1 }, ...face);
    view.onclick = (event) => {
      // It comes from a screen reader.
      if (event.detail === 0) for (const isDown of [true, false]) this.#machine.setPadButton(name, isDown);
    };
    return view;
  }

  #move(finger: number, to: HTMLButtonElement | null): void {
    const from = this.#fingers.get(finger);
    this.#fingers.set(finger, to);
    for (const button of [from, to]) {
      const isDown = [...this.#fingers.values()].includes(button ?? null);
      if (!button || button.classList.contains("held") === isDown) continue;
      button.classList.toggle("held", isDown);
      this.#machine.setPadButton(button.name, isDown);
    }
  }
}

function buttonUnder({ clientX, clientY }: PointerEvent): HTMLButtonElement | null {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLButtonElement>(".pad button") ?? null;
}
