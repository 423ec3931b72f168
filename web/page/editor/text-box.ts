// How CodeMirror is set up.

import { defaultKeymap, history, historyKeymap, insertNewline } from "@codemirror/commands";
import { lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, placeholder } from "@codemirror/view";
import { checked, positionOf, spanOf } from "./checking.ts";
import { colours } from "./colours.ts";
import { completion } from "./completion.ts";
import { helpOnHover, showHelp } from "./help.ts";
import { marks, repairAt } from "./marks.ts";
import { stop } from "./stop.ts";

export const textBox: Extension = [
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ "aria-label": "The program", autocapitalize: "characters" }),
  EditorView.lineWrapping,
  placeholder('10 PRINT "HELLO"\'\n20 END'),
  highlightActiveLine(),
  highlightSpecialChars(),
  history(),
  colours,
  marks,
  stop,
  helpOnHover,
  completion,
  keymap.of([
    // Indentation would make the next row look like the rest of a wrapped line.
    { key: "Enter", run: insertNewline, shift: insertNewline },
    { key: "F1", run: showHelp },
    { key: "Mod-.", run: (view) => repairAt(view, view.state.selection.main.head) },
    { key: "Mod-b", run: goToDefinition, preventDefault: true },
    ...defaultKeymap,
    ...historyKeymap,
    ...lintKeymap,
    ...searchKeymap,
  ]),
];

/** Goes from a jump to its line, or from a variable to where it is first set. */
function goToDefinition(view: EditorView): boolean {
  const { doc, selection } = view.state;
  const uses = checked(doc).references(positionOf(doc, selection.main.head));
  const first = uses.find((use) => use.isDefinition);
  if (first) view.dispatch({ selection: { anchor: spanOf(doc, first.range).from }, scrollIntoView: true });
  return first !== undefined;
}
