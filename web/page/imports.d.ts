// What web/builder/page.js lets a module import, besides code.

/** The emulator's address, relative to the module. */
declare module "#atom.wasm" {
  const url: string;
  export default url;
}

/** A module with all that it imports, as text. */
declare module "*?source" {
  const source: string;
  export default source;
}
