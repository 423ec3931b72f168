// What web/builder/page.js lets a module import, besides code.

/** A module with all that it imports, as text. */
declare module "*?source" {
  const source: string;
  export default source;
}
