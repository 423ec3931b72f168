// Offers the rest of a keyword, or the place to jump to.

import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  completionStatus,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { type EditorView, keymap } from "@codemirror/view";
import { checked, positionOf, spanOf } from "./checking.ts";

/** One letter is more likely a variable than the start of a keyword. */
const FEWEST_LETTERS = 2;

// Nothing is selected at first, so Enter always ends the line that has been typed.
export const completion = [
  autocompletion({ override: [complete], selectOnOpen: false, icons: false, interactionDelay: 0 }),
  keymap.of([{ key: "Tab", run: accept }]),
];

function complete({ state: { doc }, pos, explicit }: CompletionContext): CompletionResult | null {
  const found = checked(doc).completions(positionOf(doc, pos));
  if (!found) return null;
  const { from, to } = spanOf(doc, found.range);
  const typed = doc.sliceString(from, to);
  const wanted = found.options.filter(
    ({ text, isKeyword }) => explicit || (isKeyword && typed.length >= FEWEST_LETTERS && text !== typed),
  );
  return { from, to, filter: false, options: wanted.map(({ text, detail }) => ({ label: text, detail })) };
}

/** With nothing on offer, Tab leaves the editor as it does any control. */
function accept(view: EditorView): boolean {
  if (completionStatus(view.state) !== "active") return false;
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}
