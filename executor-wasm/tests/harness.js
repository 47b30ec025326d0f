// Plays the built site in Chromium by touch, and sees it through `window.observed`.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { serve } from "./site.js";

/** Software graphics on a busy machine can take this long over anything, in milliseconds. */
const PATIENCE = 60_000;

/**
 * What the game says of its latest frame. Places are in the canvas's pixels.
 * @typedef {{
 *   frame: number, screen: string, paused: boolean, size: [number, number], density: number,
 *   buttons: Record<string, [number, number, number, number]>, toast: string | null, sound: boolean,
 * } & Record<string, any>} Observed
 * @typedef {[number, number]} Place
 * @typedef {{ size?: Place, ratio?: number, flags?: string[], offline?: boolean }} Device
 */

/**
 * Asks until the answer is truthy, and returns it.
 * @template T
 * @param {() => Promise<T> | T} ask
 * @param {() => string} [describe] what was waited for, should it never come
 */
export async function eventually(ask, describe = () => String(ask)) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(30)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`never true: ${describe()}`);
}

export class Game {
  /** Uncaught errors, which fail the test unless it takes them out. */
  errors = /** @type {Error[]} */ ([]);

  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} cdp
   * @param {Awaited<ReturnType<typeof serve>>} site
   */
  constructor(page, cdp, site) {
    this.page = page;
    this.cdp = cdp;
    this.site = site;
    /** The frame that the game is in. It must start at the page's top left corner. */
    this.frame = page.mainFrame();
    page.on("pageerror", (error) => this.errors.push(error));
  }

  /** Goes to the game without waiting for it. */
  async visit(fragment = "") {
    await this.page.goto(`${this.site.url}?observe${fragment}`, { waitUntil: "commit" });
  }

  /** Goes to the game and waits until it can be played. */
  async start(fragment = "") {
    await this.visit(fragment);
    return this.until(({ buttons }) => Object.keys(buttons).length > 0);
  }

  /**
   * Playwright's own `evaluate` counts as a gesture, which would unlock sound. This does not, and
   * also outlives the back/forward cache. It reads the top frame.
   * @param {string} expression
   */
  async read(expression) {
    const options = { expression, returnByValue: true, awaitPromise: true };
    return (await this.cdp.send("Runtime.evaluate", options)).result.value;
  }

  /** @returns {Promise<Observed | null>} */
  async observed() {
    const inFrame = this.frame !== this.page.mainFrame();
    const line = inFrame ? this.frame.evaluate("window.observed") : this.read("window.observed");
    // Between two pages there is nothing to ask.
    return JSON.parse((await line.catch(() => null)) ?? "null");
  }

  /**
   * Waits for a frame of which `holds` is true, and returns it.
   * @param {(seen: Observed) => unknown} holds
   */
  until(holds) {
    /** @type {Observed | null} */
    let seen = null;
    const ask = async () => {
      assert.deepEqual(this.errors, []);
      seen = await this.observed();
      return seen && holds(seen) ? seen : null;
    };
    return eventually(ask, () => `${holds}\nlast seen: ${JSON.stringify(seen)}`);
  }

  /** Waits until the game has drawn this many more frames. */
  async frames(count = 2) {
    const { frame } = await this.until(() => true);
    return this.until((seen) => seen.frame >= frame + count);
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {Place[]} fingers where each finger that is still down is
   */
  async touch(type, fingers) {
    const { density } = await this.until(() => true);
    const touchPoints = fingers.map(([x, y], id) => ({ x: x / density, y: y / density, id }));
    await this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @param {Place} place */
  async tap(place) {
    await this.touch("touchStart", [place]);
    await this.touch("touchEnd", []);
  }

  /**
   * Taps a button once it has stopped moving.
   * @param {string} id
   */
  async press(id) {
    /** @type {Observed | undefined} */
    let last;
    const { buttons } = await this.until((seen) => {
      const before = last;
      last = seen;
      if (!before || seen.frame === before.frame || !seen.buttons[id]) return false;
      return String(seen.buttons[id]) === String(before.buttons[id]);
    });
    const [x, y, width, height] = buttons[id];
    // Results come up by themselves, and so take no tap at first.
    if (last?.play?.overlay === "results") await this.page.waitForTimeout(550);
    await this.tap([x + width / 2, y + height / 2]);
    await this.frames();
    // Any sooner, and the next tap could be half of a double tap.
    await this.page.waitForTimeout(350);
  }

  /**
   * Drags one finger along each path, all at once.
   * @param {...[Place, Place]} paths
   */
  async drag(...paths) {
    /** @type {(share: number) => Place[]} */
    const at = (share) => paths.map(([[x, y], [u, v]]) => [x + (u - x) * share, y + (v - y) * share]);
    await this.touch("touchStart", at(0));
    for (const share of [0.25, 0.5, 0.75, 1]) await this.touch("touchMove", at(share));
    await this.touch("touchEnd", []);
    await this.frames();
  }

  /**
   * Waits until the page's own card shows these words.
   * @param {string | RegExp} words
   */
  async says(words) {
    await this.frame.getByText(words).waitFor({ state: "visible" });
  }
}

/**
 * A fresh phone and a fresh host, both closed when the test ends. The game is not yet opened.
 * Unless `offline` is set, the service worker is blocked, so that the host sees every request.
 * @param {import("node:test").TestContext} test
 * @param {Device} device
 */
export async function phone(test, { size = [360, 640], ratio = 1, flags = [], offline = false } = {}) {
  const site = await serve(test);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags],
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
  test.after(() => browser.close());
  const context = await browser.newContext({
    viewport: { width: size[0], height: size[1] },
    deviceScaleFactor: ratio,
    isMobile: true,
    hasTouch: true,
    serviceWorkers: offline ? "allow" : "block",
  });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  const game = new Game(page, await context.newCDPSession(page), site);
  test.after(() => assert.deepEqual(game.errors, []));
  return game;
}
