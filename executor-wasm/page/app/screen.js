// The canvas: its size, its graphics context, and the screen that it is on.

import { find, setState } from "./status.js";

/** Eyes cannot see more device pixels to a CSS pixel than this, but batteries pay for them. */
const MOST_DENSITY = 3;
/** Nor is more than 4K drawn, however large the window. */
const MOST_PIXELS = 3840 * 2160;

export const canvas = find("canvas");
const safeAreaStyle = getComputedStyle(document.getElementById("safe-area") ?? canvas);

/** @type {WebGL2RenderingContext | null} */
let graphics = null;
/** @type {"fresh" | "drawn" | "lost" | "restored"} */
let stage = "fresh";
let density = 1;

/** Resolves when the game has first drawn. */
export const firstFrame = new Promise((resolve) => canvas.addEventListener("drawn", resolve));

/** Makes the context that the engine will find, and tells whether there is one to be had. */
export function openGraphics() {
  // The game smooths its own edges. The engine alone would get multisampling and a depth buffer.
  graphics = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  canvas.addEventListener("webglcontextlost", (event) => {
    // This asks the browser to give the context back.
    event.preventDefault();
    stage = "lost";
    // Losing focus is what pauses the game.
    canvas.blur();
    setState("lost");
  });
  canvas.addEventListener("webglcontextrestored", () => (stage = "restored"));
  return graphics !== null;
}

/** An iPhone has neither call, and a frame may not be allowed to use them. */
export function hasFullscreen() {
  const calls = ["requestFullscreen", "webkitRequestFullscreen"];
  const allowed = document.fullscreenEnabled ?? Reflect.get(document, "webkitFullscreenEnabled");
  return Boolean(allowed) && calls.some((name) => typeof Reflect.get(canvas, name) === "function");
}

export function takeRestored() {
  const restored = stage === "restored";
  if (restored) stage = "fresh";
  return restored;
}

function reveal() {
  setState("playing");
  // In a frame, the keyboard stays with the page around it until the player touches the game.
  if (window === top || document.hasFocus()) canvas.focus({ preventScroll: true });
  canvas.dispatchEvent(new Event("drawn"));
}

/** Sizes the canvas's pixels for the frame that is about to be drawn. */
export function fit() {
  if (stage === "lost" || stage === "restored" || graphics?.isContextLost()) {
    return { width: 0, height: 0, density };
  }
  if (stage === "fresh") {
    stage = "drawn";
    queueMicrotask(reveal);
  }
  const box = canvas.getBoundingClientRect();
  density = Math.min(devicePixelRatio, MOST_DENSITY, Math.sqrt(MOST_PIXELS / (box.width * box.height)));
  const [width, height] = [Math.round(box.width * density), Math.round(box.height * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return { width, height, density };
}

/** How many of the canvas's pixels a notch or a system bar covers at each edge. */
export function safeArea() {
  const pixels = (/** @type {string} */ length) => parseFloat(length) * density;
  return {
    left: pixels(safeAreaStyle.paddingLeft),
    top: pixels(safeAreaStyle.paddingTop),
    right: pixels(safeAreaStyle.paddingRight),
    bottom: pixels(safeAreaStyle.paddingBottom),
  };
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/**
 * The browser lets go by itself when the tab is hidden, and the game pauses then.
 * @param {boolean} awake
 */
export function keepAwake(awake) {
  if (awake) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}
