// Times features in Chromium with the processor throttled 4x, on the designs that the desktop
// benchmark leaves in dist/bench.json. A figure is the main thread's time in one frame's callbacks
// and in the input handlers before it. `cargo xtask bench` runs this; it asserts no time.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { eventually, phone } from "./harness.js";

const { designs, leaves, finished, codes, collapse, stuck } = JSON.parse(readFileSync("../dist/bench.json", "utf8"));

/** Runs in the page before the game does. */
function instrument() {
  let owed = 0;
  globalThis.frameTimes = [];
  const timed = (work, ends) =>
    function (...args) {
      const began = performance.now();
      const result = work.apply(this, args);
      owed += performance.now() - began;
      if (ends) {
        globalThis.frameTimes.push(owed);
        owed = 0;
      }
      return result;
    };
  const { requestAnimationFrame } = globalThis;
  globalThis.requestAnimationFrame = (frame) => requestAnimationFrame(timed(frame, true));
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, ...rest) {
    const isInput = /^(pointer|key)/.test(type) && typeof listener === "function";
    return addEventListener.call(this, type, isInput ? timed(listener, false) : listener, ...rest);
  };
  const { Instance } = WebAssembly;
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const make = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
      const made = await make(...args);
      globalThis.gameMemory = (made instanceof Instance ? made : made.instance).exports.memory;
      return made;
    };
  }
}

async function open(t) {
  const game = await phone(t, { size: [844, 390] });
  await game.page.addInitScript(instrument);
  await game.start();
  return game;
}

async function time(game, feature, work) {
  await game.cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await game.frames();
  await game.read("frameTimes.length = 0");
  await work();
  await game.frames();
  const times = (await game.read("frameTimes")).sort((a, b) => a - b);
  await game.cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const figures = [times[times.length >> 1], times.at(-1)].map((ms) => ms.toFixed(1).padStart(8));
  console.log(`  ${feature.padEnd(44)}${figures.join("")}`);
}

async function arrive(game, text) {
  await game.read(`location.hash = ${JSON.stringify(text.replace(/\s/g, ""))}`);
  await game.frames(3);
}

async function keys(game, ...names) {
  for (const name of names) {
    await game.page.keyboard.press(name);
    await game.frames(1);
  }
}

/** Describing each frame takes time that no player spends, so this starts again in a page that does not. */
async function goBlind(game, fragment = "") {
  await game.page.goto(`${game.site.url}${fragment}`);
  game.until = async () => ({ density: 1 });
  game.frames = async (count = 2) => {
    const before = await game.read("frameTimes.length");
    await eventually(async () => (await game.read("frameTimes.length")) >= before + count);
  };
}

async function sweep(game, places) {
  await game.touch("touchStart", [places[0]]);
  for (const place of places) await game.touch("touchMove", [place]);
  await game.touch("touchCancel", []);
}

console.log(`\n${"Milliseconds a frame in Chromium, throttled 4x".padEnd(46)}  median   worst`);
const steps = [...Array(20).keys()];

for (const [beams, [saves, code, joint]] of designs) {
  await test(`${beams} beams`, async (t) => {
    const game = await open(t);
    await arrive(game, saves);
    await time(game, `opening a code, ${beams} beams`, () => arrive(game, code));
    await game.press("stop");
    await game.frames(30);
    await keys(game, "v");
    const [x, y] = JSON.parse(joint);
    const circle = steps.map((step) => [x + 14 * Math.cos(step), y + 14 * Math.sin(step)]);
    await time(game, `dragging a joint, ${beams} beams`, () => sweep(game, circle));
    await keys(game, "Control+a", "Control+c", "Delete");
    await time(game, `pasting, ${beams} beams`, () => keys(game, "Control+v", "Escape", "Control+v", "Escape"));
    await time(game, `undo, redo and autosave, ${beams} beams`, () => keys(game, ..."zyzyzyz"));
    await keys(game, "p", "s", "s");
    // A crash plays slowly the first time, so it is skipped and then played again.
    await game.until(({ buttons }) => buttons.skip);
    await keys(game, "f");
    await time(game, `4x playback, ${beams} beams`, () => game.frames(60));
    const [left, top, width] = (await game.frames()).buttons.timeline;
    const jumps = steps.map((step) => [left + 5 + (((step * 7) % 20) * width) / 21, top + 20]);
    await time(game, `scrubbing the timeline, ${beams} beams`, () => sweep(game, jumps));
  });
}

