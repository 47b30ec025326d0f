// Looks after the AudioContext that the game's sound library makes and keeps to itself.

/** @type {AudioContext | undefined} */
let context;

function resume() {
  if (context?.state !== "closed") context?.resume();
}

/** Call this before the game's module is imported: its bindings take hold of the class then. */
export function watchSound() {
  if (!window.AudioContext) return;
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      context = this;
    }
  };
  // The game opens its sound as a finger lands, but browsers allow it only as the finger lifts.
  for (const name of ["pointerup", "touchend", "keydown"]) addEventListener(name, resume);
}

/** Ends the sound for good. */
export function silence() {
  if (context?.state !== "closed") context?.close();
}
