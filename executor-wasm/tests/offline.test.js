import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, phone } from "./harness.js";
import { readBuilt } from "./site.js";

const OLD = /app\/(\w+)\/main\.js/.exec(String(await readBuilt("index.html")))?.[1] ?? "";
const NEW = "0123456789ab";
const TUNES = "Object.values(JSON.parse(build.textContent).music)";

/**
 * The same game as another release, with the old one's files gone.
 * @param {string} path
 */
async function newRelease(path) {
  if (path.includes(OLD)) throw new Error("gone");
  const bytes = await readBuilt(path.replace(NEW, OLD));
  return ["index.html", "sw.js"].includes(path) ? String(bytes).replaceAll(OLD, NEW) : bytes;
}

/** @param {import("node:test").TestContext} t */
async function visitedOnce(t) {
  const game = await phone(t, { offline: true });
  await game.start();
  await eventually(() => game.read(`Promise.all(${TUNES}.map((path) => caches.match(path)))
    .then((stored) => stored.every(Boolean))`));
  return game;
}

/**
 * Starts the game afresh, and gives the releases that it took files from.
 * @param {import("./harness.js").Game} game
 */
async function restart(game) {
  await game.start();
  const loaded = await game.read("performance.getEntriesByType('resource').map((it) => it.name)");
  return [...new Set(loaded.join().match(/(?<=app\/)\w+/g))];
}

/**
 * Looks for an update as the browser does after each visit, and gives how its install ended.
 * @param {import("./harness.js").Game} game
 */
function update(game) {
  return game.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker?.state;
  });
}

test("after one visit it can be installed, and plays offline with all its music", async (t) => {
  const game = await visitedOnce(t);
  const { installabilityErrors } = await game.cdp.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  game.site.stop();
  assert.deepEqual(await restart(game), [OLD]);
  await game.press("tower");
  await game.until(({ screen }) => screen === "play");
  const tunes = await game.read(`Promise.all(${TUNES}.map(async (path) => (await fetch(path)).ok))`);
  assert.deepEqual([...new Set(tunes)], [true]);
});

test("the game is stored before its music, and says so once", async (t) => {
  const game = await phone(t, { offline: true });
  game.site.answer = (path) => (path.endsWith(".ogg") ? new Promise(() => {}) : readBuilt(path));
  await game.start();
  await game.until(({ toast }) => /offline/.test(toast ?? ""));
  game.site.stop();
  await game.start();
  await game.press("tower");
  assert.equal((await game.until(({ screen }) => screen === "play")).toast, null);
});

test("an update is taken whole or not at all, and leaves saves alone", async (t) => {
  const game = await visitedOnce(t);
  const SAVE = "span-and-spire/progress.json";
  await game.read(`localStorage["${SAVE}"] = '{"version": 1, "tutorials": ["kept"]}'`);

  /** @type {Record<string, (path: string) => Promise<Buffer>>} */
  const halfUploaded = {
    ".wasm": async (path) => (await readBuilt(path.replace(NEW, OLD))).subarray(0, 1000),
    "index.html": readBuilt,
  };
  for (const [ending, fault] of Object.entries(halfUploaded)) {
    game.site.answer = (path) => (path.endsWith(ending) ? fault(path) : newRelease(path));
    assert.equal(await update(game), "redundant");
  }
  assert.deepEqual(await restart(game), [OLD]);

  game.site.answer = newRelease;
  game.site.requests.length = 0;
  await update(game);
  await eventually(() => game.read(`fetch("./").then(async (it) => (await it.text()).includes("${NEW}"))`));
  assert.deepEqual(game.site.requests.filter((path) => path.endsWith(".ogg")), []);
  // The tab that is still playing the old release can still get its files.
  assert.equal(await game.read(`fetch("app/${OLD}/game.js").then((it) => it.ok)`), true);
  game.site.stop();
  assert.deepEqual(await restart(game), [NEW]);
  assert.match(await game.read(`localStorage["${SAVE}"]`), /kept/);
});