// This figure has a target. So the controls are found first, and then worked blind.
await test("a stroke's preview", async (t) => {
  const game = await open(t);
  const code = designs[0][1][1].replace(/\s/g, "");
  await arrive(game, leaves);
  await arrive(game, code);
  await keys(game, "r");
  await game.until(({ play }) => play.preview?.busy === false);
  await keys(game, "n");
  const { buttons } = await game.frames(30);
  const saves = () => game.read("JSON.stringify(localStorage)");

  await goBlind(game, `#${code}`);
  await game.frames(60);
  await keys(game, "r");
  await game.frames(60);
  await keys(game, "n");
  const before = await saves();
  async function slide(how) {
    for (const [id, feature] of [["stroke", "previewing a stroke"], ["setting", "setting that stroke"]]) {
      const [left, top, width] = buttons[id];
      const places = [...steps, ...steps, ...steps].map((step) => [left + width * (0.5 + step / 60), top + 24]);
      await time(game, `${feature}, ${how}`, () => sweep(game, places));
    }
  }
  await slide("200 beams");
  // With no GPU, Chromium draws on the processors that the game is timed on. A phone does not.
  await game.read("WebGL2RenderingContext.prototype.drawElements = () => {}");
  await slide("nothing drawn");
  assert.notEqual(await saves(), before, "the sliders were missed");
});

await test("the campaign", async (t) => {
  const game = await open(t);
  await arrive(game, finished);
  await game.press("map");
  // The browser will not promise to keep that much progress.
  await game.press("back");
  await time(game, "the map with every level done", () => game.frames(40));
  await time(game, "opening a level", () => game.press("level(7)"));
  await arrive(game, codes.at(-1));
  await time(game, "the last Skyspan level", () => game.frames(120));
  const megabytes = [];
  for (let lap = 0; lap < 5; lap++) {
    for (const code of codes) await arrive(game, code);
    megabytes.push(((await game.read("gameMemory.buffer.byteLength")) / 2 ** 20).toFixed(1));
  }
  console.log(`  Megabytes after each lap of the campaign: ${megabytes.join(" ")}`);
});

await test("hints", async (t) => {
  const game = await open(t);
  for (const [name, saves, code] of stuck) {
    await arrive(game, saves);
    await arrive(game, code);
    for (const id of ["pause", "stop"]) await game.press(id);
    await game.frames(30);
    let waited = 0;
    await time(game, `the first hint, ${name}`, async () => {
      const began = performance.now();
      await game.page.keyboard.press("h");
      await game.page.keyboard.press("j");
      await game.until(({ play }) => play.hint?.step === "change");
      waited = performance.now() - began;
    });
    await keys(game, "h", "h");
    const { trials, seconds } = (await game.until(({ play }) => play.hint?.busy === false)).play.hint;
    console.log(`    it took ${waited.toFixed(0)} ms; unthrottled, ${(trials / seconds).toFixed(0)} trials a second`);
  }
});

await test("a tall tower", async (t) => {
  const game = await open(t);
  await arrive(game, collapse);
  while (!(await game.frames(200)).play.verdict) {
    if ((await game.observed()).play.tower.floors > 185) await game.until(({ play }) => play.verdict);
  }
  await time(game, "a 200-floor collapse", () => game.frames(150));
});

// These have targets too, and are also taken blind.
for (const how of ["drawn", "nothing drawn"]) {
  await test(`a full city, ${how}`, async (t) => {
    const game = await open(t);
    await arrive(game, readFileSync("../dist/bench-city.txt", "utf8"));
    const [x, y] = (await game.frames()).buttons.city;
    const saves = () => game.read("JSON.stringify(localStorage)");
    await goBlind(game);
    await game.frames(90);
    if (how !== "drawn") await game.read("WebGL2RenderingContext.prototype.drawElements = () => {}");
    await time(game, `opening a full city, ${how}`, () => game.tap([x + 20, y + 20]));
    await game.frames(30);
    await time(game, "  rush hour on every bridge, from cold", () => keys(game, "z"));
    await time(game, "  finding the bridges' limits", () => game.frames(20));
    await keys(game, "f");
    await game.frames(150);
    await time(game, "  with every lot labelled", () => game.frames(60));
    await keys(game, ...Array(6).fill("ArrowRight"));
    const before = await saves();
    await time(game, "  placing a tower, with its rush hour", () => keys(game, "Enter"));
    assert.notEqual(await saves(), before, "nothing was placed");
    await time(game, "  the whole city", () => game.frames(90));
    const path = steps.map((step) => [200 + 4 * step, 150 + step]);
    await time(game, "  panning it", () => sweep(game, path));
  });
}
