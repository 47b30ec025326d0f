// The clipboard, the share sheet and downloads. Browsers refuse the first two in most frames and
// on plain HTTP, and the player then gets a text box to copy from or paste into.

import { inbox } from "./inbox.js";
import { canvas } from "./screen.js";
import { find } from "./status.js";

/** How long after Ctrl+V the game may ask for what it pasted, in milliseconds. */
const PASTE_WAIT = 1000;
/** How long a download's address stays good, in milliseconds. Safari asks the player first. */
const DOWNLOAD_WAIT = 60_000;

const dialog = find("dialog");
const box = find("textarea");

/**
 * What the last Ctrl+V pasted. The game may use that key for its own beams, so the text waits here
 * until it asks; taking it from the event needs no permission.
 * @type {Promise<string> | undefined}
 */
let typedPaste;
/** @type {((text: string) => void) | undefined} */
let resolveTypedPaste;

/**
 * @param {"copy" | "paste"} purpose
 * @param {string} text
 */
function openBox(purpose, text) {
  Object.assign(box, { value: text, readOnly: purpose === "copy" });
  dialog.dataset.state = purpose;
  dialog.returnValue = "";
  dialog.showModal();
  box.select();
}

export function watchClipboard() {
  dialog.addEventListener("close", () => {
    if (dialog.returnValue === "open") inbox.push({ kind: "text", text: box.value });
    canvas.focus();
  });
  let timer = 0;
  canvas.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (!(ctrlKey || metaKey) || key.toLowerCase() !== "v") return;
    typedPaste = new Promise((resolve) => (resolveTypedPaste = resolve));
    clearTimeout(timer);
    timer = window.setTimeout(() => (typedPaste = resolveTypedPaste = undefined), PASTE_WAIT);
  });
  document.addEventListener("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text/plain") ?? "";
    if (resolveTypedPaste) resolveTypedPaste(text);
    else if (!dialog.open) inbox.push({ kind: "text", text });
  });
}

export async function paste() {
  try {
    inbox.push({ kind: "text", text: await (typedPaste ?? navigator.clipboard.readText()) });
  } catch {
    openBox("paste", "");
  }
}

/**
 * The browser answers too late to say whether it agreed, but the player gets the text either way.
 * @param {string} text
 */
export function copy(text) {
  const write = async () => navigator.clipboard.writeText(text);
  write().catch(() => openBox("copy", text));
  return true;
}

/** Where a friend finds the game. A query is left out, since it may say who was sent here. */
export const address = location.href.replace(/[?#].*/, "");

/**
 * With a mouse, the clipboard is handier than the system's sheet.
 * @param {string} text
 */
export function share(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  navigator.share({ text }).catch((error) => error.name === "AbortError" || openBox("copy", text));
  return true;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_WAIT, href);
}
