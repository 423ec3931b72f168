// Help on what is under the pointer or the cursor.

import { type EditorView, hoverTooltip } from "@codemirror/view";
import type { Paragraph } from "#atom";
import { showDialog } from "../dialog.ts";
import { element } from "../dom.ts";
import { checked, positionOf, spanOf } from "./checking.ts";

const KEYS = [
  ["Key", "Does"],
  ["`Ctrl+Enter`", "runs the program"],
  ["`Shift+F2`", "goes to the Atom, and back to the editor"],
  ["`F1`", "explains the word at the cursor"],
  ["`Ctrl+Space`", "offers words, of which `Tab` takes one"],
  ["`F8`", "goes to the next mark; `Ctrl+Shift+M` lists them"],
  ["`Ctrl+.`", "makes the repair of a mark in the row"],
  ["`Ctrl+B`", "goes from a jump to its line; `Ctrl+U` goes back"],
  ["`Ctrl+F`", "finds and replaces"],
];

export const helpOnHover = hoverTooltip(({ state: { doc } }, offset, side) => {
  // The pointer is over a character, which lies on one side of the offset.
  const at = side < 0 ? offset - 1 : offset;
  const help = at < 0 ? undefined : checked(doc).help(positionOf(doc, at));
  if (!help) return null;
  const { from, to } = spanOf(doc, help.range);
  return at < to ? { pos: from, end: to, create: () => ({ dom: drawn(help.paragraphs) }) } : null;
});

/** For those who have no pointer. */
export function showHelp({ state: { doc, selection } }: EditorView): boolean {
  const help = checked(doc).help(positionOf(doc, selection.main.head));
  const advice: Paragraph = {
    kind: "text",
    content: "For help on a word, put the cursor in it.",
  };
  const keys = drawn([{ kind: "table", content: KEYS }]);
  keys.classList.add("keys");
  showDialog("Help", drawn(help?.paragraphs ?? [advice]), keys);
  return true;
}

function drawn(paragraphs: Paragraph[]): HTMLElement {
  return element("div", { className: "help" }, ...paragraphs.map(drawnParagraph));
}

function drawnParagraph({ kind, content }: Paragraph): HTMLElement {
  if (kind === "listing") return element("pre", {}, content);
  if (kind !== "table") return element(kind === "heading" ? "h3" : "p", {}, ...withCode(content));
  const row = (cells: string[], index: number): HTMLElement =>
    element("tr", {}, ...cells.map((cell) => element(index ? "td" : "th", {}, ...withCode(cell))));
  return element("table", {}, ...content.map(row));
}

function withCode(text: string): (Node | string)[] {
  return text.split("`").map((run, index) => (index % 2 ? element("code", {}, run) : run));
}
