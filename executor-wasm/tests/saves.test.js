// Nothing that is stored is lost, and nothing that is stored keeps the game from starting.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { eventually, phone } from "./harness.js";

const RELEASED = new URL("../../game/tests/released/version-1/", import.meta.url);
const SETTINGS = "span-and-spire/settings.json";

async function store(game, key, value) {
  await game.start();
  await game.frames(4);
  await game.page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, JSON.stringify(value)]);
}

test("a browser with no fullscreen starts with that setting on, and offers no switch", async (t) => {
  const game = await phone(t);
  await game.page.addInitScript(() => {
    delete Element.prototype.requestFullscreen;
    delete Element.prototype.webkitRequestFullscreen;
  });
  await store(game, SETTINGS, { version: 1, fullscreen: true });
  await game.start();
  await game.page.keyboard.press("F11");
  await game.press("settings");
  await game.press("page(1)");
  const { buttons } = await game.until(({ buttons }) => buttons.reducedmotion);
  assert.equal(buttons.fullscreen, undefined);
});

test("after a crash at the start, the game comes up with default settings and its saves", async (t) => {
  const game = await phone(t);
  await game.page.addInitScript(() => {
    Element.prototype.requestFullscreen = () => {
      throw new TypeError("a browser's own fault");
    };
  });
  await store(game, SETTINGS, { version: 1, fullscreen: true });
  await game.read(`localStorage.setItem("span-and-spire/progress.json", '{"version": 1, "tutorials": ["first-span"]}')`);
  await game.visit();
  await game.says("The game has stopped");
  await game.page.getByRole("button", { name: "Try again" }).tap();
  await game.page.waitForLoadState();
  game.errors.length = 0;
  await game.until(({ toast }) => /back to their defaults/.test(toast ?? ""));
  await game.press("bridge");
  const { buttons } = await game.until(({ play }) => play?.level === "first-span");
  assert.equal(buttons.skiptutorial, undefined);
});

test("a picked level and a tower in progress are there after a reload", async (t) => {
  const game = await phone(t);
  const openMapsLastPage = async () => {
    await game.start();
    await game.press("map");
    while (!(await game.observed()).buttons.openfile) await game.press("next");
  };
  await openMapsLastPage();
  const picker = game.page.waitForEvent("filechooser");
  await game.press("openfile");
  await (await picker).setFiles(new URL("scenes/houseboat.rgs", RELEASED).pathname);
  await game.until(({ play }) => play?.level === "custom:houseboat" && play.tower.aim !== null);
  await game.tap([180, 320]);
  const before = await game.until(({ play }) => play.tower.floors === 1 || play.tower.lives < 3);

  await openMapsLastPage();
  const plots = Object.keys((await game.observed()).buttons).filter((id) => id.startsWith("level("));
  await game.press(`level(${Math.max(...plots.map((id) => Number(id.slice(6, -1))))})`);
  const after = await game.until(({ play, paused }) => play?.level === "custom:houseboat" && paused);
  assert.deepEqual([after.play.tower.floors, after.play.tower.lives], [before.play.tower.floors, before.play.tower.lives]);
});

for (const granted of [true, false]) {
  test(`lasting storage is asked for, and ${granted ? "granted in silence" : "a refusal is explained once"}`, async (t) => {
    const game = await phone(t);
    await game.page.addInitScript((granted) => {
      navigator.storage.persist = async () => {
        globalThis.asked = true;
        return granted;
      };
    }, granted);
    const progress = (await readFile(new URL("export.txt", RELEASED), "utf8")).replace(/\s/g, "");
    for (const [fragment, screen] of [[`#${progress}`, granted ? "map" : "eviction"], ["", "map"]]) {
      await game.start(fragment);
      await eventually(() => game.read("globalThis.asked"));
      await game.press("map");
      assert.equal((await game.frames()).screen, screen);
    }
  });
}
