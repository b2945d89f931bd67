// Measures the built site: what it weighs, and how long a key, a start and a seek take.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { BINARY } from "./tests/support/binary.js";
import { launchChromium } from "./tests/support/chromium.js";
import { builtSite, Host } from "./tests/support/host.js";
import { Player, splitKeys } from "./tests/support/player.js";
import { PHONES, phone } from "./tests/support/thumb.js";

const WINDOW = { width: 1366, height: 768 };
const DEPTHS = [1, 3, 5, 7, 9, 11];
/** Steps, with some exploring to reach new ground and some fighting to live through it. */
const KEYS = splitKeys("o<Tab>hjklyubnhhjjllkk<Tab><Space>".repeat(8));

/**
 * Runs in the page. Reading a pixel makes the canvas carry out the drawing that it has queued.
 * @param {number[]} times
 */
function timeKeys(times) {
  const canvas = [...document.querySelectorAll("canvas")].find((one) => one.checkVisibility());
  let start = 0;
  addEventListener("keydown", () => (start = performance.now()), true);
  addEventListener("keydown", () => {
    canvas.getContext("2d").getImageData(0, 0, 1, 1);
    // And this has the page laid out.
    document.body.getBoundingClientRect();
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

/**
 * @param {Player} player
 * @returns {Promise<number[]>} for seeks to turns all over a won run, shortest first
 */
async function seekTimes(player) {
  const folder = mkdtempSync(join(tmpdir(), "shipfall-"));
  const sim = (seed) =>
    String(execFileSync(BINARY, ["sim", `--seeds=${seed}..${seed}`, "--json", "--record", folder]));
  let seed = 1;
  while (!sim(seed).includes('"outcome":"won"')) seed++;
  const file = join(folder, `careful-fighter-${seed}.replay`);
  report("A won run's recording", statSync(file).size / 1000, 1500, "KB");
  await (await player.open()).load(file);
  await player.page.waitForFunction("shipfall.state().turn > 0");
  const { turn } = await player.press("<Space><End>");
  const times = await player.page.evaluateHandle(() => /** @type {number[]} */ ([]));
  await times.evaluate(timeKeys);
  const kept = [];
  for (let part = 1; part <= 40; part++) {
    await player.press(`g${Math.ceil((((part * 17) % 41) * turn) / 41)}<Enter>`);
    kept.push(await times.evaluate((all) => all.at(-1)));
  }
  rmSync(folder, { recursive: true });
  return kept.sort((a, b) => a - b);
}

/** @type {(what: string, figure: number, most: number, unit: string) => void} */
function report(what, figure, most, unit) {
  console.log(`${what}: ${figure.toFixed(1)} ${unit} (the target is ${most})`);
  if (!(figure < most)) process.exitCode = 1;
}

const sizes = Array.from(builtSite().values(), (bytes) => gzipSync(bytes).length);
report(`${sizes.length} files, gzipped`, sizes.reduce((a, b) => a + b) / 1000, 1500, "KB");

const [browser, host] = await Promise.all([launchChromium(), Host.start()]);
const median = (/** @type {number[]} */ times) => times[times.length >> 1];
try {
  const desktop = new Player(await browser.newPage({ viewport: WINDOW }), host.address);
  const times = await keyTimes(desktop);
  report(`Key to painted canvas, median of ${times.length}`, median(times), 4, "ms");
  report("Reaching a turn of its replay, at worst", (await seekTimes(desktop)).at(-1), 100, "ms");

  const slow = new Player(await browser.newPage(phone(PHONES["390×844"])), host.address);
  const session = await slow.page.context().newCDPSession(slow.page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await slow.open();
  report(
    "A slow phone, to the title",
    await slow.page.evaluate(() => performance.now()),
    2000,
    "ms",
  );
  report("A slow phone, a step at the median", median(await keyTimes(slow)), 16, "ms");
} finally {
  host.stop();
  await browser.close();
}
