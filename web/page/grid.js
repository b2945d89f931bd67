// How the window is cut into cells. Every figure is a whole number of device pixels, or edges would blur.

/** @typedef {{columns: number, rows: number}} Size */
/** @typedef {Size & {width: number, height: number, cellWidth: number, cellHeight: number, left: number, top: number}} Grid */

/** In CSS pixels, so that the browser's zoom changes the size of the text. */
const COMFORTABLE_WIDTH = 11;
const TALLNESS = 2;
const SMALLEST = { columns: 60, rows: 20 };
const LARGEST = { columns: 240, rows: 100 };

/**
 * @param {number} width
 * @param {number} height
 * @param {number} ratio device pixels to a CSS pixel
 * @param {Size} [fixed] a size to keep whatever the window's
 * @returns {Grid}
 */
export function fitGrid(width, height, ratio, fixed) {
  const widthFor = (/** @type {Size} */ { columns, rows }) =>
    Math.floor(Math.min(width / columns, height / rows / TALLNESS));
  const comfortable = Math.max(
    Math.round(COMFORTABLE_WIDTH * ratio),
    Math.ceil(width / LARGEST.columns),
    Math.ceil(height / LARGEST.rows / TALLNESS),
  );
  const cellWidth = Math.max(
    1,
    fixed ? widthFor(fixed) : Math.min(comfortable, widthFor(SMALLEST)),
  );
  const cellHeight = cellWidth * TALLNESS;
  const { columns, rows } = fixed ?? {
    columns: Math.max(1, Math.floor(width / cellWidth)),
    rows: Math.max(1, Math.floor(height / cellHeight)),
  };
  const left = Math.floor((width - columns * cellWidth) / 2);
  const top = Math.floor((height - rows * cellHeight) / 2);
  return { columns, rows, width, height, cellWidth, cellHeight, left, top };
}

/**
 * Reads `80x24`. A size that the game cannot be played at is brought within bounds.
 * @param {string | null} written
 * @returns {Size | undefined}
 */
export function parseSize(written) {
  const sides = written?.match(/^(?<columns>\d+)x(?<rows>\d+)$/)?.groups;
  const side = (/** @type {keyof Size} */ name) =>
    Math.min(Math.max(Number(sides?.[name]), SMALLEST[name]), LARGEST[name]);
  return sides && { columns: side("columns"), rows: side("rows") };
}
