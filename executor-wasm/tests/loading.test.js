import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, phone } from "./harness.js";
import { readBuilt } from "./site.js";

test("the page shows real progress, and leaves the music until after the game", async (t) => {
  const game = await phone(t);
  let finish = () => {};
  game.site.answer = async (path, response) => {
    const bytes = await readBuilt(path);
    if (!path.endsWith(".wasm")) return bytes;
    response.write(bytes.subarray(0, bytes.length >> 1));
    finish = () => response.end(bytes.subarray(bytes.length >> 1));
  };
  await game.visit();
  await game.says("Building the city");
  const share = () => game.read("document.querySelector('progress').position");
  await eventually(async () => Math.abs((await share()) - 0.5) < 0.01);
  const askedForMusic = () => game.site.requests.some((path) => path.endsWith(".ogg"));
  assert.equal(askedForMusic(), false);
  finish();
  await game.tap([5, 5]);
  await eventually(askedForMusic);
});

test("each kind of failed download says so, and trying again works", async (t) => {
  const game = await phone(t);
  /** @type {[string, import("./site.js").Answer][]} */
  const faults = [
    ["main.js", () => Promise.reject()],
    ["game.js", () => Promise.reject()],
    [".wasm", () => Promise.reject()],
    [".wasm", async () => "<h1>Sign in to this network</h1>"],
    [".wasm", async (path) => (await readBuilt(path)).subarray(0, 50_000)],
    [".wasm", async (_, response) => void response.destroy()],
  ];
  for (const [ending, fault] of faults) {
    game.site.answer = (path, response) => (path.endsWith(ending) ? fault : readBuilt)(path, response);
    await game.visit();
    await game.says("The download stopped");
  }
  game.site.answer = readBuilt;
  await game.page.getByRole("button", { name: "Try again" }).tap();
  await game.until(({ screen }) => screen === "title");
});

test("without WebGL 2 it says so, and downloads no game", async (t) => {
  const game = await phone(t, { flags: ["--disable-webgl2"] });
  await game.visit();
  await game.says("needs WebGL 2");
  assert.deepEqual(game.site.requests.filter((path) => path.endsWith(".wasm")), []);
});

test("a panic shows its message", async (t) => {
  const game = await phone(t);
  // The engine unwraps the context that it asks for, which the page has already had once.
  await game.page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    let asked = 0;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(/** @type {[string]} */ ...args) {
        return asked++ ? null : getContext.apply(this, args);
      },
    });
  });
  await game.visit();
  await game.says("The game has stopped");
  await game.says(/panicked at/);
  await game.page.close();
  game.errors.length = 0;
});

test("with storage blocked it says so, and plays", async (t) => {
  const game = await phone(t);
  await game.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await game.visit();
  await game.until(({ toast }) => /sav/i.test(toast ?? ""));
  await game.press("tower");
  await game.until(({ screen }) => screen === "play");
});
