// The service worker, which keeps the site for when there is no network.
//
// A page names its scripts, styles and WebAssembly by a folder that is named for their contents, so it cannot get
// those of another version. Pages come from the network when it answers, so a new version is there at the next
// visit, and nothing ever reloads a page that is open.
//
// Each version has a cache. A page enters it only after all that it needs, and older caches go only once the new one
// has all their pages. Nothing is stored but what files.json lists, and the fonts for typed names.

const ROOT = self.registration.scope;
/** Several sites may share an origin. */
const VERSION_PREFIX = `parlor ${ROOT} version `;
const FONT_CACHE = `parlor ${ROOT} fonts`;
/** How long the network gets to answer for a file that is kept. */
const NETWORK_TIMEOUT_MS = 3000;

/** The path from the root of the site, with no query or fragment. */
const nameOf = (url) => url.split(/[?#]/)[0].slice(ROOT.length).replace(/(?<=^|\/)index\.html$/, '');

/** Oldest first. */
const versionCaches = async () => (await caches.keys()).filter((name) => name.startsWith(VERSION_PREFIX));

async function findCached(name) {
  for (const cacheName of [...(await versionCaches()).reverse(), FONT_CACHE]) {
    const response = await caches.match(ROOT + name, { cacheName });
    if (response) return response;
  }
  return undefined;
}

async function download(name) {
  const response = await fetch(ROOT + name, { cache: 'no-cache', priority: 'low' });
  if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
  // A browser refuses a page that came by a redirect, as from a host that drops `.html`.
  return new Response(await response.blob(), { headers: { 'Content-Type': response.headers.get('Content-Type') } });
}

/** Keeps the front page, the page that asked, and those that were kept before, all as the server now has them. */
async function keep({ page: asking, wantsAll }) {
  const { version, code, pages } = await (await download('files.json')).json();
  const cache = await caches.open(VERSION_PREFIX + version);
  const has = (name) => cache.match(ROOT + name);
  for (const page of new Set(['', nameOf(asking), ...Object.keys(pages)])) {
    const isWanted = wantsAll || page === '' || page === nameOf(asking) || (await findCached(page));
    if (!isWanted || !Object.hasOwn(pages, page) || (await has(page))) continue;
    for (const name of pages[page]) {
      if (!(await has(name))) await cache.put(ROOT + name, await download(name));
    }
    const html = await download(page);
    if (!(await html.clone().text()).includes(code)) throw new Error(`${ROOT + page} is of another version`);
    await cache.put(ROOT + page, html);
  }
  for (const name of await versionCaches()) {
    if (name !== VERSION_PREFIX + version) await caches.delete(name);
  }
}

async function answer(request) {
  const name = nameOf(request.url);
  const isPage = request.mode === 'navigate';
  const kept = await findCached(name).catch(() => undefined);
  if (kept && name.startsWith('code-')) return kept;
  // With a server that says nothing of caching, the browser might reuse an old page for days.
  const fresh = fetch(request, isPage ? { cache: 'no-cache' } : undefined);
  if (kept) {
    const late = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, kept));
    return Promise.race([late, fresh.then((response) => (response.status < 500 ? response : kept), () => kept)]);
  }
  if (isPage) return fresh.catch(async () => (await offlinePage()) ?? Response.error());
  const response = await fresh;
  if (response.status === 200 && /^fonts\/\d+\.otf$/.test(name)) {
    const copy = response.clone();
    await caches.open(FONT_CACHE).then((cache) => cache.put(ROOT + name, copy)).catch(console.warn);
  }
  return response;
}

/** It stands in for a page at any depth, so it is told where the games are. */
async function offlinePage() {
  const kept = await findCached('offline.html');
  const link = `href="${ROOT.replaceAll('&', '&amp;')}"`;
  return kept && new Response((await kept.text()).replace('href="/"', () => link), { status: 503, headers: kept.headers });
}

addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) => event.waitUntil(clients.claim()));
addEventListener('message', (event) => {
  const kept = navigator.locks.request(VERSION_PREFIX, () => keep(event.data));
  // What is kept already stays whole, and the next page to open tries again.
  event.waitUntil(kept.catch((error) => console.warn(`the site was not kept for offline play: ${error.message}`)));
});
addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(ROOT)) event.respondWith(answer(event.request));
});
