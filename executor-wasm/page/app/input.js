// Stops the browser acting on input that is meant for the game, and leaves it the rest.

import { canvas } from "./screen.js";

/** What the game does with Ctrl or Command. V is not here, so that the paste event still comes. */
const SHORTCUTS = ["a", "c", "x", "y", "z"];

/** @param {KeyboardEvent} event */
function isForTheGame({ key, code, ctrlKey, metaKey, altKey }) {
  // A key with no Latin letter goes by its place, as in the game.
  const letter = /^[ -~]$/.test(key) ? key : code.replace("Key", "");
  if (ctrlKey || metaKey) return SHORTCUTS.includes(letter.toLowerCase());
  // Tab must be able to leave a frame.
  return !altKey && !/^F\d+$/.test(key) && (key !== "Tab" || window === top);
}

export function claimInput() {
  // These scroll, zoom, magnify or open a menu. `gesturestart` is Safari's pinch.
  for (const name of ["touchstart", "gesturestart", "wheel", "mousedown", "contextmenu"]) {
    canvas.addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  canvas.addEventListener("keydown", (event) => {
    if (isForTheGame(event)) event.preventDefault();
  });
}
