import type { EditorView } from "@codemirror/view";
import { CheckedText } from "#atom";
import { causeOf, showDialog } from "../dialog.ts";
import { element } from "../dom.ts";
import { changesOf, checked } from "./checking.ts";

/** Asks for the new numbers. The change is one step, for Undo. */
export function showRenumbering(view: EditorView): void {
  const field = (min: string): HTMLInputElement =>
    element("input", { type: "number", required: true, min, max: "32767", value: String(CheckedText.usualStep()) });
  const [start, step] = [field("0"), field("1")];
  const fault = element("p", { className: "warning", role: "alert" });
  const form = element(
    "form",
    {},
    element(
      "div",
      { className: "row" },
      element("label", {}, "Start at", start),
      element("label", {}, "In steps of", step),
    ),
    fault,
    element("footer", { className: "row" }, element("button", { className: "button primary" }, "Renumber")),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    try {
      const { doc } = view.state;
      const { changes, warnings } = checked(doc).renumber(start.valueAsNumber, step.valueAsNumber);
      view.dispatch({ changes: changesOf(doc, changes), userEvent: "input.renumber" });
      dialog.close();
      view.focus();
      const list = element("ul", {}, ...warnings.map((warning) => element("li", {}, warning)));
      if (warnings.length > 0) showDialog("Renumbered, but check these lines", list).classList.add("of-editor");
    } catch (error) {
      fault.textContent = causeOf(error);
    }
  };
  const dialog = showDialog("Renumber", form);
  dialog.classList.add("of-editor");
  start.select();
  start.focus();
}
