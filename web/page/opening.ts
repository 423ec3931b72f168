// Opens the files that a user drops or picks.

import { Dropped, type Opened } from "#atom";
import { openDialog, showProblem } from "./dialog.ts";
import { byId } from "./dom.ts";
import type { Links } from "./links.ts";
import type { Player } from "./play/player.ts";
import { pickFiles, readFiles } from "./reading.ts";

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
      const opened = await this.#read(files, read);
      if (!opened) return;
      const collection = this.#player.machine.open(opened);
      if (collection) this.#links.showCollection(collection);
      else this.#links.showMachine();
    } catch (error) {
      showProblem(files.length > 1 ? "These files cannot be opened" : "This file cannot be opened", error);
    }
  }

  /** A session is resumed, so that it keeps its program's name and buttons. Anything else is as if dropped. */
  async openStored(name: string, bytes: Uint8Array): Promise<void> {
    try {
      if (this.#player.machine.resume(name)) this.#links.showMachine();
      else await this.open([new File([bytes as BlobPart], name)]);
    } catch (error) {
      showProblem("This session cannot be resumed", error);
    }
  }

  #read(files: File[], read: Read): Promise<Opened | undefined> {
    return readFiles(files, (contents) => {
      const dropped = new Dropped();
      for (const { name, bytes } of contents) dropped.add(name, bytes);
      return read(dropped);
    });
  }

  #pick(read?: Read): void {
    pickFiles((_, files) => this.open(files, read), { multiple: true });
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
