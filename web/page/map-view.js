// The level on a touch screen: every cell is kept, and those in sight are painted large and square.

import { typedElement } from "./dom.js";
import { cssColour, FONT, STRIDE } from "./painter.js";
import { shapeOf } from "./shapes.js";

/** @import { Cell } from "./panel-types.js" */
/** @typedef {{x: number, y: number}} Point in CSS pixels, from the window's corner */

/** In CSS pixels: how small and large a cell may be made, and how far from a cell a finger may mean it. */
const [SMALLEST, LARGEST, REACH] = [5, 64, 22];
/** At first, about this many cells fit across the narrow way of the screen. */
const CELLS_ACROSS = 14;
/** The foes' buttons lie over this much of the top of the map. */
const COVERED = 52;
const SPACE = 0x20;
const VOID = "#050609";

export class MapView {
  canvas = typedElement("map", HTMLCanvasElement);
  #columns = 0;
  #rows = 0;
  /** Three numbers for each cell: its glyph, its colour and its background. */
  #cells = new Uint32Array();
  /** The width of a cell, and its height as a multiple of that. */
  #side = 0;
  #tallness = 1;
  /** The point of the level that is in the middle, in cells. */
  #centre = { x: 0, y: 0 };
  #box = new DOMRect();
  /** The window's lesser side is kept, since reading it has the page laid out. */
  #narrowWay = 0;
  /** @type {{size: string, paths: Map<number, Path2D | undefined>}} */
  #shapes = { size: "", paths: new Map() };

