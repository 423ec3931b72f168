// Reads the user's own files into memory, within limits.

import { showDialog } from "./dialog.ts";
import { element } from "./dom.ts";
import { withRecordings } from "./recordings.ts";

/** They are held in memory, and more than once while they are read. */
const MOST_MEBIBYTES = 256;
const MOST_FILES = 1000;
/** Reading more than this may take long enough to be worth saying. */
const SLOW_BYTES = 1 << 20;

interface Contents {
  name: string;
  bytes: Uint8Array;
}

const nameOf = (files: File[]): string => (files.length > 1 ? `${files.length} files` : (files[0]?.name ?? ""));

const sizeOf = (files: File[]): number => files.reduce((sum, file) => sum + file.size, 0);

/** Asks the user for files. No types are named, since the archive's files have no extension. */
export function pickFiles(open: (first: File, all: File[]) => unknown, { multiple = false } = {}): void {
  const input = element("input", { type: "file", multiple });
  input.onchange = () => {
    if (input.files?.[0]) open(input.files[0], [...input.files]);
  };
  input.click();
}

/** Gives the files' contents to `decode`. Nothing is drawn while that works, so a long wait is announced first. */
export async function readFiles<T>(files: File[], decode: (contents: Contents[]) => T): Promise<T> {
  const contents = await contentsOf(files);
  const read = (): Promise<T> => withRecordings(nameOf(files), () => decode(contents));
  if (sizeOf(files) <= SLOW_BYTES) return read();
  const sign = showDialog(`Reading ${nameOf(files)}…`, "The page stands still until this is done.");
  try {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return await read();
  } finally {
    sign.close();
  }
}

async function contentsOf(files: File[]): Promise<Contents[]> {
  const name = nameOf(files);
  if (files.length > MOST_FILES) throw new Error(`${name}: too many: the limit is ${MOST_FILES}`);
  if (sizeOf(files) > MOST_MEBIBYTES << 20)
    throw new Error(`${name}: too large: the limit here is ${MOST_MEBIBYTES} MiB`);
  const contents = [];
  for (const file of files) {
    const buffer = await file.arrayBuffer().catch(() => {
      throw new Error(`${file.name}: the browser cannot read it; if it is a folder, choose its files or a zip of it`);
    });
    contents.push({ name: file.name, bytes: new Uint8Array(buffer) });
  }
  return contents;
}
