// Keeps one whole release for offline play. A new release takes over only once all of it is here.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * Filled in by `tools/pack-web`. A fixed file's address changes with its contents, whose hash is
 * given; a loose file's does not.
 * @type {{ version: string, fixed: Record<string, string>, loose: string[] }}
 */
const release = JSON.parse('@RELEASE@');

const PAGE = "index.html";
// Other copies of the game, and other sites, may share this origin's caches.
const PREFIX = `span-and-spire ${worker.registration.scope} `;
const CACHE = PREFIX + release.version;

/**
 * @param {string} path
 * @param {RequestInit} options
 */
async function download(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  // Reading it now frees the connection, of which a browser has few. The blob keeps its type.
  return new Response(await response.blob());
}

async function install() {
  // Some hosts add to a page as they send it, so it is known by its version and not by a hash.
  const page = await download(PAGE, { cache: "no-cache" });
  const html = await page.clone().text();
  if (!html.includes(release.version)) throw new Error(`${PAGE} is from another release`);

  const files = new Map([[PAGE, page]]);
  for (const [path, integrity] of Object.entries(release.fixed)) {
    // A bad copy in the browser's own cache must not spoil every later try.
    const fresh = () => download(path, { integrity, cache: "reload" });
    files.set(path, (await caches.match(path)) ?? (await download(path, { integrity }).catch(fresh)));
  }
  for (const path of release.loose) files.set(path, await download(path, { cache: "no-cache" }));
  const cache = await caches.open(CACHE);
  await Promise.all([...files].map(([path, response]) => cache.put(path, response)));
  await worker.skipWaiting();
}

async function activate() {
  // The release before this one stays, for a tab that is still loading or playing it.
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.slice(worker.registration.scope.length).replace(/[?#].*/, "") || PAGE;
  const isFixed = /^(app|music)\//.test(path);
  return (await caches.match(`./${path}`, isFixed ? {} : { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