  get usualSide() {
    return Math.min(Math.max(this.#narrowWay / CELLS_ACROSS, 25), 36);
  }

  get side() {
    return this.#side;
  }

  measure() {
    this.#box = this.canvas.getBoundingClientRect();
    this.#narrowWay = Math.min(innerWidth, innerHeight);
    this.canvas.width = Math.round(this.#box.width * devicePixelRatio);
    this.canvas.height = Math.round(this.#box.height * devicePixelRatio);
  }

  /**
   * @param {Uint32Array} changes
   * @param {Int32Array} size
   */
  update(changes, [columns, rows]) {
    if (columns !== this.#columns || rows !== this.#rows)
      [this.#columns, this.#rows, this.#cells] = [
        columns,
        rows,
        new Uint32Array(columns * rows * 3),
      ];
    for (let at = 0; at < changes.length; at += STRIDE)
      this.#cells.set(changes.subarray(at + 2, at + STRIDE), changes[at] * 3);
  }

  /**
   * @param {Cell} cell
   * @param {number} side
   */
  centreOn([x, y], side) {
    this.#centre = { x: x + 0.5, y: y + 0.5 };
    [this.#side, this.#tallness] = [Math.min(Math.max(side, SMALLEST), LARGEST), 1];
  }

  /**
   * Moves only if it must, since a second tap is aimed where the first one was.
   * @param {Cell} cell
   */
  reveal(cell) {
    const { x, y } = this.pointOf(cell);
    const { left, right, top, bottom } = this.#box;
    /** @type {(at: number, least: number, most: number) => number} */
    const shift = (at, least, most) => {
      if (at < least) return least - at + 2 * this.#side;
      return at > most ? most - at - 2 * this.#side : 0;
    };
    this.pan(shift(x, left, right), shift(y, top + COVERED, bottom));
  }

  /**
   * @param {Cell} cell
   * @returns {Point | undefined} from the canvas's corner; nothing if the cell is in sight
   */
  edgeToward(cell) {
    const { left, top, width, height } = this.#box;
    const [point, middle] = [this.pointOf(cell), { x: width / 2, y: (height + COVERED) / 2 }];
    const [across, down] = [point.x - left - middle.x, point.y - top - middle.y];
    const share = (/** @type {number} */ margin) =>
      Math.min(
        (middle.x - margin) / Math.abs(across),
        (height - middle.y - margin) / Math.abs(down),
      );
    if (share(0) >= 1) return undefined;
    return {
      x: Math.round(middle.x + across * share(REACH)),
      y: Math.round(middle.y + down * share(REACH)),
    };
  }

  /** Shows all that is known of the level. */
  fit() {
    const known = { left: this.#columns, top: this.#rows, right: 0, bottom: 0 };
    for (let index = 0; index < this.#columns * this.#rows; index++) {
      if (this.#cells[index * 3] === SPACE) continue;
      const [x, y] = [index % this.#columns, Math.floor(index / this.#columns)];
      [known.left, known.right] = [Math.min(known.left, x), Math.max(known.right, x)];
      [known.top, known.bottom] = [Math.min(known.top, y), Math.max(known.bottom, y)];
    }
    const side = Math.min(
      this.#box.width / (known.right - known.left + 2),
      this.#box.height / (known.bottom - known.top + 2),
      this.usualSide,
    );
    this.centreOn([(known.left + known.right) / 2, (known.top + known.bottom) / 2], side);
  }

  /** The title's picture is drawn for a terminal, whose cells are twice as tall as they are wide. */
  fitPicture() {
    const side = Math.min(this.#box.width / this.#columns, this.#box.height / this.#rows / 2);
    [this.#side, this.#tallness] = [Math.ceil(side * devicePixelRatio) / devicePixelRatio, 2];
    this.#centre = { x: this.#columns / 2, y: this.#rows / 2 };
  }

  /**
   * @param {number} across in CSS pixels
   * @param {number} down
   */
  pan(across, down) {
    this.#centre = {
      x: Math.min(Math.max(this.#centre.x - across / this.#side, 0), this.#columns),
      y: Math.min(Math.max(this.#centre.y - down / this.#side, 0), this.#rows),
    };
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#side = Math.min(Math.max(this.#side * factor, SMALLEST), LARGEST);
  }

  /** In the canvas's pixels, which are whole so that no seam shows between cells. */
  #grid() {
    const width = Math.max(1, Math.round(this.#side * devicePixelRatio));
    const height = width * this.#tallness;
    const left = Math.round(this.canvas.width / 2 - this.#centre.x * width);
    const top = Math.round(this.canvas.height / 2 - this.#centre.y * height);
    return { width, height, left, top };
  }

  /**
   * @param {Cell} cell
   * @returns {Point} its middle
   */
  pointOf([column, row]) {
    const { width, height, left, top } = this.#grid();
    return {
      x: this.#box.left + (left + (column + 0.5) * width) / devicePixelRatio,
      y: this.#box.top + (top + (row + 0.5) * height) / devicePixelRatio,
    };
  }

  /**
   * @param {Point} point
   * @returns {Cell[]} the cell under it, and then the others within a finger's reach, nearest first
   */
  cellsNear(point) {
    const [origin, side] = [this.pointOf([0, 0]), this.#grid().width / devicePixelRatio];
    const [x, y] = [(point.x - origin.x) / side, (point.y - origin.y) / side];
    const distance = (/** @type {Cell} */ [column, row]) => Math.hypot(column - x, row - y) * side;
    const [column, row, most] = [Math.round(x), Math.round(y), Math.ceil(REACH / side)];
    if (column < 0 || row < 0 || column >= this.#columns || row >= this.#rows) return [];
    /** @type {Cell[]} */
    const cells = [];
    for (let down = -most; down <= most; down++)
      for (let across = -most; across <= most; across++)
        if ((across === 0 && down === 0) || distance([column + across, row + down]) <= REACH)
          cells.push([column + across, row + down]);
    return cells.sort((one, other) => distance(one) - distance(other));
  }

  paint() {
    const context = this.canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("this browser gives no canvas to draw on");
    const { width, height, left, top } = this.#grid();
    context.fillStyle = VOID;
    context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    const size = `${width}x${height}`;
    if (this.#shapes.size !== size) this.#shapes = { size, paths: new Map() };
    context.font = `${Math.min(height * 0.86, width * 1.66)}px ${FONT}`;
    context.textAlign = "center";
    const lastColumn = Math.min(this.#columns, Math.ceil((this.canvas.width - left) / width));
    const lastRow = Math.min(this.#rows, Math.ceil((this.canvas.height - top) / height));
    for (let row = Math.max(0, Math.floor(-top / height)); row < lastRow; row++) {
      for (let column = Math.max(0, Math.floor(-left / width)); column < lastColumn; column++) {
        const at = (row * this.#columns + column) * 3;
        const [x, y, glyph] = [left + column * width, top + row * height, this.#cells[at]];
        const ground = cssColour(this.#cells[at + 2]);
        if (ground !== VOID) {
          context.fillStyle = ground;
          context.fillRect(x, y, width, height);
        }
        if (glyph === SPACE) continue;
        context.fillStyle = cssColour(this.#cells[at + 1]);
        const [text, { paths }] = [String.fromCodePoint(glyph), this.#shapes];
        if (!paths.has(glyph)) paths.set(glyph, shapeOf(text, width, height));
        const shape = paths.get(glyph);
        if (shape) {
          context.translate(x, y);
          context.fill(shape);
          context.resetTransform();
        } else context.fillText(text, x + width / 2, y + height * 0.79);
      }
    }
  }
}
