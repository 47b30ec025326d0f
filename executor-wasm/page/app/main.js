// Downloads the game and starts it, or says why it cannot.

import { claimInput } from "./input.js";
import { watchLinks } from "./inbox.js";
import { storeForOffline } from "./offline.js";
import { platform } from "./platform.js";
import { firstFrame, openGraphics } from "./screen.js";
import { silence, watchSound } from "./sound.js";
import { build, find, setState, showCrash } from "./status.js";

/** The game's module, compiled as it arrives, while the bar shows how much has. */
async function download() {
  const bar = find("progress");
  // Content-Length counts compressed bytes, and the stream does not.
  bar.max = build.wasmBytes;
  const [game, response] = await Promise.all([
    import("./game.js"),
    fetch(new URL("game_bg.wasm", import.meta.url)),
  ]);
  if (!response.ok || !response.body) throw new TypeError(`HTTP ${response.status}`);
  const counted = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  // Not every host knows this type, and streaming compilation insists on it.
  const headers = { "Content-Type": "application/wasm" };
  await game.default({ module_or_path: new Response(response.body.pipeThrough(counted), { headers }) });
  return game;
}

/** @param {unknown} error */
function crash(error) {
  silence();
  showCrash(error);
}

async function main() {
  if (!openGraphics()) return setState("webgl");
  claimInput();
  watchSound();
  let game;
  try {
    game = await download();
  } catch (error) {
    console.error(error);
    const { value, max } = find("progress");
    return value < max ? setState("download") : crash(error);
  }
  // A panic is reported here too. Errors in a browser extension's scripts are not the game's,
  // unless they were thrown through it.
  addEventListener("error", ({ error, filename }) => {
    const ours = [new URL(".", import.meta.url).href, "wasm:"];
    if (ours.some((start) => `${filename} ${error?.stack}`.includes(start))) crash(error);
  });
  // A tab in the background draws no frames, and a start that never reached one counts as a crash.
  await new Promise(requestAnimationFrame);
  watchLinks();
  try {
    game.start(platform());
  } catch (error) {
    return crash(error);
  }
  // Saving the game for offline play waits, so that it takes no bandwidth from the first start.
  await firstFrame;
  await storeForOffline();
}

main().catch((error) => console.warn("The game will not work offline:", error));
