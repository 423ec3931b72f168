// What lies under the picture: the program's keys, its pad, and the Atom's keyboard.

import type { DrawnCap, Hint, Machine, PadButton, Status } from "#atom";
import { byId, element } from "../dom.ts";
import { currentView, isTouchScreen, onViewChange } from "../views.ts";
import { isDirection, Pad } from "./pad.ts";
import { holdWhilePressed } from "./pointers.ts";

/** For somebody who has never met the bare prompt. */
const FIRST_STEPS: Hint[] = [
  {
    words: [
      ["Type PRINT 6*7 and", false],
      ["RETURN", true],
    ],
    purpose: "for a start",
    isForArrows: false,
  },
  { words: [["ESC", true]], purpose: "stop a program", isForArrows: false },
];

export class Buttons {
  showsKeyboard = false;
  readonly #machine: Machine;
  readonly #pad: Pad;
  #hasPad = false;

  constructor(machine: Machine) {
    this.#machine = machine;
    this.#pad = new Pad(machine);
    this.#draw();
    onViewChange(() => this.#offerKeyboard());
  }

  toggleKeyboard(): void {
    this.#draw();
    this.#showKeyboard(!this.showsKeyboard);
  }

  follow(status: Status, before: Status): void {
    if (status.run !== before.run) {
      this.#draw();
      this.#offerKeyboard();
    }
    for (const cap of document.querySelectorAll<HTMLElement>("#machine [data-key]")) {
      cap.classList.toggle("held", status.held.includes(cap.dataset.key ?? ""));
    }
  }

  /** On a touch screen it comes by itself for a program that is typed at, but leaves the editor its room. */
  #offerKeyboard(): void {
    this.#showKeyboard(isTouchScreen() ? !this.#hasPad && currentView() !== "write" : this.showsKeyboard);
  }

  #showKeyboard(isShown: boolean): void {
    this.showsKeyboard = isShown;
    byId("machine", HTMLElement).classList.toggle("with-keyboard", isShown);
    byId("tool-keyboard", HTMLElement).ariaPressed = String(isShown);
  }

  #draw(): void {
    const { hints, pad, caps } = this.#machine.buttons();
    const shown = this.#machine.status().isBasic ? FIRST_STEPS : hints;
    this.#hasPad = pad.length > 0;
    byId("hints", HTMLElement).replaceChildren(...shown.map((hint) => this.#hint(hint, pad)));
    byId("keyboard", HTMLElement).replaceChildren(...caps.map((cap) => this.#cap(cap)));
    byId("machine", HTMLElement).classList.toggle("with-pad", this.#hasPad);
    this.#pad.show(pad);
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
    const keys = words.filter(([, isKey]) => isKey).map(([word]) => word);
    const steers = keys.length > 0 && keys.every((key) => pad.some((each) => each.key === key && isDirection(each)));
    return element("li", { className: isForArrows ? "for-arrows" : steers ? "steers" : "" }, ...spaced);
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
