// Keeps one release for offline play. A new one takes over only once all but its music is here.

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

/** @param {string} path */
function downloadFixed(path) {
  const integrity = release.fixed[path];
  // A bad copy in the browser's own cache must not spoil every later try.
  return download(path, { integrity }).catch(() => download(path, { integrity, cache: "reload" }));
}

/** @param {string} path */
function isTune(path) {
  return path.startsWith("music/") && path in release.fixed;
}

async function install() {
  // Some hosts add to a page as they send it, so it is known by its version and not by a hash.
  const page = await download(PAGE, { cache: "no-cache" });
  const html = await page.clone().text();
  if (!html.includes(release.version)) throw new Error(`${PAGE} is from another release`);

  const files = new Map([[PAGE, page]]);
  for (const path of Object.keys(release.fixed)) {
    // The game plays without its music, so that is not waited for.
    const file = (await caches.match(path)) ?? (isTune(path) ? null : await downloadFixed(path));
    if (file) files.set(path, file);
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
  const stored = await caches.match(`./${path}`, isFixed ? {} : { cacheName: CACHE });
  if (stored || !isTune(path)) return stored ?? fetch(request);
  const tune = await downloadFixed(path);
  // With no room to keep it, it can still be heard.
  await (await caches.open(CACHE)).put(path, tune.clone()).catch(() => {});
  return tune;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
