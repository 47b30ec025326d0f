// What arrives for the game from outside: links, files and music.

import { build } from "./status.js";

/**
 * @typedef {{ kind: "text" | "link" | "typed", text: string }
 *   | { kind: "too-large" | "unreadable", name: string }
 *   | { kind: "evictable" | "back" | "offline" }
 *   | { kind: "file" | "music", name: string, bytes: Uint8Array }} Arrival
 */

/** No file that the game opens is larger, in MiB. */
const LARGEST_FILE = 16;
/** How long to wait before asking again for music that did not come, in milliseconds. */
const MUSIC_RETRY = 20_000;

/** @type {Arrival[]} */
export const inbox = [];

function takeLink() {
  if (location.hash.length <= 1) return;
  inbox.push({ kind: "link", text: location.hash.slice(1) });
  // So that a reload does not play it again, and following the same link again does.
  history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
}

/** @param {File | undefined} file */
async function takeFile(file) {
  if (!file) return;
  if (file.size > LARGEST_FILE << 20) {
    inbox.push({ kind: "too-large", name: file.name });
    return;
  }
  try {
    inbox.push({ kind: "file", name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  } catch {
    inbox.push({ kind: "unreadable", name: file.name });
  }
}

/** Takes the link that the page was opened with, and any that is followed or dropped later. */
export function watchLinks() {
  takeLink();
  addEventListener("hashchange", takeLink);
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    const [file, text] = [event.dataTransfer?.files[0], event.dataTransfer?.getData("text/plain")];
    if (file) takeFile(file);
    else if (text) inbox.push({ kind: "text", text });
  });
}

export function pickFile() {
  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // Safari forgets a picker that is not in the page.
  document.querySelector("input[type=file]")?.remove();
  document.body.append(picker);
  picker.addEventListener("change", () => takeFile(picker.files?.[0]));
  picker.click();
}

/**
 * Play goes on without it, so a failure is not worth a message.
 * @param {string} name
 */
export async function fetchMusic(name) {
  if (!(name in build.music)) return;
  try {
    const response = await fetch(build.music[name]);
    if (!response.ok) throw new TypeError(`HTTP ${response.status}`);
    inbox.push({ kind: "music", name, bytes: new Uint8Array(await response.arrayBuffer()) });
  } catch {
    setTimeout(fetchMusic, MUSIC_RETRY, name);
  }
}
