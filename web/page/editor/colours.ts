// Colours the text as the grammar reads it.

import type { Text } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { checked, spanOf } from "./checking.ts";

/** The whole text is read again after a change. The longer it is, the longer that waits for a pause in the typing. */
const CHARACTERS_A_MILLISECOND = 200;
const LONGEST_WAIT_MS = 1000;

class Colours {
  decorations: DecorationSet;
  #timer?: number;

  constructor(view: EditorView) {
    this.decorations = coloursOf(view.state.doc);
  }

  update({ docChanged, changes, view }: ViewUpdate): void {
    if (!docChanged) return;
    this.decorations = this.decorations.map(changes);
    const recolour = (): void => {
      this.decorations = coloursOf(view.state.doc);
      view.dispatch({});
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(recolour, Math.min(LONGEST_WAIT_MS, changes.newLength / CHARACTERS_A_MILLISECOND));
  }

  destroy(): void {
    clearTimeout(this.#timer);
  }
}

function coloursOf(doc: Text): DecorationSet {
  const colours = checked(doc).colours();
  return Decoration.set(
    colours.map(({ range, ink }) => {
      const { from, to } = spanOf(doc, range);
      return Decoration.mark({ class: `ink-${ink}` }).range(from, to);
    }),
  );
}

export const colours = ViewPlugin.fromClass(Colours, { decorations: (plugin) => plugin.decorations });
