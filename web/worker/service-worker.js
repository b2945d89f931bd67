// Keeps one version of the site for playing offline. `cargo xtask web` fills in the braces.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const VERSION = "{{version}}";
const ASSETS = "{{assets}}".split(" ").map((name) => `${VERSION}/${name}`);
const PAGE = "index.html";
/** Other folders of the same host may hold other copies of the game. */
const FAMILY = `shipfall ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(worker.registration.scope, "");
  if (path === "" || path === PAGE) event.respondWith(newestPage(event.request));
  else if (ASSETS.includes(path))
    event.respondWith(kept(path).then((asset) => asset ?? fetch(event.request)));
});

async function keepThisVersion() {
  const cache = await caches.open(CACHE);
  await cache.addAll(ASSETS);
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(VERSION)) throw new Error("the host gave the page of another version");
  // Made afresh, because some hosts redirect `index.html`, and a redirected answer cannot open a page.
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} path */
const kept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

/**
 * The host is asked first, so a new version shows at the very next visit.
 * @param {Request} request
 */
async function newestPage(request) {
  const asked = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([asked, late]).catch(() => undefined);
  if (answer && answer.status < 400) return answer;
  return (await kept(PAGE)) ?? asked;
}
