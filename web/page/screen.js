// The game for keys and a mouse: all of it on one canvas, which is kept the size of its place in the window, pixel for pixel.

import { element, typedElement } from "./dom.js";
import { fitGrid } from "./grid.js";
import { Painter } from "./painter.js";

/** @import { Size } from "./grid.js" */
/** @import { Tab } from "./shipfall.js" */

export class Screen {
  canvas = typedElement("screen", HTMLCanvasElement);
  #fixed;

  /** @param {Size} [fixed] */
  constructor(fixed) {
    this.#fixed = fixed;
    this.grid = this.#measure();
    this.painter = new Painter(this.canvas, this.grid);
  }

  /** @param {Tab} tab */
  attach(tab) {
    this.grid = this.#measure();
    this.painter = new Painter(this.canvas, this.grid);
    tab.resize(this.grid.columns, this.grid.rows);
  }

  /**
   * @param {Tab} tab
   * @param {number | undefined} frame of an animation
   */
  paint(tab, frame) {
    // A glyph in the private-use area stands for several characters.
    const textOf = (/** @type {number} */ glyph) =>
      (glyph >= 0xe000 && tab.cluster(glyph)) || String.fromCodePoint(glyph);
    this.painter.paint(tab.changedCells(frame), textOf);
  }

  /** @param {() => void} renew called when the canvas has lost its picture, or needs another size */
  watch(renew) {
    const refit = () => {
      if (JSON.stringify(this.#measure()) !== JSON.stringify(this.grid)) renew();
    };
    // Moving to another monitor changes the ratio and not the size.
    const watchRatio = () => {
      const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      for (const listener of [refit, watchRatio])
        ratio.addEventListener("change", listener, { once: true });
    };
    watchRatio();
    new ResizeObserver(refit).observe(element("stage"));
    this.canvas.addEventListener("contextrestored", renew);
  }

  /**
   * The nearest cell, as keys name it: `12-5`.
   * @param {MouseEvent} event
   */
  cellAt({ clientX, clientY }) {
    const { columns, rows, cellWidth, cellHeight, left, top } = this.grid;
    const box = this.canvas.getBoundingClientRect();
    /** @type {(pixels: number, cell: number, count: number) => number} */
    const place = (pixels, cell, count) =>
      Math.min(Math.max(Math.floor(pixels / cell), 0), count - 1);
    const column = place((clientX - box.left) * devicePixelRatio - left, cellWidth, columns);
    const row = place((clientY - box.top) * devicePixelRatio - top, cellHeight, rows);
    return `${column}-${row}`;
  }

  #measure() {
    const box = element("stage").getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    this.canvas.style.width = `${width / devicePixelRatio}px`;
    this.canvas.style.height = `${height / devicePixelRatio}px`;
    return fitGrid(width, height, devicePixelRatio, this.#fixed);
  }
}
