/** The service worker. It serves the page's files from a cache when the network fails. */

interface ServiceEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The build fills this in. */
declare const SITE_FILES: string[];

const CACHE = "ninefold";

async function fetchOrRecall(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  try {
    const response = await fetch(request);
    // A full cache must not keep the page from loading.
    if (response.ok) cache.put(request, response.clone()).catch(() => undefined);
    return response;
  } catch {
    return (await cache.match(request, { ignoreSearch: true })) ?? Response.error();
  }
}

addEventListener("install", (event) => {
  (event as ServiceEvent).waitUntil(caches.open(CACHE).then((cache) => cache.addAll(SITE_FILES)));
});

addEventListener("fetch", (event) => {
  const fetching = event as ServiceEvent;
  if (fetching.request.method === "GET") fetching.respondWith(fetchOrRecall(fetching.request));
});
