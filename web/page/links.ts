// The links to the shelf and to the machine, and what each entry of the history stands for.

import { type Collection, Shelf, type Status } from "#atom";
import { byId } from "./dom.ts";
import type { Player } from "./play/player.ts";
import { go, recalled, remember, rename, route } from "./router.ts";
import { ShelfView } from "./shelf.ts";
import { currentView, showView } from "./views.ts";

export class Links {
  readonly #player: Player;
  /** The programs of the last tape or disc that had several. */
  #collection?: Collection;

  constructor(player: Player) {
    this.#player = player;
    const shelf = new ShelfView(player.machine, () => this.showMachine());
    const showShelf = (list?: Shelf): void => {
      if (!list) rename("");
      shelf.show(list);
    };
    route("", () => showShelf());
    route("list", () => showShelf(this.#collection && Shelf.of(this.#collection, player.machine)));
    route("tape", (name) => this.enter(() => player.machine.runTape(name)));
    route("basic", () => this.enter(() => player.machine.goToBasic()));
    // No link can hold a file that was dropped.
    route("play", () => {
      if (this.#goOn()) {
        this.enter();
      } else {
        showShelf();
        player.machine.tell("A program is kept only once you have played it, so open its file again");
      }
    });
    player.actions.set("shelf", () => go(""));
    player.onStatus((status) => this.#follow(status));
  }

  /** Shows what the machine has just been given. */
  showMachine(): void {
    if (currentView() === "shelf") this.showMachineAlone();
    else this.#player.focus();
  }

  /** Leaves the shelf or the editor for the machine as it is. */
  showMachineAlone(): void {
    const status = this.#player.machine.status();
    go(linkTo(status), { run: runOf(status) });
  }

  showCollection(collection: Collection): void {
    this.#collection?.free();
    this.#collection = collection;
    go("#list");
  }

  /** Shows the machine alone. `start` is called unless this entry of the history has a machine to go on with. */
  enter(start?: () => void): void {
    if (!this.#goOn()) start?.();
    remember({ run: runOf(this.#player.machine.status()) });
    showView("play");
    this.#player.focus();
  }

  /** After Back, Forward or a reload, the entry's machine is still here or was kept as a session. */
  #goOn(): boolean {
    const [{ machine }, { run, session }] = [this.#player, recalled()];
    if (run === runOf(machine.status())) return true;
    if (typeof session !== "string" || !machine.resume(session)) return false;
    remember({ run: runOf(machine.status()) });
    return true;
  }

  #follow(status: Status): void {
    byId("edit", HTMLAnchorElement).hash = `write=${status.tape ?? "-"}`;
    if (currentView() !== "play") return;
    if (recalled().run !== runOf(status)) {
      rename(linkTo(status));
      remember({ run: runOf(status), session: undefined });
    }
    if (status.session && status.session !== recalled().session) remember({ session: status.session });
  }
}

function linkTo({ tape, isBasic }: Status): string {
  return tape ? `#tape=${tape}` : isBasic ? "#basic" : "#play";
}

/** Tells this run of a program from any other, also after a reload. */
function runOf(status: Status): string {
  return `${performance.timeOrigin}:${status.run}`;
}
