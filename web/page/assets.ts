/** One of the site's own files. */
export async function fetchAsset(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server cannot give ${response.url} (${response.status}); reload the page`);
  return response;
}
