// The machine and all that is round it. It knows nothing of the shelf, the editor or links.

import { type Files, Machine, type Status, StatusReader } from "#atom";
import { causeOf, openDialog, showProblem } from "../dialog.ts";
import { currentView, nameTab } from "../views.ts";
import { type Actions, browserActions } from "./actions.ts";
import { Bar } from "./bar.ts";
import { Buttons } from "./buttons.ts";
import { Gamepads } from "./gamepads.ts";
import { Keys } from "./keys.ts";
import { Menu } from "./menu.ts";
import { showMessages } from "./messages.ts";
import { Picture } from "./picture.ts";
import { ScreenText } from "./screen-text.ts";
import { Speaker } from "./speaker.ts";

type StatusListener = (status: Status, before: Status) => void;

export class Player {
  readonly machine: Machine;
  /** What the page does for an action that the machine leaves to it. One with no handler is not offered. */
  readonly actions: Actions;
  #status: Status;
  readonly #statusReader = new StatusReader();
  readonly #listeners: StatusListener[] = [showMessages];
  readonly #keys: Keys;
  readonly #gamepads: Gamepads;
  readonly #picture: Picture;
  readonly #screenText: ScreenText;
  readonly #speaker: Speaker;

  constructor(files: Files, emulator: WebAssembly.Module) {
    const machine = (this.machine = new Machine(files));
    const carryOut = (action?: string): void => void this.#carryOut(action);
    this.#status = machine.status();
    this.actions = browserActions(machine);
    this.#keys = new Keys(machine, carryOut);
    this.#gamepads = new Gamepads(machine, carryOut);
    this.#picture = new Picture(machine);
    this.#screenText = new ScreenText(machine);
    this.#speaker = new Speaker(emulator, (fault) => machine.warn(fault));

    const [buttons, bar] = [new Buttons(machine), new Bar(machine, carryOut)];
    const isOn = { keyboard: () => buttons.showsKeyboard, full_screen: () => document.fullscreenElement !== null };
    const menu = new Menu(machine, this.actions, isOn, carryOut);
    this.actions.set("menu", () => menu.toggle()).set("keyboard", () => buttons.toggleKeyboard());
    this.onStatus((status, before) => buttons.follow(status, before));
    this.onStatus((status) => bar.follow(status));

    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#rest();
    });
    // A reload has read its entry of the history by `pagehide`, and so would miss the session that is noted there.
    for (const event of ["beforeunload", "pagehide"]) addEventListener(event, () => this.#rest());
    requestAnimationFrame(this.#refresh);
  }

  /** Sends what is typed to the Atom. */
  focus(): void {
    this.#keys.focus();
    this.#followStatus();
    nameTab(this.#status.title);
  }

  onStatus(listener: StatusListener): void {
    this.#listeners.push(listener);
  }

  async #carryOut(action?: string): Promise<void> {
    try {
      if (action) await this.actions.get(action)?.();
    } catch (error) {
      this.machine.warn(causeOf(error));
    }
  }

  /** The display calls this at its own rate, and the machine keeps its own time. */
  readonly #refresh = (now: number): void => {
    try {
      if (!document.hidden) this.#advance(now);
      requestAnimationFrame(this.#refresh);
    } catch (error) {
      showProblem("The emulator has failed. Reload the page to go on", error);
      throw error;
    }
  };

  #advance(now: number): void {
    const [isShown, isCovered] = [currentView() === "play" || currentView() === "write", openDialog() !== undefined];
    this.#gamepads.poll(isShown && !isCovered);
    const sound = this.machine.advance(now, !isCovered, !isShown);
    this.#followStatus();
    if (!isShown) {
      this.#speaker.rest();
      return;
    }
    this.#speaker.play(sound);
    this.#picture.draw();
    this.#screenText.update(now);
  }

  #followStatus(): void {
    const [status, before] = [this.#statusReader.read(this.machine), this.#status];
    if (!status) return;
    this.#status = status;
    for (const listener of this.#listeners) listener(status, before);
  }

  #rest(): void {
    this.machine.rest();
    this.#speaker.rest();
    this.#followStatus();
  }
}
