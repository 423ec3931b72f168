import { element } from "./dom.ts";

/** Long enough for the user to answer the browser's question of where to save. */
const KEPT_FOR_MS = 10 * 60 * 1000;

/** Hands the user a file. */
export function download(name: string, contents: Uint8Array | Blob | string): void {
  const blob = new Blob([contents as BlobPart], { type: "application/octet-stream" });
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR_MS);
}
