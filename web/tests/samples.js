// Files for the page to open. Each is a `name` and its `bytes`.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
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
