// What a player does, in any browser. A subclass supplies `visit`, `observed` and `touch`.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Software graphics on a busy machine can take this long over anything, in milliseconds. */
export const PATIENCE = 60_000;

/**
 * What the game says of its latest frame. Places are in the canvas's pixels.
 * @typedef {{
 *   frame: number, screen: string, paused: boolean, size: [number, number], density: number,
 *   buttons: Record<string, [number, number, number, number]>, toast: string | null, sound: boolean,
 * } & Record<string, any>} Observed
 * @typedef {[number, number]} Place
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

export class Player {
  /** Uncaught errors, which fail the test unless it takes them out. */
  errors = /** @type {Error[]} */ ([]);

  /** Goes to the game and waits until it can be played. */
  async start(fragment = "") {
    await this.visit(fragment);
    return this.until(({ buttons }) => Object.keys(buttons).length > 0);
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
    if (last?.play?.overlay === "results") await sleep(550);
    await this.tap([x + width / 2, y + height / 2]);
    await this.frames();
    // Any sooner, and the next tap could be half of a double tap.
    await sleep(350);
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
}
