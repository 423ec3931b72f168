import { button, element, iconButton } from "./dom.ts";

/** A modal dialog, which is removed when it closes. The machine waits meanwhile. */
export function showDialog(title: string, ...contents: (Node | string)[]): HTMLDialogElement {
  const close = iconButton("close", "Close", () => dialog.close());
  const header = element("header", { role: "none" }, element("h2", {}, title), close);
  const dialog = element("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, header, ...contents);
  document.body.append(dialog);
  closeOnClickOutside(dialog);
  dialog.showModal();
  return dialog;
}

export function closeOnClickOutside(dialog: HTMLDialogElement): void {
  // A click on the backdrop is given to the dialog itself.
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
}

export function showProblem(title: string, error: unknown): void {
  const ok = Object.assign(
    button("OK", () => dialog.close()),
    { autofocus: true },
  );
  const cause = element("p", { id: "cause" }, causeOf(error));
  const dialog = showDialog(title, cause, element("footer", { className: "row" }, ok));
  dialog.role = "alertdialog";
  dialog.setAttribute("aria-describedby", cause.id);
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The one on top. */
export function openDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
}
