// The service worker. It keeps the library and the rulings that were opened, and nothing that isn't listed here.

const LIBRARY = "library-{{ edition }}";
const KEPT = {{ kept | tojson }};
const OPENED = "opened";
const WORTH_KEEPING = /^\/(ask$|pair$|ruling\/|cards\/|rules\/changes$)/;
const LEFT_ALONE = /^\/(events|api)(\/|$)/;
const MOST_OPENED = 400;
const PATIENCE = 3000;

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open(LIBRARY).then((cache) => cache.addAll(KEPT)).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method === "GET" && url.origin === location.origin && !LEFT_ALONE.test(url.pathname)) {
    event.respondWith(respond(event, url));
  }
});

// The first page of a visit loads before this worker runs, so it asks to be kept.
self.addEventListener("message", (event) => {
  const url = new URL(event.source.url);
  if (WORTH_KEEPING.test(url.pathname)) event.waitUntil(fetch(url).then((response) => keep(url, response)));
});

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name !== LIBRARY && name !== OPENED) await caches.delete(name);
  }
  await self.clients.claim();
}

async function respond(event, url) {
  const isFile = url.pathname.startsWith("/static/");
  const copy = await caches.match(url, { ignoreVary: true });
  if (copy && isFile) return copy;
  const fresh = fetch(event.request).then((response) => {
    if (WORTH_KEEPING.test(url.pathname)) event.waitUntil(keep(url, response.clone()));
    // A proxy answers for a server that is down.
    return [502, 504].includes(response.status) ? Promise.reject(new Error("No server")) : response;
  });
  // On a bad connection, a copy now beats the same page later.
  const slowly = new Promise((resolve) => setTimeout(resolve, PATIENCE))
    .then(async () => copy ?? (await preview(url)) ?? fresh);
  try {
    return await Promise.race([fresh, slowly]);
  } catch {
    return copy ?? (await preview(url)) ?? (await standIn(event.request, isFile)) ?? Response.error();
  }
}

function standIn(request, isFile) {
  // A ruling kept from an earlier release names that release's files.
  if (isFile) return caches.match(request, { ignoreSearch: true, ignoreVary: true });
  return request.mode === "navigate" ? caches.match("/offline", { ignoreVary: true }) : undefined;
}

async function keep(url, response) {
  if (!response.ok || response.redirected || response.headers.get("Cache-Control")?.includes("no-store")) return;
  const cache = await caches.open(OPENED);
  const link = response.headers.get("Content-Location");
  if (link) await cache.put(link, response.clone());
  await cache.put(url, response);
  for (const oldest of (await cache.keys()).slice(0, -MOST_OPENED)) await cache.delete(oldest);
}

let library;

async function preview(url) {
  const [, doc, ref] = url.pathname.match(/^\/preview\/(\w+)\/(.+)/) ?? [];
  if (!doc) return undefined;
  library ??= await (await caches.match("/offline/library.json", { ignoreVary: true }))?.json();
  const found = library?.find((each) => each[0] === doc && each[1] === decodeURIComponent(ref));
  return found && new Response(found[3], { headers: { "Content-Type": "text/html; charset=utf-8" } });
}
