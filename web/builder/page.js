// Bundles web/page with the emulator in web/generated. When no Rust has changed: node web/builder/page.js DIR
//
// The name of each asset has a hash of its contents, so no cache can mix the files of two releases.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

const PAGE = fileURLToPath(new URL("../page", import.meta.url));
const WORKER = "atom-offline.js";
/** The attributes of index.html that name a file beside it. */
const REFERENCE = /(?<=\b(?:src|href)=")[\w./-]+\.\w+(?=")/g;
/** How esbuild's hash ends the name of an asset. */
const HASHED = /-[A-Z2-7]{8}\.\w+$/;

const COMMON = { absWorkingDir: PAGE, bundle: true, minify: true, write: false, target: "es2022", format: "esm" };

/** Makes `import text from "./name.ts?source"` give that module bundled, as text. */
const sources = {
  name: "sources",
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) =>
      suffix === "?source" ? { contents: await bundled(path), loader: "text" } : undefined,
    );
  },
};

/** With the notices that every copy must carry. */
function readIndex() {
  const notices = ["../../LICENSE", "notices.txt"].map((name) => fs.readFileSync(path.join(PAGE, name), "utf8"));
  const html = fs.readFileSync(path.join(PAGE, "index.html"), "utf8");
  return html.replace("</body>", () => `<!--\n${notices.join("\n")}-->\n</body>`);
}

/** One file with all that it imports. */
async function bundled(entry, options = {}) {
  const { outputFiles } = await esbuild.build({ ...COMMON, entryPoints: [entry], plugins: [sources], ...options });
  return outputFiles[0].text;
}

/**
 * The contents of each of the site's files, by name, in the order in which they should be written. The worker is first,
 * as it is what marks a folder as an earlier build, and the page is last, as it names the rest.
 */
async function siteFiles() {
  const html = readIndex();
  const { outputFiles, metafile } = await esbuild.build({
    ...COMMON,
    entryPoints: [...new Set(html.match(REFERENCE))],
    outdir: "assets",
    entryNames: "[name]-[hash]",
    splitting: true,
    metafile: true,
    loader: { ".xz": "copy", ".svg": "copy" },
    plugins: [sources],
  });
  const assetFor = (ending) =>
    Object.entries(metafile.outputs).find(
      ([, { entryPoint, inputs }]) => entryPoint === ending || (!entryPoint && ending in inputs),
    )[0];
  // publishing.ts finds these by their links.
  const shared = metafile.outputs[assetFor("main.ts")].imports.filter(({ kind }) => kind === "import-statement");
  const preloads = shared.map(({ path }) => `<link rel="modulepreload" href="${path}" />\n`).join("");
  const index = html.replace(REFERENCE, assetFor).replace("<script", `${preloads}<script`);

  const assets = outputFiles.map((file) => [`assets/${path.basename(file.path)}`, file.contents]);
  const names = assets.map(([name]) => name);
  const release = createHash("sha256").update(index).update(names.join()).digest("hex").slice(0, 16);
  const define = { RELEASE: JSON.stringify(release), ASSETS: JSON.stringify(names) };
  const worker = await bundled("offline/worker/main.ts", { define, format: "iife" });
  return new Map([[WORKER, worker], ...assets, ["index.html", index]]);
}

function writeSite(site, files) {
  fs.mkdirSync(path.join(site, "assets"), { recursive: true });
  for (const [name, contents] of files) {
    const file = path.join(site, name);
    fs.writeFileSync(`${file}.new`, contents);
    fs.renameSync(`${file}.new`, file);
  }
  for (const name of fs.readdirSync(path.join(site, "assets"))) {
    if (HASHED.test(name) && !files.has(`assets/${name}`)) fs.rmSync(path.join(site, "assets", name));
  }
}

try {
  writeSite(process.argv[2], await siteFiles());
  console.log(`Wrote the site in ${process.argv[2]}`);
} catch (error) {
  // esbuild has shown its own errors.
  if (!error.errors) console.error(error.message);
  process.exitCode = 1;
}
