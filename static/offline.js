// The service worker. The build puts RELEASE in front of this: the release's version, and the
// hash of each of its files.
"use strict";

/** @type {ServiceWorkerScope} */
const scope = /** @type {never} */ (self);
const FAMILY = `penney-ante ${scope.registration.scope} `;
const OWN = FAMILY + RELEASE.version;

/**
 * A file from another release fails its check, and `addAll` then stores nothing.
 * @returns {Promise<void>}
 */
async function install() {
  const isNew = !(await caches.has(OWN));
  const files = Object.entries(RELEASE.files);
  try {
    const cache = await caches.open(OWN);
    await cache.addAll(files.map(([name, integrity]) => new Request(name, { integrity, cache: "no-cache" })));
  } catch (error) {
    if (isNew) await caches.delete(OWN);
    throw error;
  }
  await scope.skipWaiting();
}

/**
 * The release before this one stays, for pages that are still running it.
 * @returns {Promise<void>}
 */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== OWN);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = new URL(request.url);
  const file = address.origin + address.pathname;
  const isPage = file === scope.registration.scope || file === `${scope.registration.scope}index.html`;
  const wanted = isPage ? "./" : file;
  const options = { ignoreVary: true };
  const own = await caches.match(wanted, { cacheName: OWN, ...options });
  const cached = own ?? (isPage ? undefined : await caches.match(wanted, options));
  return cached ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
