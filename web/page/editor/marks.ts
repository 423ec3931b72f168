// The checker's marks, and their repairs.

import { type Diagnostic, forEachDiagnostic, linter, lintGutter } from "@codemirror/lint";
import type { EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { type Mark, summaryOfFaults } from "#atom";
import { changesOf, checked, spanOf } from "./checking.ts";

/** A line that is being typed is nearly always wrong, so the marks wait for a pause. */
const PAUSE_MS = 500;

export const marks = [linter(diagnostics, { delay: PAUSE_MS }), lintGutter()];

function diagnostics({ state: { doc } }: EditorView): Diagnostic[] {
  const diagnostic = ({ range, isError, message, number, repair }: Mark): Diagnostic => ({
    ...spanOf(doc, range),
    severity: isError ? "error" : "warning",
    message,
    source: number === undefined ? undefined : `${isError ? "Stops" : "May stop"} with ERROR ${number}`,
    actions: repair && [{ name: repair.advice, apply: (view, from) => repairAt(view, from, repair.advice) }],
  });
  return checked(doc).marks().map(diagnostic);
}

/**
 * Makes the repair of the nearest mark in a place's row, and returns whether there is one.
 * It is found afresh, since the text may have changed after the mark was drawn.
 */
export function repairAt(view: EditorView, offset: number, advice?: string): boolean {
  const { doc } = view.state;
  const row = doc.lineAt(offset).number - 1;
  const distance = ({ range }: Mark): number => Math.abs(spanOf(doc, range).from - offset);
  const isWanted = ({ range, repair }: Mark): boolean =>
    range.start.row === row && repair !== undefined && repair.advice === (advice ?? repair.advice);
  const wanted = checked(doc).marks().filter(isWanted);
  const repair = wanted.sort((a, b) => distance(a) - distance(b))[0]?.repair;
  if (!repair) return false;
  view.dispatch({ changes: changesOf(doc, repair.changes), userEvent: "input.repair" });
  view.focus();
  return true;
}

/** Goes to the first error that is not one of BASIC's, such as a row with no number. Only those keep a text from running. */
export function goToUnreadable(view: EditorView): void {
  const { doc } = view.state;
  const mark = checked(doc)
    .marks()
    .find(({ isError, number }) => isError && number === undefined);
  if (mark) view.dispatch({ selection: { anchor: spanOf(doc, mark.range).from }, scrollIntoView: true });
  view.focus();
}

/** Such as "2 errors, 1 warning", with the worst severity of those. */
export function summary(state: EditorState): { text: string; severity: string } {
  let [errors, warnings] = [0, 0];
  forEachDiagnostic(state, ({ severity }) => (severity === "error" ? errors++ : warnings++));
  return { text: summaryOfFaults(errors, warnings), severity: errors ? "error" : warnings ? "warning" : "" };
}
