// Makes one HTML file of the site's page, all that it links to, and the present program. published.ts runs it.

import type { Machine, NamedListing } from "#atom";
import { fetchAsset } from "./assets.ts";
import { openDialog, showProblem } from "./dialog.ts";
import { element } from "./dom.ts";
import { download } from "./download.ts";

/** The attributes of that file's body. The program is gzipped, in a `data:` address. */
export type Published = Record<"title" | "name" | "index" | "program", string>;

/** A listing is first run, and so becomes the present program. */
export async function publish(machine: Machine, listing?: NamedListing): Promise<void> {
  openDialog()?.close();
  try {
    if (listing) machine.runListing(listing);
    const [{ title, name: stem }, publication] = [machine.status(), machine.publication()];
    const { name, bytes, files, index } = publication;
    publication.free();
    const gzipped = new Blob([bytes as BlobPart]).stream().pipeThrough(new CompressionStream("gzip"));
    const [page, program] = await Promise.all([selfContainedPage(), dataAddress(new Response(gzipped))]);
    // The browser writes the markup, so whatever is in a title stays text.
    page.title = title;
    Object.assign(page.body.dataset, { title, name, index: String(index), program } satisfies Published);
    download(`${stem}.html`, `<!doctype html>\n${page.documentElement.outerHTML}\n`);
    const others = files > 1 ? ` It holds all ${files} files of the tape or disc.` : "";
    machine.tell(`${stem}.html plays in any browser, with the built-in firmware.${others}`);
  } catch (error) {
    showProblem("This program cannot be published", error);
  }
}

async function selfContainedPage(): Promise<Document> {
  const textAt = async (url: string): Promise<string> => (await fetchAsset(url)).text();
  const page = new DOMParser().parseFromString(await textAt(location.pathname), "text/html");
  if (!page.getElementById("emulator")) throw new Error("the server no longer has this page");
  for (const link of page.querySelectorAll("link")) {
    const address = await dataAddress(await fetchAsset(link.href));
    if (link.rel === "modulepreload") {
      // The script imports what it shares with the editor by that file's name.
      const imports = { [`./${link.href.split("/").at(-1)}`]: address };
      link.replaceWith(element("script", { type: "importmap" }, JSON.stringify({ imports })));
    } else {
      link.href = address;
    }
  }
  // A script at a `data:` address could import nothing by name, so this one goes in as text.
  for (const script of page.querySelectorAll<HTMLScriptElement>("script[src]")) {
    script.text = await textAt(script.src);
    script.removeAttribute("src");
  }
  return page;
}

async function dataAddress(response: Response): Promise<string> {
  const contents = await response.blob();
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("the browser has too little memory"));
    reader.readAsDataURL(contents);
  });
}
