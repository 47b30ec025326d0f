// The main paths through the game, which every browser must play to the same outcome.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

export async function winBridge(game) {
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
}

export async function stackUntilItFalls(game) {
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
}

/** Lands three perfect floors, not counting any tower's first. */
export async function dropPerfectly(game) {
  await game.start();
  await game.press("endless");
  // The delay between seeing and tapping differs by browser and machine, so the lead is varied.
  for (let [drops, perfects] = [0, 0]; perfects < 3; drops++) {
    assert.ok(drops < 40, `${perfects} perfect floors in ${drops}`);
    let last = NaN;
    const { play } = await game.until(({ play }) => {
      const [before, aim] = [last, Math.abs(play.tower.aim ?? NaN)];
      last = aim;
      return play.overlay === "results" || (aim < before && aim < 0.2 + 0.1 * (drops % 3));
    });
    if (play.overlay === "results") {
      await game.press("stop");
      await game.until(({ play }) => play.verdict === null);
      continue;
    }
    await game.tap([180, 320]);
    await game.until(({ play }) => play.verdict || play.tower.aim === null);
    const { tower } = (await game.until(({ play }) => play.verdict || play.tower.aim !== null)).play;
    if (play.tower.floors > 0 && tower.chain > (play.tower.chain ?? 0)) perfects++;
  }
}

export async function replayDesktopLinks(game) {
  const verify = ["run", "--quiet", "--bin", "span-and-spire", "--", "verify", "--json"];
  const lines = execFileSync("cargo", [...verify, "level-banks", "room-with-a-view"], { cwd: ".." });
  for (const desktop of String(lines).trim().split("\n").map((line) => JSON.parse(line))) {
    await game.start(`#${desktop.code}`);
    const { play } = await game.until(({ play }) => play?.level === desktop.id && play.verdict);
    assert.deepEqual([play.verdict.hash, play.verdict.stars], [desktop.hash, 3]);
  }
}
