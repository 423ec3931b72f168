// Passes the keyboard to the machine. The focus is in an invisible text box, for the sake of dead keys and pasting.

import { KeyReader, type Machine } from "#atom";
import { openDialog } from "../dialog.ts";
import { byId } from "../dom.ts";
import { currentView } from "../views.ts";

export class Keys {
  readonly #machine: Machine;
  readonly #carryOut: (action?: string) => void;
  readonly #reader = new KeyReader();
  readonly #box = byId("keys", HTMLTextAreaElement);
  #isAfterDeadKey = false;

  constructor(machine: Machine, carryOut: (action?: string) => void) {
    this.#machine = machine;
    this.#carryOut = carryOut;
    document.addEventListener("keydown", (event) => this.#press(event));
    document.addEventListener("keyup", (event) => {
      this.#reader.release(machine, event);
      // A Mac tells of no other key that comes up while Command is down.
      if (event.key === "Meta") machine.releaseAll();
    });
    for (const target of [window, this.#box]) target.addEventListener("blur", () => machine.releaseAll());
    this.#box.onpaste = (event) => {
      event.preventDefault();
      machine.paste(event.clipboardData?.getData("text/plain") ?? "");
    };
    this.#box.addEventListener("compositionend", () => this.#typeText());
    this.#box.addEventListener("input", (event) => {
      if (!(event as InputEvent).isComposing) this.#typeText();
    });
    // A click on a tool leaves the keyboard with the Atom, or Space would press that tool again.
    for (const id of ["machine", "tools"]) {
      byId(id, HTMLElement).addEventListener("mousedown", (event) => {
        event.preventDefault();
        this.focus();
      });
    }
  }

  focus(): void {
    this.#box.focus({ preventScroll: true });
  }

  #press(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.key === "F1" && target.closest("#menu")) {
      event.preventDefault();
      this.#carryOut("menu");
    }
    const isElsewhere = currentView() === "shelf" || openDialog() !== undefined || target.closest("#editor") !== null;
    if (isElsewhere || event.defaultPrevented) return;
    if (target === document.body && event.key !== "Tab") this.focus();
    if (this.#isPartOfText(event)) {
      // While text is being composed, the page may not be told that Shift has come up.
      this.#machine.releaseAll();
      return;
    }

    const action = this.#reader.press(this.#machine, event, document.activeElement === this.#box);
    // The browser's own paste needs no permission.
    if (action === "paste") {
      this.focus();
      return;
    }
    if (action !== undefined) event.preventDefault();
    this.#carryOut(action);
  }

  /** A page is not told which accent a dead key has, so that and the next key are left to make text in the box. */
  #isPartOfText({ key, isComposing }: KeyboardEvent): boolean {
    const isModifier = ["Shift", "Control", "Alt", "AltGraph"].includes(key);
    const follows = this.#isAfterDeadKey && /^.{1,2}$/u.test(key) && !/^F\d$/.test(key);
    this.#isAfterDeadKey = key === "Dead" || (this.#isAfterDeadKey && isModifier);
    return isComposing || follows || ["Dead", "Process", "Unidentified"].includes(key);
  }

  #typeText(): void {
    this.#machine.typeText(this.#box.value.normalize("NFD"));
    this.#box.value = "";
    this.#isAfterDeadKey = false;
  }
}
