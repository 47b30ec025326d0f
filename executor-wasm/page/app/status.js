// The page around the game: its elements, and the card that covers the game when it cannot show.

/**
 * The page's first element of this kind.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 */
export function find(tag) {
  return /** @type {HTMLElementTagNameMap[K]} */ (document.querySelector(tag));
}

/**
 * Filled in by `tools/pack-web`.
 * @type {{ wasmBytes: number, music: Record<string, string> }}
 */
export const build = JSON.parse(document.getElementById("build")?.textContent ?? "");

function hasCrashed() {
  return find("main").dataset.state === "crash";
}

/**
 * The words for each state are in index.html. Nothing follows a crash.
 * @param {"playing" | "download" | "webgl" | "lost" | "crash"} state
 */
export function setState(state) {
  if (hasCrashed()) return;
  find("main").dataset.state = state;
  // The card cannot be seen over a canvas that fills the screen.
  if (state !== "playing" && document.fullscreenElement) document.exitFullscreen();
}

/**
 * Shows the first error only, because those after it are its wreckage.
 * @param {unknown} error
 */
export function showCrash(error) {
  if (hasCrashed()) return;
  find("pre").textContent = error instanceof Error ? error.message : String(error);
  setState("crash");
}
