// Both games, played by touch and checked by their outcome.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { phone } from "./harness.js";

test("a bridge is built by touch and won", async (t) => {
  const game = await phone(t, { size: [844, 390] });
  await game.start();
  await game.press("bridge");
  const { play } = await game.until((seen) => seen.play?.level === "first-span");
  const pixel = ([x, y]) => [
    play.origin[0] + (x / 100) * play.pixels_per_metre,
    play.origin[1] - (y / 100) * play.pixels_per_metre,
  ];
  const joints = new Set(play.joints.map(String));
  const left = [...play.solution];
  while (left.length > 0) {
    const next = left.findIndex(([a, b]) => joints.has(String(a)) || joints.has(String(b)));
    const [[a, b, material]] = left.splice(next, 1);
    const ends = joints.has(String(a)) ? [a, b] : [b, a];
    await game.press(`material(${material})`);
    await game.drag(ends.map(pixel));
    ends.forEach((end) => joints.add(String(end)));
  }
  await game.press("start");
  const { verdict } = (await game.until((seen) => seen.play.verdict)).play;
  assert.deepEqual([verdict.won, verdict.stars], [true, 3]);

  await game.start();
  await game.press("bridge");
  await game.until((seen) => seen.play?.level === "level-banks");
});

test("floors are stacked by touch until the tower falls", async (t) => {
  const game = await phone(t);
  await game.start();
  await game.press("endless");
  // A busy machine delays a tap now and then, as a person would, so allow a few towers.
  let floors = 0;
  for (let towers = 0; towers < 6 && floors < 3; towers++) {
    for (;;) {
      let last = NaN;
      const { play } = await game.until(({ play }) => {
        const [before, aim] = [last, Math.abs(play.tower.aim ?? NaN)];
        last = aim;
        const neat = aim < before && aim < 0.3;
        return play.verdict || (play.tower.floors < 3 ? neat : aim > 0.7);
      });
      if (play.verdict) break;
      await game.tap([180, 320]);
      await game.until(({ play }) => play.verdict || play.tower.aim === null);
    }
    const { play } = await game.until(({ play }) => play.overlay === "results");
    assert.equal(play.verdict.won, false);
    floors = play.verdict.floors;
    await game.press("stop");
    await game.until(({ play }) => play.verdict === null && play.tower.floors === 0);
  }
  assert.ok(floors >= 3, `${floors} floors`);
});

test("a link made on the desktop plays to the same hash", async (t) => {
  const verify = ["run", "--quiet", "--bin", "span-and-spire", "--", "verify", "--json"];
  const lines = execFileSync("cargo", [...verify, "level-banks", "room-with-a-view"], { cwd: ".." });
  const game = await phone(t);
  for (const desktop of String(lines).trim().split("\n").map((line) => JSON.parse(line))) {
    await game.start(`#${desktop.code}`);
    const { play } = await game.until(({ play }) => play?.level === desktop.id && play.verdict);
    assert.deepEqual([play.verdict.hash, play.verdict.stars], [desktop.hash, 3]);
  }
});

test("a custom level opens through the file picker", async (t) => {
  const game = await phone(t);
  await game.start();
  await game.press("map");
  for (let page = 1; page < 6; page++) await game.press("next");
  const picker = game.page.waitForEvent("filechooser");
  await game.press("openfile");
  await (await picker).setFiles("../data/templates/skyspan.rgs");
  await game.until(({ play }) => play?.level === "custom:skyspan");
});

test("a phone names a design in the page's own text box", async (t) => {
  const game = await phone(t);
  await game.start();
  for (const id of ["bridge", "tools", "designs", "renamedesign(1)"]) await game.press(id);
  const field = game.page.getByLabel("Name this design");
  await field.fill("<b>Pont</b>");
  await field.press("Enter");
  await game.until(({ labels }) => labels["design(1)"]?.label === "<b>Pont</b>");
});
