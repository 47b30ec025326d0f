// Both games, played by touch and checked by their outcome.

import { test } from "node:test";
import { phone } from "./harness.js";
import { dropPerfectly, replayDesktopLinks, stackUntilItFalls, winBridge } from "./paths.js";

test("a bridge is built by touch and won", async (t) => winBridge(await phone(t, { size: [844, 390] })));

test("floors are stacked by touch until the tower falls", async (t) => stackUntilItFalls(await phone(t)));

test("a link made on the desktop plays to the same hash", async (t) => replayDesktopLinks(await phone(t)));

test("a clock that ticks every 17 ms, as in a privacy mode, allows perfect drops", async (t) => {
  const game = await phone(t);
  await game.page.addInitScript(() => {
    for (const clock of [performance, Date]) {
      const exact = clock.now.bind(clock);
      clock.now = () => Math.floor(exact() / 17) * 17;
    }
  });
  await dropPerfectly(game);
});

test("a custom level opens through the file picker", async (t) => {
  const game = await phone(t);
  await game.start();
  await game.press("map");
  while (!(await game.observed()).buttons.openfile) await game.press("next");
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

test("today's crossing is won by following the hints, by the browser's own date", async (t) => {
  const game = await phone(t);
  await game.start();
  await game.press("daily");
  const today = await game.read('new Date().toLocaleDateString("sv")');
  await game.until(({ daily }) => daily?.date === (today < "2027" ? "2027-01-01" : today));
  for (const id of ["daily(crossing)", "hint", "showhint"]) await game.press(id);
  const thought = () => game.until(({ play }) => ["change", "holds"].includes(play.hint.step));
  while ((await thought()).play.hint.step === "change") {
    await game.page.keyboard.press("j");
    await game.frames();
  }
  await game.press("start");
  await game.until(({ play }) => play.verdict?.stars === 3);
});

test("a level is made, proven and shared by touch, and its link alone opens it elsewhere", async (t) => {
  const game = await phone(t);
  await game.page.addInitScript(() => {
    navigator.share = async (data) => void Object.assign(window, { shared: data });
  });
  await game.start();
  for (const id of ["make", "new-bridge", "add", "add-pier", "prove"]) await game.press(id);
  const { maker } = await game.until((seen) => seen.maker.proven);
  for (const id of ["share", "share-link"]) await game.press(id);
  const [code] = (await game.read("JSON.stringify(window.shared)")).match(/#SPIRE\w+FIN/);

  const friend = await phone(t);
  await friend.start(code);
  await friend.until(({ play }) => play?.overlay === "invitation" && play.level === `custom:${maker.level.id}`);
  await friend.press("watch");
  await friend.until(({ play }) => play.verdict?.stars === 3);
});

test("a city is founded by touch, and a friend visits it from its link", async (t) => {
  const game = await phone(t);
  await game.page.addInitScript(() => {
    navigator.share = async (data) => void Object.assign(window, { shared: data });
  });
  await game.start();
  for (const id of ["city", "menu", "share", "share-link"]) await game.press(id);
  const [code] = (await game.read("JSON.stringify(window.shared)")).match(/#CITYVISIT\w+ENDVISIT/);

  const friend = await phone(t);
  await friend.start(code);
  await friend.until(({ city }) => city?.visiting && city.map === "millbrook");
  for (const id of ["city", "stack"]) await friend.press(id);
  await friend.until(({ play }) => play?.level === "city:millbrook:homes");
});
