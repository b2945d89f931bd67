// Measures the built site: what it weighs, and how long a key takes to reach the canvas.

import { gzipSync } from "node:zlib";
import { launchChromium } from "./tests/support/chromium.js";
import { builtSite, Host } from "./tests/support/host.js";
import { Player, splitKeys } from "./tests/support/player.js";

const MOST_KILOBYTES = 1500;
const MOST_MILLISECONDS = 4;
const WINDOW = { width: 1366, height: 768 };
const DEPTHS = [1, 3, 5, 7, 9, 11];
/** Steps, with some exploring to reach new ground and some fighting to live through it. */
const KEYS = splitKeys("o<Tab>hjklyubnhhjjllkk<Tab><Space>".repeat(8));

/**
 * Runs in the page. Reading a pixel makes the canvas carry out the drawing that it has queued.
 * @param {number[]} times
 */
function timeKeys(times) {
  const canvas = document.querySelector("canvas").getContext("2d");
  let start = 0;
  addEventListener("keydown", () => (start = performance.now()), true);
  addEventListener("keydown", () => {
    canvas.getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  });
}

/**
 * @param {Player} player
 * @returns {Promise<number[]>} for each key that took a turn, shortest first
 */
async function keyTimes(player) {
  const kept = [];
  for (const depth of DEPTHS) {
    await player.open(`seed=${depth}&class=fighter&depth=${depth}`);
    const times = await player.page.evaluateHandle(() => /** @type {number[]} */ ([]));
    await times.evaluate(timeKeys);
    let last = await player.state();
    for (const key of KEYS) {
      const state = await player.press(key);
      if (state.outcome !== "playing") break;
      if (state.turn > last.turn) kept.push(await times.evaluate((all) => all.at(-1)));
      last = state;
    }
  }
  return kept.sort((a, b) => a - b);
}

/** @type {(what: string, figure: number, most: number, unit: string) => void} */
function report(what, figure, most, unit) {
  console.log(`${what}: ${figure.toFixed(1)} ${unit} (held to ${most})`);
  if (!(figure < most)) process.exitCode = 1;
}

const sizes = Array.from(builtSite().values(), (bytes) => gzipSync(bytes).length);
report(
  `${sizes.length} files, gzipped`,
  sizes.reduce((a, b) => a + b) / 1000,
  MOST_KILOBYTES,
  "KB",
);

const [browser, host] = await Promise.all([launchChromium(), Host.start()]);
try {
  const times = await keyTimes(
    new Player(await browser.newPage({ viewport: WINDOW }), host.address),
  );
  const share = (/** @type {number} */ part) => times[Math.floor(times.length * part)];
  report(`Key to painted canvas, median of ${times.length}`, share(0.5), MOST_MILLISECONDS, "ms");
  console.log(`Nine in ten are within ${share(0.9).toFixed(1)} ms`);
} finally {
  host.stop();
  await browser.close();
}
