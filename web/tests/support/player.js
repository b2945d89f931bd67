// One tab of the game, as a player sees and works it.

import assert from "node:assert/strict";

/** @import { Page } from "playwright-core" */

/** Playwright's names for keys that `shipfall script` writes otherwise. */
const NAMES = {
  "<lt>": "<",
  "<Esc>": "Escape",
  "<Space>": " ",
  "<BS>": "Backspace",
  "<Up>": "ArrowUp",
  "<Down>": "ArrowDown",
  "<Left>": "ArrowLeft",
  "<Right>": "ArrowRight",
};

/** @param {string} keys */
export const splitKeys = (keys) => keys.match(/<[^>]+>|./gu) ?? [];

export class Player {
  /**
   * @param {Page} page
   * @param {string} address
   */
  constructor(page, address) {
    this.page = page;
    this.address = address;
  }

  async open(query = "") {
    await this.page.goto(`${this.address}?${query}`);
    return this.started();
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  async started() {
    await this.page.waitForFunction("window.shipfall");
    return this;
  }

  /** @param {string} keys as `shipfall script` writes them */
  async press(keys) {
    for (const key of splitKeys(keys)) {
      const name = NAMES[key] ?? key.replace(/^<(.+)>$/, "$1");
      if (name.startsWith("C-")) await this.page.keyboard.down("Control");
      await this.page.keyboard.press(name.replace("C-", ""));
      if (name.startsWith("C-")) await this.page.keyboard.up("Control");
    }
    return this.state();
  }

  /**
   * Far quicker than `press`, since the keys are made inside the page.
   * @param {string} characters
   */
  burst(characters) {
    return this.page.evaluate((all) => {
      for (const key of all) dispatchEvent(new KeyboardEvent("keydown", { key }));
    }, characters);
  }

  state() {
    return this.page.evaluate("shipfall.state()");
  }

  /** @returns {Promise<string>} */
  async text() {
    return (await this.state()).screen.join("\n");
  }

  /** @param {RegExp} pattern */
  async sees(pattern) {
    assert.match(await this.text(), pattern);
  }

  /** @returns {Promise<string>} the strip above the game, once there is one */
  async notice() {
    await this.page.locator("#notice").waitFor();
    return this.page.locator("#notice-words").innerText();
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /**
   * The cell where some words first are.
   * @param {string} words
   */
  async find(words) {
    const { screen } = await this.state();
    const row = screen.findIndex((line) => line.includes(words));
    assert.ok(row >= 0, `no ${words} in\n${screen.join("\n")}`);
    return { column: screen[row].indexOf(words), row };
  }

  /** The middle of a cell, in the page's coordinates. */
  async pointAt({ column, row }) {
    const box = await this.page.locator("#screen").boundingBox();
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    const { left, top, cellWidth, cellHeight } = await this.grid();
    return {
      x: box.x + (left + (column + 0.5) * cellWidth) / ratio,
      y: box.y + (top + (row + 0.5) * cellHeight) / ratio,
    };
  }

  /** In the canvas's pixels, worked out from its size and the screen's. */
  async grid() {
    const { screen } = await this.state();
    const [columns, rows] = [[...screen[0]].length, screen.length];
    const [width, height] = await this.page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      return [canvas.width, canvas.height];
    });
    const cellWidth = Math.floor(Math.min(width / columns, height / rows / 2));
    const cellHeight = 2 * cellWidth;
    const [left, top] = [(width - columns * cellWidth) >> 1, (height - rows * cellHeight) >> 1];
    return { columns, rows, width, height, cellWidth, cellHeight, left, top };
  }

  /** Waits for starvation, or for whatever comes first. */
  async die() {
    for (let round = 0; (await this.state()).outcome === "playing"; round++) {
      assert.ok(round < 50, "the character will not die");
      await this.page.evaluate(() => {
        const { shipfall } = /** @type {any} */ (window);
        for (let turn = 0; turn < 100 && shipfall.state().outcome === "playing"; turn++)
          for (const key of " .Y") dispatchEvent(new KeyboardEvent("keydown", { key }));
      });
    }
  }

  /**
   * @param {string} button in the menu
   * @returns {Promise<string>} where the file has been put
   */
  async download(button) {
    await this.press("<F10>");
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(button).click(),
    ]);
    const path = await file.path();
    await this.button("Back to the game").click();
    return path;
  }

  /** @param {Parameters<import("playwright-core").FileChooser["setFiles"]>[0]} file */
  async load(file, button = "Open a file…") {
    await this.press("<F10>");
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button(button).click(),
    ]);
    await chooser.setFiles(file);
  }

  /** The same site, in a browser that shares nothing with this one. */
  async elsewhere() {
    return new Player(await this.page.context().browser().newPage(), this.address);
  }

  /** @param {string} words on the canvas */
  async click(words) {
    const { x, y } = await this.pointAt(await this.find(words));
    await this.page.mouse.click(x, y);
  }
}
