// Lets the game start with no network.
//
// It answers from its cache, and meanwhile fetches the file again for the next start. The page holds
// the whole game and never loads more, so an update cannot disturb a game that is running, and the
// cache needs no version. Saves are in the page's own storage, which the worker never touches.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Other copies of the game may be on the same site.
const CACHE = `rockfall ${HOME}`;
const FILES = ["", "manifest.webmanifest", "icon-180.png", "icon-192.png", "icon-512.png"].map(
  (name) => HOME + name,
);

/**
 * Keeps the file, unless the server answers with an error or sends the player elsewhere.
 * @param {string} file
 */
async function refresh(file) {
  const response = await fetch(file, { cache: "no-cache", redirect: "manual" });
  if (response.ok) {
    const cache = await caches.open(CACHE);
    // With storage full, the file is still served.
    await cache.put(file, response.clone()).catch(() => {});
  }
  return response;
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(refresh)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && FILES.includes(file)) {
    const fresh = refresh(file);
    event.waitUntil(fresh.catch(() => {}));
    event.respondWith(caches.match(file, { cacheName: CACHE }).then((kept) => kept ?? fresh));
  }
});
