// Box and block glyphs as shapes. A font's do not reach the edges of a cell at every size, and these do.

/** The arms of each glyph in a set, in order. */
const ARMS = ["ns", "ew", "es", "sw", "ne", "nw", "nes", "nsw", "esw", "new", "nesw"];
const THIN = "│─┌┐└┘├┤┬┴┼";
const HEAVY = "┃━┏┓┗┛┣┫┳┻╋";
const DOUBLE = "║═╔╗╚╝╠╣╦╩╬";

/** @type {Record<string, [number, number]>} The ways that the two arms go. */
const CURVES = { "╭": [1, 1], "╮": [-1, 1], "╰": [1, -1], "╯": [-1, -1] };

/** @type {Record<string, (column: number, row: number) => boolean>} On a lattice of 4 by 8. */
const BLOCKS = {
  "█": () => true,
  "▀": (_, row) => row < 4,
  "▄": (_, row) => row >= 4,
  "▌": (column) => column < 2,
  "▐": (column) => column >= 2,
  "░": (column, row) => row % 2 === 0 && (column + row / 2) % 2 === 0,
  "▒": (column, row) => (column + row) % 2 === 0,
  "▓": (column, row) => row % 2 === 1 || (column + row / 2) % 2 === 0,
};

/**
 * @param {string} glyph
 * @param {number} width
 * @param {number} height
 * @returns {Path2D | undefined} to be filled, with the cell's corner at the origin
 */
export function shapeOf(glyph, width, height) {
  const stroke = Math.max(1, Math.round(width / 8));
  if (Object.hasOwn(BLOCKS, glyph))
    return lattice(evenCuts(width, 4), evenCuts(height, 8), BLOCKS[glyph]);
  if (Object.hasOwn(CURVES, glyph)) return curve(CURVES[glyph], width, height, stroke);
  const set = [THIN, HEAVY, DOUBLE].find((glyphs) => glyphs.includes(glyph));
  if (!set) return undefined;

  // Five bands each way: an arm's end, a flank, the middle stroke, a flank and the other end.
  const flank = set === HEAVY ? Math.ceil(stroke / 2) : stroke;
  const bands = (/** @type {number} */ length) => {
    const start = strokeStart(length, stroke);
    return [0, start - flank, start, start + stroke, start + stroke + flank, length];
  };
  const arms = ARMS[set.indexOf(glyph)];
  return lattice(bands(width), bands(height), (column, row) => {
    const [isMiddle, isBroad] = [0, 1].map((reach) => isOnArms(arms, column - 2, row - 2, reach));
    return set === THIN ? isMiddle : isBroad && (set === HEAVY || !isMiddle);
  });
}

/**
 * @param {string} arms
 * @param {number} x bands from the middle
 * @param {number} y
 * @param {number} reach how many bands an arm spreads to each side
 */
function isOnArms(arms, x, y, reach) {
  const [isInUpright, isInLevel] = [Math.abs(x) <= reach, Math.abs(y) <= reach];
  if (isInUpright && isInLevel) return true;
  if (isInUpright) return arms.includes(y < 0 ? "n" : "s");
  return isInLevel && arms.includes(x < 0 ? "w" : "e");
}

/** @type {(length: number, stroke: number) => number} */
const strokeStart = (length, stroke) => Math.floor((length - stroke) / 2);

/** @type {(length: number, parts: number) => number[]} */
const evenCuts = (length, parts) =>
  Array.from({ length: parts + 1 }, (_, index) => Math.round((index * length) / parts));

/**
 * @param {number[]} xs
 * @param {number[]} ys
 * @param {(column: number, row: number) => boolean} isFilled
 */
function lattice(xs, ys, isFilled) {
  const path = new Path2D();
  for (let row = 0; row + 1 < ys.length; row++) {
    for (let column = 0; column + 1 < xs.length; column++) {
      if (isFilled(column, row)) {
        path.rect(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]);
      }
    }
  }
  return path;
}

/**
 * A quarter of a ring, with a straight piece from each of its ends to the cell's edge.
 * @param {[number, number]} ways
 * @param {number} width
 * @param {number} height
 * @param {number} stroke
 */
function curve([dx, dy], width, height, stroke) {
  const [left, top] = [strokeStart(width, stroke), strokeStart(height, stroke)];
  const inner = Math.max(0, left - 1);
  const outer = inner + stroke;
  const [x, y] = [dx > 0 ? left + outer : left - inner, dy > 0 ? top + outer : top - inner];
  const [across, down] = [dx > 0 ? width - x : x, dy > 0 ? height - y : y];

  // Drawn about the ring's centre with the arms going right and down, and then mirrored.
  const corner = new Path2D();
  corner.moveTo(-outer, down);
  corner.arc(0, 0, outer, Math.PI, 1.5 * Math.PI);
  corner.lineTo(across, -outer);
  corner.lineTo(across, -inner);
  corner.arc(0, 0, inner, 1.5 * Math.PI, Math.PI, true);
  corner.lineTo(-inner, down);
  const path = new Path2D();
  path.addPath(corner, { a: dx, d: dy, e: x, f: y });
  return path;
}
