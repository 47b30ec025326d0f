import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { eventually, phone } from "./harness.js";

// Broken codes serve here: the toast that names the fault shows that the text reached the game.
const CUT = "SPIRE1BWj6jh1xjaKTwmwR32w1DHv";
const MISTYPED = `${CUT}FIN`;
const EXPORT = new URL("../../game/saves/tests/sample/version-1/export.txt", import.meta.url);

/** @type {(words: RegExp) => (seen: import("./harness.js").Observed) => boolean} */
const toastSays = (words) => (seen) => words.test(seen.toast ?? "");

test("a link reaches the game, at the start or later, and leaves the address clean", async (t) => {
  const game = await phone(t);
  await game.visit(`#${CUT}`);
  await game.until(toastSays(/cut/i));
  await game.visit(`#${MISTYPED}`);
  await game.until(toastSays(/mistyped/i));
  assert.equal(await game.read("location.href"), `${game.site.url}?observe`);
});

test("Ctrl+V pastes a code without asking for permission", async (t) => {
  const game = await phone(t);
  await game.start();
  await game.page.context().grantPermissions(["clipboard-write"]);
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), CUT);
  await game.page.keyboard.press("Control+v");
  await game.until(toastSays(/cut/i));
});

test("a dropped export is imported and saved", async (t) => {
  const game = await phone(t);
  await game.start();
  await game.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "progress.txt"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, await readFile(EXPORT, "utf8"));
  await eventually(() => game.read(`Object.values(localStorage).some((it) => it.includes('"ford"'))`));
});

test("a plain anchor is no error, and Share gives a link to this very page", async (t) => {
  const game = await phone(t, { size: [844, 390] });
  await game.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.start("&from=chat#top");
  assert.equal((await game.frames(5)).toast, null);
  await game.press("endless");
  while (!(await game.observed()).play.verdict) {
    await game.until(({ play }) => play.verdict || Math.abs(play.tower.aim) > 0.7);
    await game.tap([420, 200]);
  }
  await game.press("share");
  await game.press("share-link");
  const link = await eventually(() => game.page.evaluate(() => navigator.clipboard.readText()));
  assert.ok(link.startsWith(`${game.site.url}#SPIRE`), link);
  await game.page.goto("about:blank");
  await game.page.goto(link.replace("#", "?observe#"));
  await game.until(({ play }) => play?.level === "endless");
});
