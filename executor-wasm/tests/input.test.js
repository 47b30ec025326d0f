import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, phone } from "./harness.js";

test("Back pauses, steps out to the title, and only then leaves the site", async (t) => {
  const game = await phone(t);
  await game.page.goto(`${game.site.url}icon-192.png`);
  await game.start();
  await game.press("tower");
  for (const expected of ["play true", "map false", "title false"]) {
    await game.read("history.back()");
    await game.until(({ screen, paused }) => `${screen} ${paused}` === expected);
    await eventually(() => game.read("history.state === 1"));
  }
  await game.frames();
  await game.read("history.back()");
  await eventually(() => game.read("location.pathname.endsWith('.png')").catch(() => false));
});

test("a swipe from the edge drops no floor", async (t) => {
  const game = await phone(t);
  await game.start();
  await game.press("tower");
  await game.until(({ play }) => typeof play?.tower.aim === "number");
  await game.drag([[3, 300], [150, 300]]);
  await game.drag([[180, 637], [180, 450]]);
  const { play } = await game.frames(10);
  assert.deepEqual([typeof play.tower.aim, play.tower.floors], ["number", 0]);
});

test("a wheel zooms, two fingers on a trackpad pan, and their pinch zooms", async (t) => {
  const game = await phone(t, { size: [844, 390] });
  await game.start();
  await game.press("bridge");
  await game.page.mouse.move(600, 240);
  /** Scrolls, and tells how the view's scale and its origin's x changed. */
  const scroll = async (deltaX, deltaY, modifiers) => {
    await game.page.waitForTimeout(1500);
    const before = (await game.frames()).play;
    const event = { type: "mouseWheel", x: 600, y: 240, deltaX, deltaY, modifiers };
    await game.cdp.send("Input.dispatchMouseEvent", event);
    const { play } = await game.until(({ play }) => Math.abs(play.origin[0] - before.origin[0]) > 1);
    return [play.pixels_per_metre / before.pixels_per_metre, play.origin[0] - before.origin[0]];
  };
  const [zoom, moved] = await scroll(30, 4, 0);
  assert.deepEqual([zoom.toFixed(2), Math.round(moved)], ["1.00", -30]);
  assert.equal((await scroll(0, -100, 0))[0].toFixed(2), "1.15");
  const CTRL = 2;
  assert.equal((await scroll(0, -10, CTRL))[0].toFixed(2), "1.11");
});

test("shortcuts work on Russian and French keyboards", async (t) => {
  const game = await phone(t, { size: [844, 390] });
  await game.start();
  await game.press("bridge");
  await game.press("skiptutorial");
  const strike = async (key, code) => {
    for (const type of ["keyDown", "keyUp"]) await game.cdp.send("Input.dispatchKeyEvent", { type, key, code });
  };
  await strike("у", "KeyE");
  await game.until(({ toast }) => toast?.includes("erase"));
  await strike("é", "Digit2");
  await strike("е", "KeyT");
  await game.until(({ toast }) => toast?.includes("Lay a road"));
  const { play } = await game.frames();
  const [from, to] = play.joints.map(([x]) => [play.origin[0] + (x / 100) * play.pixels_per_metre, play.origin[1]]);
  await game.drag([from, to]);
  await game.until((seen) => seen.play.cost === 6 * 45);
});
