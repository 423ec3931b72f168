// Files for the page to open. Each is a `name` and its `bytes`.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { inflateSync } from "node:zlib";
import { ATOM, ROOT, scratchFolder } from "./rig.js";

/** A file of the repository. */
export const sample = (file) => ({ name: path.basename(file), bytes: fs.readFileSync(path.join(ROOT, file)) });

/** What the desktop program makes of a file, when asked for one with this name. */
export function converted(t, file, name) {
  const folder = scratchFolder(t);
  fs.writeFileSync(path.join(folder, file.name), file.bytes);
  execFileSync(ATOM, ["convert", file.name, name], { cwd: folder, stdio: "pipe" });
  return { name, bytes: fs.readFileSync(path.join(folder, name)) };
}

/** The BASIC programs FIRST and SECOND, in the format that this name has. */
export function twoPrograms(t, name) {
  const images = ["first", "second"].map((word) => {
    const listing = { name: `${word}.bas`, bytes: `10 PRINT "THE ${word.toUpperCase()} RUNS"'\n20 END\n` };
    return converted(t, listing, `${word}.atm`).bytes;
  });
  return converted(t, { name: "both.tap", bytes: Buffer.concat(images) }, name);
}

/** Our own images stand in for an owner's, with the banner OWNED ATOM. */
export function ownRoms() {
  const roms = ["abasic", "akernel", "afloat"].map((name) => sample(`roms/${name}.rom`));
  const { bytes } = roms.find(({ bytes }) => bytes.includes("ACORN ATOM"));
  bytes.write("OWNED", bytes.indexOf("ACORN ATOM"));
  return roms;
}

/** hello-1200.wav as AIFF, whose samples have a sign. Its lengths are left out, as they are from a pipe. */
export function helloAiff() {
  const header = "FORM\0\0\0\0AIFFCOMM\0\0\0\x12\0\x01\0\0\0\0\0\x08\x40\x0e\xac\x44\0\0\0\0\0\0SSND";
  const sound = sample("tests/media/hello-1200.wav")
    .bytes.subarray(44)
    .map((level) => level ^ 0x80);
  return { name: "hello.aiff", bytes: Buffer.concat([Buffer.from(header, "latin1"), Buffer.alloc(12), sound]) };
}

/** A saved state's chunks, unpacked. */
export const chunksOf = (state) => inflateSync(state.subarray("Atom state\x1A".length + 6));
