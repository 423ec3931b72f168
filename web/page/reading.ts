// Reads the user's own files into memory, within limits.

import { Undecoded } from "#atom";
import { showDialog } from "./dialog.ts";
import { element } from "./dom.ts";
import { decodeRecording } from "./recordings.ts";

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

/** How many readings have begun. */
let readings = 0;

/**
 * Gives the files' contents to `read`, and announces a long wait, since nothing is drawn while that works.
 * There is no result if the user has opened something else meanwhile.
 */
export async function readFiles<T>(files: File[], read: (contents: Contents[]) => T): Promise<T | undefined> {
  const reading = ++readings;
  const contents = await contentsOf(files);
  let sign: HTMLDialogElement | undefined;
  const announce = async (): Promise<void> => {
    sign ??= showDialog(`Reading ${nameOf(files)}…`, "The page may stand still until this is done.");
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  };
  try {
    if (sizeOf(files) > SLOW_BYTES) await announce();
    while (reading === readings) {
      // A recording is blank until it has been decoded. So if there is one, neither a result nor an error counts.
      const attempt = Promise.resolve(contents).then(read);
      await Promise.allSettled([attempt]);
      const recordings = Undecoded.takeAll();
      if (recordings.length === 0) return await attempt;
      await announce();
      for (const recording of recordings) await decodeRecording(recording);
    }
    return undefined;
  } finally {
    sign?.close();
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
