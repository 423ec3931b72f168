// The pane beside the machine: its tools, its text, and the draft that keeps the text.

import { closeLintPanel, openLintPanel } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import { Draft, type Files, type NamedListing } from "#atom";
import { causeOf, openDialog, showProblem } from "../dialog.ts";
import { byId, element, icon, iconButton } from "../dom.ts";
import type { Player } from "../play/player.ts";
import { remember, rename } from "../router.ts";
import { currentView } from "../views.ts";
import { showDownloads, showShare } from "./exports.ts";
import { showHelp } from "./help.ts";
import { goToUnreadable, summary } from "./marks.ts";
import { openFile, openNew, showPrograms } from "./open.ts";
import { showRenumbering } from "./renumber.ts";
import { followStop } from "./stop.ts";
import { textBox } from "./text-box.ts";

export class Editor {
  readonly #player: Player;
  readonly #files: Files;
  readonly #view = new EditorView();
  readonly #name = element("input", { ariaLabel: "The program's name", maxLength: 40, spellcheck: false });
  readonly #summary = element("button", { className: "summary", type: "button", title: "List the marks" });
  #draft: Draft;

  constructor(player: Player, files: Files, close: () => void) {
    this.#player = player;
    this.#files = files;
    this.#draft = new Draft(files, "");
    const view = this.#view;
    this.#name.onchange = () => this.#keep(() => this.#draft.rename(this.#name.value, this.listing.text));
    this.#summary.onclick = () => closeLintPanel(view) || openLintPanel(view);
    const counts = element("span", { role: "status" }, this.#summary);
    const footer = element(
      "footer",
      {},
      this.#name,
      counts,
      iconButton("help", "Help (F1)", () => showHelp(view)),
    );
    byId("editor", HTMLElement).append(this.#tools(close), view.dom, footer);

    player.onStatus((status, before) => {
      const isNew = status.run !== before.run || JSON.stringify(status.stop) !== JSON.stringify(before.stop);
      if (isNew) followStop(view, player.machine);
    });
    // This key works wherever the focus is, so it is taken before the editor or the Atom can have it.
    addEventListener("keydown", (event) => this.#runOnKey(event), { capture: true });
  }

  get listing(): NamedListing {
    return { name: this.#draft.title, text: this.#view.state.doc.toString() };
  }

  /** The draft's file. There is none until the text has been changed. */
  get file(): string | undefined {
    return this.#draft.name;
  }

  /** A listing that is not a draft becomes a new one at its first change, and so replaces nothing. */
  open(text: Draft | NamedListing): void {
    const isSame = text.text === this.listing.text && text.name === (this.file ?? this.#draft.title);
    this.#draft.free();
    this.#draft = text instanceof Draft ? text : new Draft(this.#files, text.name);
    this.#name.value = this.#draft.title;
    if (this.file) remember({ draft: this.file, listing: undefined });
    if (!isSame) this.#view.setState(this.#stateOf(text.text));
    this.#showSummary();
    followStop(this.#view, this.#player.machine);
  }

  focus(): void {
    this.#view.focus();
  }

  run(): void {
    try {
      this.#player.machine.runListing(this.listing);
      this.#player.focus();
    } catch (error) {
      this.#player.machine.warn(`The program cannot be run: ${causeOf(error)}`);
      goToUnreadable(this.#view);
    }
  }

  #tools(close: () => void): HTMLElement {
    const tool = (name: string, label: string, act: () => void): HTMLButtonElement => {
      const onclick = (): void => {
        try {
          act();
        } catch (error) {
          showProblem(`${label} has failed`, error);
        }
      };
      return element("button", { className: "tool", title: label, onclick }, icon(name), element("span", {}, label));
    };
    const run = tool("run", "Run", () => this.run());
    Object.assign(run, { className: "button primary", title: "Run (Ctrl+Enter)", ariaKeyShortcuts: "Control+Enter" });
    return element(
      "header",
      { role: "group", ariaLabel: "The editor's tools" },
      run,
      tool("new", "New", openNew),
      tool("open", "Open", () => showPrograms(this.#files, this.#player.machine)),
      tool("renumber", "Renumber", () => showRenumbering(this.#view)),
      tool("download", "Download", () => showDownloads(this.listing, this.#player.machine)),
      tool("share", "Share", () => showShare(this.listing)),
      iconButton("close", "Close the editor", close),
    );
  }

  #stateOf(doc: string): EditorState {
    const goToAtom = (): boolean => {
      this.#player.focus();
      return true;
    };
    // CodeMirror would put a dropped file's bytes into the middle of the draft.
    const drop = ({ dataTransfer }: DragEvent): boolean => {
      const file = dataTransfer?.files[0];
      if (file) void openFile(file);
      return file !== undefined;
    };
    const extensions = [
      textBox,
      keymap.of([{ key: "Shift-F2", run: goToAtom }]),
      EditorView.domEventHandlers({ drop }),
      EditorView.updateListener.of((update) => this.#follow(update)),
    ];
    return EditorState.create({ doc, extensions });
  }

  #follow({ docChanged }: ViewUpdate): void {
    const before = this.file;
    if (docChanged) this.#keep(() => this.#draft.save(this.listing.text));
    if (before && this.file && this.file !== before) {
      this.#player.machine.tell(
        `The draft has been changed or deleted elsewhere, so this text is kept as ${this.file}`,
      );
    }
    this.#showSummary();
  }

  /** Writes the draft. From then on, this entry of the history stands for it, and not for the link that it came by. */
  #keep(write: () => void): void {
    const before = this.file;
    try {
      write();
    } catch (error) {
      this.#player.machine.warn(causeOf(error));
    }
    if (this.file === before || currentView() !== "write") return;
    rename("#write");
    remember({ draft: this.file, listing: undefined });
  }

  #showSummary(): void {
    const { text, severity } = summary(this.#view.state);
    if (this.#summary.textContent !== text) this.#summary.textContent = text;
    this.#summary.dataset.severity = severity;
  }

  #runOnKey(event: KeyboardEvent): void {
    const isRunKey = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    if (!isRunKey || currentView() !== "write" || openDialog()) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.run();
  }
}
