// Paints cells on the canvas.

import { shapeOf } from "./shapes.js";

/** @import { Grid } from "./grid.js" */

export const FONT = '"Shipfall Mono", monospace';
/** The font's advance, ascent and descent, in ems. */
const [ADVANCE, ASCENT, DESCENT] = [0.602, 0.928, 0.236];
/** The numbers that describe one cell; see src/platform/web/presenter.rs. */
export const STRIDE = 5;
const SPACE = 0x20;

/** For one grid: another size needs another painter. */
export class Painter {
  #context;
  #grid;
  #baseline;
  /** @type {Map<string, {shape: Path2D | undefined, spills: boolean}>} */
  #glyphs = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Grid} grid
   */
  constructor(canvas, grid) {
    canvas.width = grid.width;
    canvas.height = grid.height;
    const context = canvas.getContext("2d");
    if (!context) throw new Error("this browser gives no canvas to draw on");
    const size = grid.cellWidth / ADVANCE;
    context.font = `${size}px ${FONT}`;
    this.#context = context;
    this.#grid = grid;
    this.#baseline = Math.round((grid.cellHeight + (ASCENT - DESCENT) * size) / 2);
  }

  /**
   * @param {Uint32Array} cells
   * @param {(glyph: number) => string} textOf
   */
  paint(cells, textOf) {
    const { columns, cellWidth, cellHeight, left, top } = this.#grid;
    for (let at = 0; at < cells.length; at += STRIDE) {
      const [index, span, glyph] = [cells[at], cells[at + 1], cells[at + 2]];
      const x = left + (index % columns) * cellWidth;
      const y = top + Math.floor(index / columns) * cellHeight;
      this.#context.fillStyle = cssColour(cells[at + 4]);
      this.#fillGround(x, y, span * cellWidth);
      if (glyph !== SPACE) {
        this.#context.fillStyle = cssColour(cells[at + 3]);
        this.#drawGlyph(textOf(glyph), x, y, span * cellWidth);
      }
    }
  }

  /**
   * A margin too thin for one more cell takes the colour of the cell beside it.
   * @param {number} x
   * @param {number} y
   * @param {number} span in pixels
   */
  #fillGround(x, y, span) {
    const { width, height, cellWidth, cellHeight } = this.#grid;
    const [left, top] = [x < cellWidth ? 0 : x, y < cellHeight ? 0 : y];
    const right = x + span + cellWidth > width ? width : x + span;
    const bottom = y + 2 * cellHeight > height ? height : y + cellHeight;
    this.#context.fillRect(left, top, right - left, bottom - top);
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} span in pixels
   */
  #drawGlyph(text, x, y, span) {
    const context = this.#context;
    const { shape, spills } = this.#glyphs.get(text) ?? this.#study(text);
    if (shape) {
      context.translate(x, y);
      context.fill(shape);
      context.resetTransform();
    } else if (spills) {
      // Only changed cells are painted again, so ink on a neighbour would stay there.
      context.save();
      context.beginPath();
      context.rect(x, y, span, this.#grid.cellHeight);
      context.clip();
      context.fillText(text, x, y + this.#baseline, span + 1);
      context.restore();
    } else {
      context.fillText(text, x, y + this.#baseline);
    }
  }

  /** @param {string} text */
  #study(text) {
    const { cellWidth, cellHeight } = this.#grid;
    const ink = this.#context.measureText(text);
    const clearance = Math.min(
      -ink.actualBoundingBoxLeft,
      cellWidth - ink.actualBoundingBoxRight,
      this.#baseline - ink.actualBoundingBoxAscent,
      cellHeight - this.#baseline - ink.actualBoundingBoxDescent,
    );
    const glyph = { shape: shapeOf(text, cellWidth, cellHeight), spills: clearance < 1 };
    this.#glyphs.set(text, glyph);
    return glyph;
  }
}

/** @param {number} rgb */
export const cssColour = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;
