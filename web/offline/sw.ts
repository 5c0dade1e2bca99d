// The service worker. It keeps every file of one release, so that the whole page works offline and
// never mixes two releases.
//
// Workbox would delete the release before as soon as this one takes over. That is kept here, since
// a tab that is still open may yet ask for its printer, which the host no longer has.

declare const self: ServiceWorkerGlobalScope;

/** The build fills this in. An asset has its digest, as `integrity` takes it. */
declare const RELEASE: { name: string; files: { path: string; digest?: string }[] };

const { scope } = self.registration;
const CACHE = `ninefold-${RELEASE.name}-${scope}`;

/** Keeps all the files or none. The digests refuse a host's fallback page in place of an asset. */
async function install(): Promise<void> {
  const requests = RELEASE.files.map(
    ({ path, digest }) => new Request(path, { integrity: digest, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  await self.skipWaiting();
}

/** Deletes all but this release and the last complete one before it. */
async function activate(): Promise<void> {
  // Release 0.1.0's cache has the same ending, apart from the one for its printer.
  const others = (await caches.keys()).filter((name) => name.endsWith(scope) && name !== CACHE);
  let hasKeptOne = false;
  for (const name of others.reverse()) {
    const isComplete = (await (await caches.open(name)).keys()).length > 0;
    if (isComplete && !hasKeptOne) hasKeptOne = true;
    else await caches.delete(name);
  }
  await caches.delete("ninefold-printer");
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const isPage = [scope, `${scope}index.html`].includes(request.url.replace(/[?#].*/, ""));
  const wanted = isPage ? scope : request.url;
  const kept =
    (await caches.match(wanted, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(wanted, { ignoreVary: true }));
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
});
