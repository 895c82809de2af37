/** Serves one whole build from a cache of its own, so that old and new files never mix. */

import { type BuiltFile, download, isIntact } from "../../engine/download";

/** `accept`: the reader wants this build now. `running`: a page that this worker served has started. */
export type ToServiceWorker = "accept" | "running";

interface WorkerEvent extends MessageEvent<ToServiceWorker> {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript cannot load the DOM's and a service worker's types together. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const home = self.registration.scope;
// Copies in other folders of the same host keep their own caches.
const family = `oddsmith ${home} `;
const cacheName = family + BUILD.id;

/** The copy that an earlier build, or an install that was cut short, has left. */
async function kept(file: BuiltFile): Promise<Blob | undefined> {
  const blob = await (await caches.match(file.name, { ignoreVary: true }))?.blob();
  return blob && (await isIntact(await blob.arrayBuffer(), file)) ? blob : undefined;
}

/** Caches only what matches its hash. If a file does not, the install fails and the browser tries again later. */
async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const keep = async (file: BuiltFile): Promise<void> =>
    // A new response, because browsers refuse a redirected one for a navigation.
    cache.put(file.name, new Response((await kept(file)) ?? (await download(file))));
  await Promise.all(BUILD.files.map(keep));
}

/**
 * An open tab may run any earlier build, and may yet ask for another calculator's files. So the other
 * caches go only when the one open page runs this build, and no newer one is on its way.
 */
async function dropOtherBuilds(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(home)).length === 1;
  if (!alone || self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function respond(request: Request): Promise<Response> {
  const name = new URL(request.url).pathname.slice(new URL(home).pathname.length) || "index.html";
  // Some hosts take `.html` off a page's address.
  const file = home + (name.includes(".") ? name : `${name}.html`);
  const ours = await caches.match(file, { cacheName });
  // A tab that runs an earlier build asks for that build's scripts; a new page is always of this one.
  if (ours || request.mode === "navigate") return ours ?? fetch(request);
  return (await caches.match(file, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(home)) event.respondWith(respond(event.request));
});
self.addEventListener("message", (event) => {
  event.waitUntil(event.data === "accept" ? self.skipWaiting() : dropOtherBuilds());
});
