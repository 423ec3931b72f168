// The emulator's answers about the editor's text, and their places as CodeMirror has them.

import type { ChangeSpec, Text } from "@codemirror/state";
import { type Change, CheckedText, type Position } from "#atom";

let latest: { doc: Text; checked: CheckedText } | undefined;

/** Only the latest text is kept, so use the result at once. */
export function checked(doc: Text): CheckedText {
  if (latest?.doc !== doc) {
    const next = { doc, checked: new CheckedText(doc.toString()) };
    latest?.checked.free();
    latest = next;
  }
  return latest.checked;
}

export function positionOf(doc: Text, offset: number): Position {
  const { number, from } = doc.lineAt(offset);
  return { row: number - 1, column: offset - from };
}

export function spanOf(doc: Text, { start, end }: Change["range"]): { from: number; to: number } {
  const offsetOf = ({ row, column }: Position): number => doc.line(row + 1).from + column;
  return { from: offsetOf(start), to: offsetOf(end) };
}

export function changesOf(doc: Text, changes: Change[]): ChangeSpec {
  return changes.map(({ range, text }) => ({ ...spanOf(doc, range), insert: text }));
}
