import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, phone } from "./harness.js";

/** @typedef {import("./harness.js").Game} Game */

/** @param {Game} game */
async function playTower(game) {
  await game.press("tower");
  await game.until(({ screen, paused }) => screen === "play" && !paused);
}

/**
 * A picture of one colour packs into far fewer bytes than any of the game's screens.
 * @param {Game} game
 */
async function assertDrawn(game) {
  await game.frame.locator("#cover").waitFor({ state: "hidden" });
  await eventually(async () => (await game.page.screenshot()).length > 6000);
}

for (const [ratio, density] of [[1, 1], [2.625, 2.625], [3, 3], [4, 3]]) {
  test(`at a pixel ratio of ${ratio}, the canvas is sharp and taps land`, async (t) => {
    const game = await phone(t, { ratio });
    const seen = await game.start();
    assert.deepEqual([seen.size, seen.density], [[360 * density, 640 * density], density]);
    const buffer = "(({ width, height }) => [width, height])(document.querySelector('canvas'))";
    assert.deepEqual(await game.read(buffer), seen.size);
    await game.press("map");
    await game.until(({ screen }) => screen === "map");
  });
}

test("rotation lays the game out again", async (t) => {
  const game = await phone(t, { ratio: 2 });
  await game.start();
  await game.page.setViewportSize({ width: 640, height: 360 });
  await game.until(({ size }) => String(size) === "1280,720");
  await game.press("map");
  await game.until(({ screen }) => screen === "map");
});

test("buttons keep clear of a notch", async (t) => {
  const game = await phone(t, { size: [640, 360], ratio: 2 });
  await game.cdp.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 60, top: 30 } });
  await game.start();
  await playTower(game);
  await game.until(({ buttons }) => {
    const all = Object.values(buttons);
    return all.length > 0 && all.every(([x, y]) => x >= 120 && y >= 60);
  });
});

test("the page never scrolls or zooms under the finger", async (t) => {
  const game = await phone(t);
  await game.start();
  await game.drag([[20, 500], [20, 50]]);
  await game.drag([[150, 100], [10, 20]], [[200, 120], [350, 300]]);
  await game.tap([5, 5]);
  await game.tap([5, 5]);
  await game.frames(10);
  const view = "[visualViewport.scale, visualViewport.pageLeft, visualViewport.pageTop]";
  assert.deepEqual(await game.read(view), [1, 0, 0]);
});

test("sound starts on the first touch, and a hidden tab pauses and falls silent", async (t) => {
  const game = await phone(t, { flags: ["--autoplay-policy=document-user-activation-required"] });
  await game.page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (/** @type {number | undefined} */ when) {
      Object.assign(window, { audio: this.context });
      start.call(this, when);
    };
  });
  const { sound } = await game.start();
  assert.equal(sound, false);
  await game.touch("touchStart", [[5, 5]]);
  await game.frames();
  await game.touch("touchEnd", []);
  await game.until((seen) => seen.sound);
  await eventually(() => game.read("window.audio?.state === 'running' && audio.currentTime > 0.2"));

  await playTower(game);
  // A headless tab is always visible, so the page is told what a hidden one is told.
  const setHidden = (/** @type {boolean} */ hidden) =>
    game.read(`Object.defineProperties(document, {
      hidden: { value: ${hidden}, configurable: true },
      visibilityState: { value: "${hidden ? "hidden" : "visible"}", configurable: true },
    }).dispatchEvent(new Event("visibilitychange"))`);
  await setHidden(true);
  await eventually(() => game.read("audio.state === 'closed'"));
  await setHidden(false);
  await eventually(() => game.read("audio.state === 'running'"));
  assert.equal((await game.frames()).paused, true);
});

test("going away and back returns to the same game, paused", async (t) => {
  const game = await phone(t);
  await game.start();
  await playTower(game);
  await game.read(`window.stayed = true; location.href = "icon-192.png"`);
  await eventually(() => game.read("location.pathname.endsWith('.png')").catch(() => false));
  await game.read("history.back()");
  await eventually(() => game.read("window.stayed").catch(() => false));
  const { screen, paused } = await game.frames();
  assert.deepEqual([screen, paused], ["play", true]);
  assert.equal(await game.read("document.querySelectorAll('canvas').length"), 1);
});

test("a lost graphics context pauses the game, which is drawn again when it returns", async (t) => {
  const game = await phone(t);
  await game.start();
  await playTower(game);
  await game.read(`window.losing = document.querySelector("canvas").getContext("webgl2")
    .getExtension("WEBGL_lose_context"); losing.loseContext()`);
  await game.says("Waiting for graphics");
  await game.read("losing.restoreContext()");
  const { screen, paused } = await game.frames();
  assert.deepEqual([screen, paused], ["play", true]);
  await assertDrawn(game);
  await game.page.keyboard.press("Escape");
  await game.until((seen) => !seen.paused || seen.screen !== "play");
});

test("it plays in a frame on another origin", async (t) => {
  const game = await phone(t);
  const { site, page } = game;
  const built = site.answer;
  const host = `<meta name="viewport" content="width=device-width">
    <body style="margin: 0; height: 3000px">
    <iframe src="${site.url}?observe" width="360" height="500" style="border: 0"></iframe>`;
  site.answer = async (path, response) => (path === "host.html" ? host : built(path, response));
  await page.goto(`${site.url.replace("127.0.0.1", "localhost")}host.html`);
  game.frame = page.frames()[1];
  await game.until(({ size }) => String(size) === "360,500");
  await assertDrawn(game);
  await game.drag([[10, 450], [10, 50]]);
  assert.equal(await game.read("scrollY"), 0);
  await game.press("map");
  await game.until(({ screen }) => screen === "map");
});
