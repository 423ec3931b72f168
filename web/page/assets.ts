// The site's files that are not scripts or styles.

export { default as EMULATOR_URL } from "#atom.wasm";

/** `url` is as an import of the file gives it. */
export async function fetchAsset(url: string): Promise<Response> {
  const response = await fetch(new URL(url, import.meta.url));
  if (!response.ok) throw new Error(`the server cannot give ${response.url} (${response.status}); reload the page`);
  return response;
}
