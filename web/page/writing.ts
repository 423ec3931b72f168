// The links that open the editor. Its code is fetched only when one is followed.

import { Draft, type Files, listingOfTape, type NamedListing, readLink } from "#atom";
import { byId } from "./dom.ts";
import type { Editor } from "./editor/editor.ts";
import type { Links } from "./links.ts";
import type { Player } from "./play/player.ts";
import { go, recalled, remember, rename, route } from "./router.ts";
import { currentView, isTouchScreen, showView } from "./views.ts";

/** What somebody who has no draft is given to start from. */
const EXAMPLE: NamedListing = {
  name: "example",
  text: `// Change this program, and run it.
10 CLEAR 4
20 FOR I=0 TO 31
30 X=I*8;Y=I*6
40 MOVE X,0;DRAW 255,Y
50 MOVE 0,Y;DRAW X,191
60 NEXT I
70 DO WAIT;UNTIL 0
`,
};

/** What an entry of the history notes of its text: the file of its draft, or else a listing that nobody has changed. */
interface Notes {
  draft?: string;
  listing?: NamedListing;
}

/** Opens a file of the drafts' folder. A backup, which is made when two tabs save at once, opens as a new text. */
export function openDraft(file: string, bytes: Uint8Array): void {
  const listing = { name: "backup", text: new TextDecoder().decode(bytes) };
  go("#write", { draft: file, listing } satisfies Notes);
}

export class Writing {
  readonly #player: Player;
  readonly #files: Files;
  readonly #links: Links;
  #editor?: Editor;

  constructor(player: Player, files: Files, links: Links) {
    this.#player = player;
    this.#files = files;
    this.#links = links;
    route("write", (value) => this.#enter(() => this.#write(value)));
    route("program", (letters) => this.#enter(() => this.#runShared(readLink(letters))));
    player.actions.set("listing", () => {
      if (currentView() === "write") this.#editor?.focus();
      else go(byId("edit", HTMLAnchorElement).hash);
    });
  }

  /** The editor's text, if that is on show. */
  get listing(): NamedListing | undefined {
    return currentView() === "write" ? this.#editor?.listing : undefined;
  }

  async #enter(open: () => void): Promise<void> {
    if (!this.#editor) {
      const address = location.href;
      const { Editor } = await import("./editor/editor.ts");
      this.#editor ??= new Editor(this.#player, this.#files, () => this.#links.showMachineAlone());
      // The user may have gone elsewhere meanwhile.
      if (location.href !== address) return;
    }
    open();
  }

  /** `source` is the name of a built-in tape, "-" for the program in the machine, or nothing. */
  #write(source: string): void {
    const { machine } = this.#player;
    if (source === "-") {
      this.#noteProgramInMachine();
    } else if (source) {
      const listing = listingOfTape(source);
      if (machine.status().tape !== listing.name) machine.runTape(source);
      remember({ listing });
    } else if (currentView() !== "play" && currentView() !== "write") {
      machine.goToBasic();
    }
    const { draft, listing } = recalled() as Notes;
    const own = draft === undefined ? undefined : Draft.open(this.#files, draft);
    this.#show(own ?? listing ?? Draft.all(this.#files)[0] ?? EXAMPLE);
    this.#editor?.focus();
  }

  /** If it has been run from the editor, that text is the better one, since it has the comments. */
  #noteProgramInMachine(): void {
    const [{ machine }, editor] = [this.#player, this.#editor];
    rename("#write");
    if (editor && machine.holds(editor.listing)) {
      remember({ draft: editor.file, listing: editor.listing });
    } else if (machine.hasProgram()) {
      remember({ listing: { name: machine.status().name.replaceAll("_", " "), text: machine.listing() } });
    } else if (machine.status().run === 0) {
      machine.goToBasic();
    } else {
      this.#player.machine.tell("The Atom has no BASIC program in its memory");
    }
  }

  #runShared(listing: NamedListing): void {
    this.#show(listing);
    if (!(isTouchScreen() && this.#runAlone(listing))) this.#editor?.run();
  }

  /** A touch screen needs the editor's room for buttons. If the listing will not start, the editor must show why. */
  #runAlone(listing: NamedListing): boolean {
    try {
      this.#links.enter(() => this.#player.machine.runListing(listing));
      return true;
    } catch {
      return false;
    }
  }

  #show(text: Draft | NamedListing): void {
    showView("write");
    this.#editor?.open(text);
  }
}
