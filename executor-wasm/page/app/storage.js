// Saves, as entries in local storage. Where that is blocked or full, each of these throws.

import { inbox } from "./inbox.js";

/** It has no path in it, so saves follow the game if it moves within its site. */
const PREFIX = "span-and-spire/";

export const storage = {
  list: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  /** @type {(name: string) => string | null} */
  get: (name) => localStorage.getItem(PREFIX + name),
  /** @type {(name: string, text: string) => void} */
  set: (name, text) => localStorage.setItem(PREFIX + name, text),
};

/** Asks the browser never to delete the saves, and tells the game if it still may. */
export async function persistStorage() {
  // Safari spares a game on the Home Screen, whatever it answers.
  const installed = Reflect.get(navigator, "standalone") === true;
  const granted = await navigator.storage?.persist?.().catch(() => false);
  if (!granted && !installed) inbox.push({ kind: "evictable" });
}
