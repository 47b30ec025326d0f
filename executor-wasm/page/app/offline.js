// Has the service worker store the game, tells the player when it has, and then adds the music.

import { inbox } from "./inbox.js";
import { build } from "./status.js";

export async function storeForOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const taken = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  const { active } = await workers.register("sw.js");
  if (!active) {
    await taken;
    inbox.push({ kind: "offline" });
  }
  // After a hard reload the worker is passed by, and would store nothing.
  if (!workers.controller) return;
  for (const tune of Object.values(build.music)) {
    // The worker keeps each tune that passes through it. One that fails is tried at the next visit.
    if (!(await caches.match(tune))) await fetch(tune, { priority: "low" }).catch(() => {});
  }
}
