// Installs the service worker, and notices new versions of the site.

import { Shared } from "../shared";

/** Whether the whole site has been stored. */
export const worksOffline = new Shared(false);

/** Keeps the site for offline use. `onUpdate` is given a way to switch to a newer version. */
export async function keepOffline(onUpdate: (apply: () => void) => void): Promise<void> {
  let registration: ServiceWorkerRegistration;
  try {
    registration = await navigator.serviceWorker.register("offline.js", { updateViaCache: "none" });
    if (!registration) return;
  } catch {
    // Plain HTTP and some private windows have no service worker: the site then needs the network.
    return;
  }
  const { serviceWorker } = navigator;
  serviceWorker.ready.then(() => {
    worksOffline.value = true;
  });

  // Once a new version has taken over, the files of this one are gone: every tab reloads.
  let mustReload = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (mustReload) location.reload();
    mustReload = true;
  });

  // After a hard reload no worker serves the tab, so a new one takes over without waiting.
  const apply = () => {
    mustReload = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  };
  const offer = () => registration.waiting && registration.active && onUpdate(apply);
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();

  // An installed copy can stay open for weeks without ever navigating.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => "offline: try again next time");
  });
}
