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

const touch = matchMedia("(pointer: coarse)");

/** With a mouse, the clipboard and the downloads are handier than the system's sheet. */
const hasSheet = () => "share" in navigator && touch.matches;

/**
 * @param {ShareData} data
 * @param {() => void} instead What to do if the browser refuses.
 */
function openSheet(data, instead) {
  // The player closed the sheet, or tapped again while it was open.
  const harmless = ["AbortError", "InvalidStateError"];
  navigator.share(data).catch((error) => harmless.includes(error.name) || instead());
}

/** @param {string} text */
export function share(text) {
  if (!hasSheet()) return false;
  openSheet({ text }, () => openBox("copy", text));
  return true;
}

export const sharesFiles = () => hasSheet() && "canShare" in navigator;

/**
 * Chromium says that it can share any file, and then refuses the types that it does not know.
 * @param {string} name
 * @param {string} type
 * @param {Uint8Array<ArrayBuffer>} bytes A view of the game's memory, good only during the call.
 */
export function shareFile(name, type, bytes) {
  const file = new File([bytes], name, { type });
  if (!sharesFiles() || !navigator.canShare({ files: [file] })) return false;
  openSheet({ files: [file] }, () => download(name, type, file));
  return true;
}

/**
 * @param {string} name
 * @param {string} type
 * @param {BlobPart} contents
 */
export function download(name, type, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_WAIT, href);
}
