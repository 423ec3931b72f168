/** Starts the service worker. Where the browser allows none, as without HTTPS, the page works only online. */
export function keepOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("atom-offline.js").catch((cause: unknown) => {
    console.warn("The page cannot be kept for use offline:", cause);
  });
}
