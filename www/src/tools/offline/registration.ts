/** The page's side of the service worker: when it is ready, and moving to a new build. */

import { siteFiles } from "../../engine/files";
import { writeAddress } from "../../model/history";
import type { ToServiceWorker } from "./service-worker";

export interface OfflineStatus {
  ready?: boolean;
  /** A newer build is cached and waits for the reader's word. */
  update?: boolean;
}

const tellWorker = (worker: ServiceWorker | null | undefined, message: ToServiceWorker): void =>
  worker?.postMessage(message);

/** The worker that served this page, read before a newer one can take over. */
const servedBy = siteFiles && navigator.serviceWorker?.controller;
let registration: ServiceWorkerRegistration | undefined;

const settled = (worker: ServiceWorker | null | undefined, state: ServiceWorkerState): Promise<void> =>
  new Promise((resolve) => {
    if (!worker || worker.state === state) resolve();
    worker?.addEventListener("statechange", () => [state, "redundant"].includes(worker.state) && resolve());
  });

export async function register(report: (status: OfflineStatus) => void): Promise<void> {
  if (!WORKS_OFFLINE || !siteFiles) return;
  try {
    registration = await navigator.serviceWorker.register("sw.js");
  } catch {
    // Plain http, a private window or an in-app browser: the page works, but only online.
  }
  if (!registration) return;
  const ours = registration;
  tellWorker(servedBy, "running");
  // Another tab may accept an update; this one then still runs the older build.
  let first = ours.active;
  const tell = (): void => {
    first ??= ours.active;
    report({
      ready: ours.active?.state === "activated",
      update: first !== null && (ours.waiting !== null || ours.active !== first),
    });
  };
  const follow = (): void => {
    for (const worker of [ours.installing, ours.waiting, ours.active]) worker?.addEventListener("statechange", tell);
    tell();
  };
  ours.addEventListener("updatefound", follow);
  follow();
  // Failing to look, as when offline, needs no message.
  const look = (): unknown => document.hidden || ours.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  if (first) look();
}

/** Reloads into the newest build; the address carries what is on screen across. */
export async function applyUpdate(): Promise<void> {
  if (!registration?.waiting) await registration?.update().catch(() => {});
  // A build that is on its way takes the place of the one that waits.
  await settled(registration?.installing, "installed");
  const waiting = registration?.waiting;
  tellWorker(waiting, "accept");
  await settled(waiting, "activated");
  await writeAddress();
  location.reload();
}
