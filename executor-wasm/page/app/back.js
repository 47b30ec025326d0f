// Makes the browser's Back do what Android's does: step back in the game, and leave from the title.
//
// The game stands one entry ahead in the history. Back lands on the one before, and the game goes
// forward again: a browser skips any entry that is added with no new touch, so none is.

import { inbox } from "./inbox.js";

let claimed = false;
/** How many of the game's own entries are behind this one. Each stores its own in its state. */
let depth = Number(history.state ?? 0);

/** @param {boolean} wanted */
export function claimBack(wanted) {
  claimed = wanted;
  if (claimed && depth === 0) history.pushState((depth = 1), "");
}

export function watchBack() {
  history.replaceState(depth, "");
  addEventListener("popstate", () => {
    const { state } = history;
    if (state === null) {
      // A link to a code has added an entry.
      history.replaceState((depth += 1), "");
    } else if (state < depth && claimed) {
      const box = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
      if (box) box.close();
      else inbox.push({ kind: "back" });
      history.go(depth - state);
    } else {
      if (state < depth) history.go(-state - 1);
      depth = state;
    }
  });
}
