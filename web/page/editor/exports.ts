// The ways for a program to leave the editor: as a link, or as a file.

import { fileOfListing, type Machine, type NamedListing, nameOnTape, writeLink } from "#atom";
import { causeOf, showDialog } from "../dialog.ts";
import { button, element } from "../dom.ts";
import { download } from "../download.ts";
import { publish } from "../publishing.ts";
import { choice } from "./choice.ts";

/** Many programs for chat and mail cut a link that is longer than this. */
const SAFE_LINK_LENGTH = 2000;

export function showShare(listing: NamedListing): void {
  const link = new URL(`#program=${writeLink(listing)}`, location.href).href;
  const box = element("textarea", { value: link, readOnly: true, rows: 4, ariaLabel: "The link" });
  box.onfocus = () => box.select();
  const outcome = element("p", { role: "status" });
  const copy = button("Copy the link", async () => {
    try {
      await navigator.clipboard.writeText(link);
      outcome.textContent = "Copied";
    } catch {
      outcome.textContent = "The browser does not allow that: copy it from the box";
      box.focus();
    }
  });
  copy.classList.add("primary");
  const about = "This link holds the whole program, as it is now, and runs it. Nothing is sent to a server.";
  const caution = ` It has ${link.length.toLocaleString("en")} characters, which some chat programs would cut short.`;
  const words = element("p", {}, about, link.length > SAFE_LINK_LENGTH ? caution : "");
  showDialog("Share", words, box, element("footer", { className: "row" }, outcome, copy)).classList.add("of-editor");
  copy.focus();
}

export function showDownloads(listing: NamedListing, machine: Machine): void {
  const command = `LOAD "${nameOnTape(listing) ?? "NAME"}"`;
  const formats = [
    ["bas", "The text, with its comments."],
    ["atm", "For an emulator, or for the memory card of a real Atom."],
    ["wav", `Sound for the cassette input of a real Atom. Type ${command} there, and play it.`],
  ] as const;
  const fault = element("p", { className: "warning", role: "alert" });
  const choices = formats.map(([extension, about]) =>
    choice(`.${extension}`, about, () => {
      try {
        const file = fileOfListing(listing, extension);
        download(file.name, file.bytes);
        file.free();
        dialog.close();
      } catch (error) {
        fault.textContent = causeOf(error);
      }
    }),
  );
  const page = choice(
    ".html",
    "Runs it, and publishes it: a page that plays it anywhere, with the Atom inside.",
    () => void publish(machine, listing),
  );
  const dialog = showDialog("Download", ...choices, page, fault);
  dialog.classList.add("of-editor");
  choices[0]?.focus();
}
