// Makes one HTML file that holds the emulator and the present program. published.ts is the script of that file.

import type { Machine } from "#atom";
import page from "#published.html";
import { openDialog, showProblem } from "./dialog.ts";
import { download } from "./download.ts";
import { EMULATOR_URL, fetchAsset } from "./assets.ts";

/** The attributes of that file's body. The program and the emulator are gzipped, in `data:` addresses. */
export type Published = Record<"title" | "name" | "index" | "program" | "emulator", string>;

export async function publish(machine: Machine): Promise<void> {
  openDialog()?.close();
  try {
    const [{ title, name: stem }, publication] = [machine.status(), machine.publication()];
    const { name, bytes, files, index } = publication;
    publication.free();
    const [html, program, emulator] = await Promise.all([
      fetchAsset(page).then((response) => response.text()),
      packed(new Blob([bytes as BlobPart])),
      fetchAsset(EMULATOR_URL).then(async (response) => packed(await response.blob())),
    ]);
    // The browser writes the markup, so whatever is in a title stays text.
    const copy = new DOMParser().parseFromString(html, "text/html");
    copy.title = title;
    Object.assign(copy.body.dataset, { title, name, index: String(index), program, emulator } satisfies Published);
    download(`${stem}.html`, `<!doctype html>\n${copy.documentElement.outerHTML}\n`);
    const others = files > 1 ? ` It holds all ${files} files of the tape or disc.` : "";
    machine.tell(`${stem}.html plays in any browser, with the built-in firmware.${others}`);
  } catch (error) {
    showProblem("This program cannot be published", error);
  }
}

async function packed(contents: Blob): Promise<string> {
  const gzipped = await new Response(contents.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("the browser has too little memory"));
    reader.readAsDataURL(gzipped);
  });
}
