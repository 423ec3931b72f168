// What lies under the picture: the program's keys, its pad, and the Atom's keyboard.

import type { DrawnCap, Hint, Machine, PadButton, Status } from "#atom";
import { byId, element } from "../dom.ts";
import { currentView } from "../views.ts";
import { Pad } from "./pad.ts";
import { holdWhilePressed } from "./pointers.ts";

const IS_TOUCH = matchMedia("(pointer: coarse)");

export class Buttons {
  showsKeyboard = false;
  readonly #machine: Machine;
  readonly #pad: Pad;

  constructor(machine: Machine) {
    this.#machine = machine;
    this.#pad = new Pad(machine);
    this.#draw();
  }

  toggleKeyboard(): void {
    this.#draw();
    this.#showKeyboard(!this.showsKeyboard);
  }

  follow(status: Status, before: Status): void {
    if (status.run !== before.run) {
      const isTypedAt = !this.#draw();
      this.#showKeyboard(IS_TOUCH.matches ? isTypedAt && currentView() !== "write" : this.showsKeyboard);
    }
    for (const cap of document.querySelectorAll<HTMLElement>("#machine [data-key]")) {
      cap.classList.toggle("held", status.held.includes(cap.dataset.key ?? ""));
    }
  }

  #showKeyboard(isShown: boolean): void {
    this.showsKeyboard = isShown;
    byId("machine", HTMLElement).classList.toggle("with-keyboard", isShown);
    byId("tool-keyboard", HTMLElement).ariaPressed = String(isShown);
  }

  /** Returns whether the program has a pad. */
  #draw(): boolean {
    const { hints, pad, caps } = this.#machine.buttons();
    byId("hints", HTMLElement).replaceChildren(...hints.map((hint) => this.#hint(hint, pad)));
    byId("keyboard", HTMLElement).replaceChildren(...caps.map((cap) => this.#cap(cap)));
    byId("machine", HTMLElement).classList.toggle("with-pad", pad.length > 0);
    this.#pad.show(pad);
    return pad.length > 0;
  }

  #hint({ words, purpose, isForArrows }: Hint, pad: PadButton[]): HTMLElement {
    const parts = words.map(([word, isKey]) => {
      if (isForArrows) return element("kbd", {}, word);
      if (!isKey) return element("span", {}, word);
      const key = keyButton(word, word);
      holdWhilePressed(this.#machine, key, (pointer) => this.#machine.holdKey(word, pointer));
      return key;
    });
    const spaced = [...parts, element("span", { className: "quiet" }, purpose)].flatMap((part) => [part, " "]);
    const isOnPad =
      words.some(([, isKey]) => isKey) && words.every(([word, isKey]) => !isKey || pad.some(({ key }) => key === word));
    return element("li", { className: isForArrows ? "for-arrows" : isOnPad ? "on-pad" : "" }, ...spaced);
  }

  #cap({ key, legend, shifted, isWord, hostKey, row, left, width }: DrawnCap): HTMLElement {
    const cap = keyButton(key, legend);
    cap.ariaLabel = legend === "↔" || legend === "↕" ? `Cursor ${key ?? ""}` : legend;
    cap.classList.toggle("word", isWord);
    cap.style.gridArea = `${row + 1} / ${left + 1} / span 1 / span ${width}`;
    if (shifted) cap.append(element("sup", {}, shifted));
    if (hostKey) cap.append(element("small", {}, hostKey));
    if (key) holdWhilePressed(this.#machine, cap, (pointer) => this.#machine.clickKey(key, pointer));
    else cap.onclick = () => this.#machine.perform("break");
    return cap;
  }
}

/** Tab passes over it, since whoever has a Tab key has this one too. */
function keyButton(key: string | undefined, legend: string): HTMLElement {
  const button = element("button", { className: "key", tabIndex: -1 }, legend);
  if (key) button.dataset.key = key;
  return button;
}
