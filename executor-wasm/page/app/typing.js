// A canvas cannot bring up a phone's keyboard, so there the game's text fields borrow a real one.

import { inbox } from "./inbox.js";
import { canvas } from "./screen.js";
import { find } from "./status.js";

const [label, field] = [find("label"), find("input")];
const dialog = /** @type {HTMLDialogElement} */ (field.closest("dialog"));

dialog.addEventListener("close", () => {
  // The game's own field, under this box, goes with it.
  inbox.push(dialog.returnValue === "done" ? { kind: "typed", text: field.value } : { kind: "back" });
  canvas.focus();
});
dialog.querySelector(".quiet")?.addEventListener("click", () => dialog.close());

/**
 * With a mouse there is a keyboard too, and the game's own field takes its keys.
 * @param {string} title
 * @param {string} text
 */
export function askForText(title, text) {
  if (!matchMedia("(pointer: coarse)").matches) return;
  [label.textContent, field.value, dialog.returnValue] = [title, text, ""];
  dialog.showModal();
  field.select();
}
