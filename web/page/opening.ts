// Opens the files that a user drops or picks.

import { Dropped, type Opened } from "#atom";
import { openDialog, showProblem } from "./dialog.ts";
import { byId, element } from "./dom.ts";
import type { Links } from "./links.ts";
import type { Player } from "./play/player.ts";
import { nameOf, readFiles, sizeOf } from "./reading.ts";

/** Reading more than this may take long enough to be worth saying. */
const SLOW_BYTES = 1 << 20;

type Read = (dropped: Dropped) => Opened;

export class Opener {
  readonly #player: Player;
  readonly #links: Links;

  constructor(player: Player, links: Links) {
    this.#player = player;
    this.#links = links;
    const pickFirmware = (): void => this.#pick((dropped) => dropped.readFirmware());
    player.actions
      .set("open", () => this.#pick())
      .set("load_state", () => this.#pick())
      .set("own_firmware", pickFirmware)
      .set("rom_dir", pickFirmware)
      .set("utility_rom", () => this.#pick((dropped) => dropped.readUtilityRom()));
    byId("shelf-open", HTMLElement).onclick = () => this.#pick();
    this.#takeDrops();
  }

  /** Several files are one tape, so a program finds its further parts. */
  async open(files: File[], read: Read = (dropped) => dropped.read()): Promise<void> {
    try {
      const collection = this.#player.machine.open(await this.#read(files, read));
      if (collection) this.#links.showCollection(collection);
      else this.#links.showMachine();
    } catch (error) {
      showProblem(files.length > 1 ? "These files cannot be opened" : "This file cannot be opened", error);
    }
  }

  async #read(files: File[], read: Read): Promise<Opened> {
    if (sizeOf(files) > SLOW_BYTES) this.#player.notify(`Reading ${nameOf(files)}…`);
    const dropped = new Dropped();
    for (const { name, bytes } of await readFiles(files)) dropped.add(name, bytes);
    return read(dropped);
  }

  /** No types are named, since the archive's files have no extension. */
  #pick(read?: Read): void {
    const input = element("input", { type: "file", multiple: true });
    input.onchange = () => {
      if (input.files?.length) void this.open([...input.files], read);
    };
    input.click();
  }

  #takeDrops(): void {
    const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
    const showTarget = (isShown: boolean): void => void document.body.classList.toggle("dropping", isShown);
    addEventListener("dragover", (event) => {
      if (hasFiles(event)) event.preventDefault();
      showTarget(hasFiles(event));
    });
    addEventListener("dragleave", () => showTarget(false));
    addEventListener("drop", (event) => {
      showTarget(false);
      if (!hasFiles(event) || event.defaultPrevented) return;
      event.preventDefault();
      openDialog()?.close();
      void this.open([...(event.dataTransfer?.files ?? [])]);
    });
  }
}
