// Plays random keys in a browser and in the terminal, and compares the two.

import assert from "node:assert/strict";
import { splitKeys } from "./player.js";
import { script } from "./terminal.js";

/** All sorts, but none that leaves the run or changes a setting. */
const KEYS = splitKeys(
  "oooooo<Tab><Tab><Tab><Tab><Tab><Tab>hjklyubnHL<Up><Left>.R>>>ggsiewqrztfmxX@?+abc<C-p><C-k><Enter><Enter><Esc><Esc><Esc><Esc><Esc><Esc><Space><Space>",
);
const KEYS_PER_CHECK = 100;
const MOST_RUNS = 60;

function* randomKeys(state) {
  for (;;) {
    state = (state * 48271) % 2147483647;
    yield KEYS[state % KEYS.length];
  }
}

/** @param {import("./player.js").Player} player */
export async function playsAsTheTerminalDoes(player) {
  const classes = ["fighter", "wizard", "pilot", "rogue", "villager"];
  const [stream, depths] = [randomKeys(1), new Set()];
  let [pressed, turns] = [0, 0];
  // Random keys die young, and those after a death count for nothing.
  for (let run = 0; (pressed < 3000 || turns <= 1500) && run < MOST_RUNS; run++) {
    const query = `seed=${run}&class=${classes[run % 5]}&size=100x30${run ? `&depth=${1 + ((run * 5) % 12)}` : ""}`;
    // Firefox may say that it has arrived while the last page is still there, which must not pass for the new.
    await player.page.evaluate("window.shipfall && delete window.shipfall && localStorage.clear()");
    await player.open(query);
    // As `script` does, and a player would not. Left to the browser, Tab and Enter would press a button.
    await player.page.evaluate(`addEventListener("keydown", (event) => {
      if (shipfall.state().outcome === "playing") return;
      event.stopImmediatePropagation();
      event.preventDefault();
    }, true)`);
    let [keys, state] = ["", await player.state()];
    for (let check = 0; check < 5 && state.outcome === "playing"; check++) {
      const more = Array.from({ length: KEYS_PER_CHECK }, () => stream.next().value).join("");
      [keys, state] = [keys + more, await player.press(more)];
      const expected = script(query, keys);
      // The last page says where the run's files are, which differs.
      if (expected.outcome !== "playing") expected.screen = state.screen;
      assert.deepEqual(state, expected, `${query} ${keys}`);
      pressed += KEYS_PER_CHECK;
    }
    turns += state.turn;
    depths.add(state.depth);
  }
  assert.ok(turns > 1500 && depths.size > 4, `only ${turns} turns, on ${depths.size} depths`);
}
