// Marks the place at which an error has stopped the program, until the text is changed.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Machine } from "#atom";
import { checked, spanOf } from "./checking.ts";

const setStop = StateEffect.define<DecorationSet>();

export const stop = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { docChanged, effects }) =>
    effects.find((effect) => effect.is(setStop))?.value ?? (docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

/** The cursor goes there too, unless it is in use. The focus does not, or a game's keys would land in its text. */
export function followStop(view: EditorView, machine: Machine): void {
  const { doc } = view.state;
  const mark = checked(doc).stop(machine);
  if (!mark) {
    view.dispatch({ effects: setStop.of(Decoration.none) });
    return;
  }
  const { from, to } = spanOf(doc, mark.range);
  const line = Decoration.line({ class: "stopped", attributes: { "data-cause": mark.message } });
  const place = from < to ? [Decoration.mark({ tagName: "mark" }).range(from, to)] : [];
  const marked = setStop.of(Decoration.set([line.range(doc.lineAt(from).from), ...place], true));
  const goThere = { effects: EditorView.scrollIntoView(from, { y: "center" }), selection: { anchor: from } };
  view.dispatch({ effects: marked }, view.hasFocus ? {} : goThere);
}
