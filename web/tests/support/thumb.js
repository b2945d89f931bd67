// A player with a phone, whose every tap is up to 10 pixels from where it was meant to be.

import assert from "node:assert/strict";

/** @import { Player } from "./player.js" */

const MOST_ERROR = 10;

export const PHONES = {
  "360×640": { width: 360, height: 640 },
  "390×844": { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
};

/** @param {{width: number, height: number}} viewport */
export const phone = (viewport) => ({
  viewport,
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
  reducedMotion: /** @type {const} */ ("reduce"),
});

export class Thumb {
  #taps = 0;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.page = player.page;
  }

  panel() {
    return this.page.evaluate("shipfall.panel()");
  }

  async turn() {
    return (await this.player.state()).turn;
  }

  settled() {
    return this.page.waitForFunction(() => !document.body.classList.contains("settling"));
  }

  /** Each tap errs in another direction, and every other one by as much as it may. */
  #slip({ x, y }) {
    const [angle, error] = [this.#taps * 2.4, this.#taps++ % 2 ? MOST_ERROR : MOST_ERROR / 2];
    return { x: x + error * Math.cos(angle), y: y + error * Math.sin(angle) };
  }

  async tapAt(point) {
    await this.settled();
    const { x, y } = this.#slip(point);
    await this.page.touchscreen.tap(x, y);
    // The click that follows a tap comes in a later task.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** @param {string | RegExp} name */
  button(name) {
    const reachable = this.page.locator("button:visible:not([inert] *)");
    return this.page.getByRole("button", { name }).and(reachable).first();
  }

  /** @param {string | RegExp | import("playwright-core").Locator} what a button's name, or anything */
  async tap(what) {
    const target = typeof what === "string" || what instanceof RegExp ? this.button(what) : what;
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    await this.tapAt({ x: x + width / 2, y: y + height / 2 });
  }

  /** @param {number[]} cell */
  pointOf(cell) {
    return this.page.evaluate(`shipfall.pointOf([${cell}])`);
  }

  /** @param {number[]} cell */
  async tapCell(cell) {
    await this.tapAt(await this.pointOf(cell));
  }

  /** @param {{x: number, y: number}[][]} moments where the fingers are, from down to up */
  async gesture(moments, pause = 0) {
    await this.settled();
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, points] of moments.entries()) {
      const touchPoints = points.map((point, id) => ({ ...point, id }));
      const type = index === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await this.page.waitForTimeout(pause);
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** What is on top is in the window, its text is 16 pixels, and whatever can be tapped is 44. */
  async checkLayout() {
    const faults = await this.page.evaluate(() => {
      const found = [];
      const isLive = (element) => element.checkVisibility() && !element.closest("[inert]");
      for (const element of [...document.querySelectorAll("button, input:not([type=checkbox])")]) {
        const { width, height, left, right } = element.getBoundingClientRect();
        if (!isLive(element) || element.id === "offer-speech") continue;
        if (width < 43.9 || height < 43.9)
          found.push(`${element.textContent} is ${width}×${height}`);
        if (!element.closest("#slots, #foes") && (left < 0 || right > innerWidth + 0.5))
          found.push(`${element.textContent} is outside`);
      }
      for (const element of [...document.querySelectorAll(".leaf *, #log *")].filter(isLive))
        if (Number.parseFloat(getComputedStyle(element).fontSize) < 16)
          found.push(element.textContent);
      for (const part of [...document.querySelectorAll("#bar, .controls")].filter(isLive))
        if (part.getBoundingClientRect().bottom > innerHeight + 0.5)
          found.push("buttons are cut off");
      for (const rows of [...document.querySelectorAll(".rows")].filter(isLive))
        if (rows.scrollWidth > rows.clientWidth) found.push("a page scrolls sideways");
      return found;
    });
    assert.deepEqual(faults, []);
  }
}
