// Opens the files that a user drops or picks.

import { Dropped, type Opened } from "#atom";
import { openDialog, showProblem } from "./dialog.ts";
import { byId, element } from "./dom.ts";
import type { Links } from "./links.ts";
import type { Player } from "./play/player.ts";

/** They are held in memory, and more than once while they are read. */
const MOST_MEBIBYTES = 256;
const MOST_FILES = 1000;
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
    const name = files.length > 1 ? `${files.length} files` : (files[0]?.name ?? "");
    const size = files.reduce((sum, file) => sum + file.size, 0);
    if (files.length > MOST_FILES) throw new Error(`${name}: too many: the limit is ${MOST_FILES}`);
    if (size > MOST_MEBIBYTES << 20) throw new Error(`${name}: too large: the limit here is ${MOST_MEBIBYTES} MiB`);
    if (size > SLOW_BYTES) this.#player.notify(`Reading ${name}…`);
    const dropped = new Dropped();
    for (const file of files) {
      const contents = await file.arrayBuffer().catch(() => {
        throw new Error(`${file.name}: the browser cannot read it; if it is a folder, choose its files or a zip of it`);
      });
      dropped.add(file.name, new Uint8Array(contents));
    }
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
