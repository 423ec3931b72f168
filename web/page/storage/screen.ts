// "Your files": all that is stored, to be opened, downloaded or deleted.

import type { Files } from "#atom";
import { openDialog, showDialog } from "../dialog.ts";
import { button, element, iconButton } from "../dom.ts";
import { download } from "../download.ts";
import { fileEvents, storageFault } from "./database.ts";

/** Opens a stored file as if it had been dropped, or a draft in the editor. */
export type Open = (name: string, bytes: Uint8Array) => void;

/** A file is listed under the first heading that matches its name. Those that are `true` can be opened. */
const GROUPS: [heading: string, names: RegExp, opens: boolean][] = [
  ["Drafts", /^drafts\//, true],
  ["Saved by the Atom", /^(?!settings\.toml)[^/]+$/, true],
  ["Discs", /^discs\//, true],
  ["States", /^states\//, true],
  ["Sessions", /^sessions\//, true],
  ["Printouts", /^printouts\//, false],
  ["Settings and ROMs", /./, false],
];

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function showStoredFiles(files: Files, open?: Open): void {
  openDialog()?.close();
  const about = element("p", { role: "status" });
  const list = element("div", { className: "list" });
  const all = button("Download all", () => download("atom-files.zip", files.zip()));
  const dialog = showDialog("Your files", about, list, element("footer", { className: "row" }, all));
  dialog.id = "files";

  const row = (name: string, opens: boolean): HTMLElement => {
    const bytes = (): Uint8Array => files.bytes(name) ?? new Uint8Array();
    const shown = name.slice(name.indexOf("/") + 1);
    const facts = element("small", {}, `${sizeOf(files.size(name))} · ${DATE.format(files.modified(name))}`);
    const words = element(opens && open ? "button" : "span", { className: "words" }, shown, facts);
    if (opens && open) {
      Object.assign(words, { title: `Open ${shown}`, ariaLabel: `Open ${shown}` }).onclick = () => {
        dialog.close();
        open(name, bytes());
      };
    }
    const save = iconButton("download", `Download ${shown}`, () => download(shown.replaceAll("/", "-"), bytes()));
    const remove = iconButton("delete", `Delete ${shown}`, () => confirmDeletion(shown, () => files.delete(name)));
    return element("li", {}, words, save, remove);
  };

  const draw = (): void => {
    const names = files.names().sort((one, other) => files.modified(other) - files.modified(one));
    const groups = GROUPS.flatMap((group) => {
      const [heading, , opens] = group;
      const own = names.filter((name) => GROUPS.find(([, pattern]) => pattern.test(name)) === group);
      const rows = own.map((name) => row(name, opens));
      return rows.length > 0 ? [element("h3", {}, heading), element("ul", {}, ...rows)] : [];
    });
    keepingFocus(list, () => list.replaceChildren(...groups));
    about.className = storageFault ? "warning" : "quiet";
    about.textContent = storageFault ?? summary(names.length);
    all.disabled = names.length === 0;
  };
  fileEvents.addEventListener("change", draw);
  dialog.addEventListener("close", () => fileEvents.removeEventListener("change", draw));
  draw();
}

function summary(count: number): string {
  return count === 0
    ? "Nothing yet. What you write, SAVE or play is kept here, in this browser."
    : "These are kept in this browser only, and go if its data is cleared. Download any that you would miss.";
}

function sizeOf(bytes: number): string {
  return bytes < 1000 ? `${bytes} ${bytes === 1 ? "byte" : "bytes"}` : `${Math.round(bytes / 1000)} KB`;
}

function confirmDeletion(name: string, remove: () => void): void {
  const keep = Object.assign(
    button("Keep it", () => dialog.close()),
    { autofocus: true },
  );
  const sure = button("Delete it", () => {
    dialog.close();
    remove();
  });
  const words = element("p", {}, `${name} cannot be brought back.`);
  const dialog = showDialog("Delete this file?", words, element("footer", { className: "row" }, sure, keep));
}

/** The focus stays with its button or, if that has gone, with the one that has taken its place. */
function keepingFocus(list: HTMLElement, change: () => void): void {
  const buttons = (): HTMLElement[] => [...list.querySelectorAll("button")];
  const place = buttons().findIndex((each) => each === document.activeElement);
  const label = document.activeElement?.ariaLabel;
  change();
  if (place < 0) return;
  const next = buttons().find((each) => each.ariaLabel === label) ?? buttons()[place] ?? buttons().at(-1);
  (next ?? list.closest("dialog")?.querySelector("button"))?.focus();
}
