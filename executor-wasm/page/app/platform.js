// Everything that the game may ask of the page. `src/page.rs` declares the same names.

import { claimBack, watchBack } from "./back.js";
import { fetchMusic, inbox, pickFile } from "./inbox.js";
import { canvas, fit, hasFullscreen, keepAwake, safeArea, takeRestored } from "./screen.js";
import { address, copy, download, paste, share, shareFile, sharesFiles, watchClipboard } from "./sharing.js";
import { persistStorage, storage } from "./storage.js";
import { askForText } from "./typing.js";

export function platform() {
  watchClipboard();
  watchBack();
  return {
    canvas,
    fit,
    safeArea,
    takeRestored,
    keepAwake,
    hasFullscreen,
    claimBack,
    storage,
    persistStorage,
    nextArrival: () => inbox.shift(),
    fetchMusic,
    pickFile,
    askForText,
    copy,
    paste,
    share,
    sharesFiles,
    shareFile,
    address,
    download,
    /** @param {number} milliseconds */
    vibrate: (milliseconds) => navigator.vibrate?.(milliseconds),
    observed: new URLSearchParams(location.search).has("observe"),
    /** @param {string} json */
    observe: (json) => Object.assign(window, { observed: json }),
  };
}
