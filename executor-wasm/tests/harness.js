// Plays the built site in Chromium by touch, and sees it through `window.observed`.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { PATIENCE, Player, eventually } from "./player.js";
import { serve } from "./site.js";

export { eventually };

/**
 * @typedef {import("./player.js").Observed} Observed
 * @typedef {import("./player.js").Place} Place
 * @typedef {{ size?: Place, ratio?: number, flags?: string[], offline?: boolean }} Device
 */

export class Game extends Player {
  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} cdp
   * @param {Awaited<ReturnType<typeof serve>>} site
   */
  constructor(page, cdp, site) {
    super();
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
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {Place[]} fingers where each finger that is still down is
   */
  async touch(type, fingers) {
    const { density } = await this.until(() => true);
    const touchPoints = fingers.map(([x, y], id) => ({ x: x / density, y: y / density, id }));
    await this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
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
