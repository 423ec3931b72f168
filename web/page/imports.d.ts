// What web/builder/page.js lets a module import, besides code.

/** The emulator's address, relative to the module. */
declare module "#atom.wasm" {
  const url: string;
  export default url;
}

/** The address of the page that is filled in to publish a program, relative to the module. */
declare module "#published.html" {
  const url: string;
  export default url;
}

/** A module with all that it imports, as text. */
declare module "*?source" {
  const source: string;
  export default source;
}
