// The ways for a program to come into the editor. Each makes an entry in the history, so Back undoes it.

import { Draft, type Files, listingOfFile, type Machine, Shelf } from "#atom";
import { showDialog, showProblem } from "../dialog.ts";
import { button, element } from "../dom.ts";
import { followArrowKeys } from "../focus.ts";
import { pickFiles, readFiles } from "../reading.ts";
import { go } from "../router.ts";
import { choice } from "./choice.ts";

const SHOWN_OF_A_DRAFT = 60;

export function openNew(): void {
  go("#write", { listing: { name: "untitled", text: "" } });
}

export async function openFile(file: File): Promise<void> {
  try {
    const listings = await readFiles([file], (all) => all.map(({ name, bytes }) => listingOfFile(name, bytes)));
    if (listings) go("#write", { listing: listings[0] });
  } catch (error) {
    showProblem("This file cannot be edited", error);
  }
}

export function showPrograms(files: Files, machine: Machine): void {
  const closing = (open: () => unknown) => () => {
    dialog.close();
    open();
  };
  const drafts = Draft.all(files).map((draft) => {
    const start = draft.text.trim().split("\n", 1).join().slice(0, SHOWN_OF_A_DRAFT);
    const open = closing(() => go("#write", { draft: draft.name }));
    return choice(draft.title, [draft.age, start].filter(Boolean).join(" · "), open);
  });
  const shelf = Shelf.builtIn(machine);
  const tapes = shelf.cards().flatMap(({ title, about, tape }) => {
    const open = closing(() => go(`#write=${tape ?? ""}`));
    return tape ? [choice(title, about, open)] : [];
  });
  const fromFile = button(
    "A file…",
    closing(() => pickFiles(openFile)),
  );
  const inMachine = button(
    "The program in the Atom",
    closing(() => go("#write=-")),
  );
  inMachine.disabled = !machine.hasProgram();
  const section = (title: string, rows: HTMLElement[]): HTMLElement =>
    element("section", { ariaLabel: title, hidden: rows.length === 0 }, element("h3", {}, title), ...rows);

  const others = element("div", { className: "row" }, fromFile, inMachine);
  const dialog = showDialog("Open", others, section("Your drafts", drafts), section("Built-in programs", tapes));
  dialog.classList.add("of-editor");
  followArrowKeys(dialog);
}
