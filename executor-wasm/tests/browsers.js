// The main paths in the other two engines.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox, webkit } from "./drivers.js";
import * as paths from "./paths.js";

const [WIDE, TALL] = [[844, 520], [500, 760]];

for (const browser of [firefox, webkit]) {
  for (const path of Object.values(paths)) {
    test(`${browser.name}: ${path.name}`, async (t) => {
      const game = await browser(t, path === paths.winBridge ? WIDE : TALL);
      await path(game);
      await game.keepPicture(`${browser.name}-${path.name}`);
    });
  }
}

test("firefox: dropPerfectly, with its clock coarsened to 17 ms", async (t) => {
  const coarse = { "privacy.resistFingerprinting.reduceTimerPrecision.microseconds": 17_000, "privacy.reduceTimerPrecision": true };
  const game = await firefox(t, TALL, coarse);
  await paths.dropPerfectly(game);
  assert.equal(Math.round(await game.read("performance.now()")) % 17, 0);
});
