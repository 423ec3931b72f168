// The service worker. It keeps a copy of the whole site, so that after one visit the page needs no network.

declare const self: ServiceWorkerGlobalScope;
/** The builder defines these. A new release therefore has a new worker, which the browser installs. */
declare const RELEASE: string;
declare const ASSETS: string[];

/** Other sites may share this origin. */
const PREFIX = `atom ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE;
/** How many milliseconds a poor connection may keep the page waiting. */
const PATIENCE = 2000;

async function keepSite(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request("./", { cache: "no-cache" }), ...ASSETS]);
  await self.skipWaiting();
}

/** The release before this one stays, as a tab that still runs it may yet need its editor. */
async function dropOldReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The server's if it answers, so that a new release is used at once. */
async function page(): Promise<Response> {
  const fresh = fetch("./", { cache: "no-cache" });
  const timeUp = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh, timeUp]).catch(() => undefined);
  return response?.ok ? response : ((await caches.match("./", { cacheName: CACHE })) ?? fresh);
}

/** An asset never changes, so any copy will do. */
async function asset(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepSite()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
self.addEventListener("fetch", (event) => {
  const [{ origin, pathname }, { scope }] = [new URL(event.request.url), self.registration];
  const name = (origin + pathname).replace(scope, "");
  if (name === "" || name === "index.html") event.respondWith(page());
  else if (name.startsWith("assets/")) event.respondWith(asset(event.request));
});

export {};
