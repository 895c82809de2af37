/** Serves one whole build from a cache of its own, so that old and new files never mix. */

interface WorkerEvent extends MessageEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript cannot load the DOM's and a service worker's types together. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const home = self.registration.scope;
// Copies in other folders of the same host keep their own caches.
const family = `oddsmith ${home} `;
const cacheName = family + BUILD.id;

async function install(): Promise<void> {
  const page = await fetch(home, { cache: "reload" });
  const html = await page.clone().text();
  if (!html.includes(BUILD.entry)) throw new Error("The host is between two builds.");
  const cache = await caches.open(cacheName);
  await cache.addAll(BUILD.files);
  // A copy, because browsers refuse a redirected response for a navigation.
  await cache.put(home, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  // The build before stays, for a tab that still runs it and may open another calculator.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/index\.html$/, "/");
  const ours = await caches.match(file, { cacheName, ignoreVary: true });
  return ours ?? (await caches.match(file, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
// The page sends a message once the reader accepts the update.
self.addEventListener("message", () => self.skipWaiting());

export {};
