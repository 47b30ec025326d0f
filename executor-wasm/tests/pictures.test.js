import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { eventually, phone } from "./harness.js";
import { readBuilt } from "./site.js";

/** @typedef {import("./harness.js").Game} Game */

/** @param {Buffer} png */
const pngSize = (png) => [png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)];

/**
 * Loses an endless tower, and opens Share.
 * @param {Game} game
 */
async function openShare(game) {
  await game.start();
  await game.press("endless");
  while (!(await game.until(() => true)).play.verdict) {
    await game.until(({ play }) => play.verdict || Math.abs(play.tower.aim) > 0.7);
    await game.tap([420, 200]);
  }
  await game.press("share");
}

/** @param {Game} game */
async function downloaded(game) {
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("share-file")]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

test("with no share sheet, the card and the clip are downloaded", async (t) => {
  const game = await phone(t, { size: [844, 390] });
  await game.page.addInitScript("delete Navigator.prototype.share");
  await openShare(game);
  const card = await downloaded(game);
  assert.equal(card.name, "span-and-spire-endless-tower.png");
  assert.deepEqual(pngSize(card.bytes), ["PNG", 1440, 1800]);

  await game.press("share-clip");
  await game.press("clip-make");
  const { name, bytes } = await downloaded(game);
  assert.equal(name, "span-and-spire-endless-tower.gif");
  assert.deepEqual([bytes.toString("latin1", 0, 6), bytes.readUInt16LE(6)], ["GIF89a", 480]);
  assert.ok(bytes.length < 3e6, `${bytes.length} bytes`);
});

test("the share sheet gets the card within the tap, and one that refuses leaves a download", async (t) => {
  const game = await phone(t, { size: [844, 390] });
  await game.page.addInitScript(`
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (window.sent) throw new DOMException("", "NotAllowedError");
      const tapped = navigator.userActivation.isActive;
      window.sent = [file.type, (await createImageBitmap(file)).width, tapped];
    };`);
  await openShare(game);
  await game.press("share-file");
  assert.deepEqual(await eventually(() => game.read("window.sent")), ["image/png", 1440, true]);

  await game.press("share-clip");
  await game.press("share-card");
  assert.deepEqual(pngSize((await downloaded(game)).bytes), ["PNG", 1440, 1800]);
});

test("a link to the site has a title and a picture for its preview", async () => {
  const page = String(await readBuilt("index.html"));
  assert.match(page, /<meta property="og:title" content="Span &amp; Spire">/);
  assert.match(page, /<meta property="og:image" content="(https?:[^"]*\/)?preview\.png">/);
  assert.deepEqual(pngSize(await readBuilt("preview.png")), ["PNG", 1200, 630]);
});
