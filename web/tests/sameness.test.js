// The browser and the terminal play one game, and read each other's files.

import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { splitKeys } from "./support/player.js";
import { scratch, script, shipfall } from "./support/terminal.js";
import { FIGHTER, visit } from "./support/visit.js";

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

visit("3,000 keys give the digests and screens that `script` does", {}, async (player) => {
  const classes = ["fighter", "wizard", "pilot", "rogue", "villager"];
  const [stream, depths] = [randomKeys(1), new Set()];
  let [pressed, turns] = [0, 0];
  // Random keys die young, and those after a death count for nothing.
  for (let run = 0; (pressed < 3000 || turns <= 1500) && run < MOST_RUNS; run++) {
    const query = `seed=${run}&class=${classes[run % 5]}&size=100x30${run ? `&depth=${1 + ((run * 5) % 12)}` : ""}`;
    await player.page.evaluate("window.shipfall && localStorage.clear()");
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
});

async function download(player, button) {
  await player.press("<F10>");
  const [file] = await Promise.all([
    player.page.waitForEvent("download"),
    player.button(button).click(),
  ]);
  const path = join(scratch, file.suggestedFilename());
  await file.saveAs(path);
  await player.button("Back to the game").click();
  return path;
}

async function load(player, path) {
  await player.press("<F10>");
  const [chooser] = await Promise.all([
    player.page.waitForEvent("filechooser"),
    player.button("Open a save or a recording…").click(),
  ]);
  await chooser.setFiles(path);
}

visit("a save from the browser is played on in the terminal", {}, async (player) => {
  const query = `${FIGHTER}&depth=2&size=80x24`;
  await player.open(query);
  await player.press("o<Tab>o");
  const path = await download(player, "Download the save");
  assert.equal(
    script(`continue=${path}`, "so<Tab>").digest,
    script(query, "o<Tab>oso<Tab>").digest,
  );
});

visit("the terminal's frozen saves are played on in the browser", {}, async (player) => {
  for (const name of ["early", "deep", "escape"]) {
    const path = fileURLToPath(new URL(`../../tests/frozen/1/${name}.save`, import.meta.url));
    const there = (keys) => shipfall("script", `--continue=${path}`, `--keys=${keys}`).digest;
    await player.open("size=80x24");
    await load(player, path);
    await player.page.waitForFunction(`shipfall.state().digest === "${there("")}"`);
    assert.equal((await player.press("<Tab>s.<Tab>")).digest, there("<Tab>s.<Tab>"));
  }
});

visit("a recording verifies in the terminal, and is watched in the browser", {}, async (player) => {
  await player.open(`${FIGHTER}&depth=2`);
  const { turn, digest } = await player.press("o<Tab>o<Tab>..");
  const path = await download(player, "Download the recording");
  const verdict = shipfall("replay", path, "--verify");
  assert.deepEqual([verdict.ok, verdict.turn, verdict.digest], [true, turn, digest]);

  await player.open();
  await load(player, path);
  await player.page.waitForFunction(`shipfall.state().turn > 1`);
  assert.equal((await player.press("<End>")).digest, digest);
});

visit("a file that is neither is refused by name, and the run goes on", {}, async (player) => {
  await player.open(FIGHTER);
  await player.press("..");
  await load(player, {
    name: "<b>cat.save",
    mimeType: "image/png",
    buffer: Buffer.from([0x1f, 0x8b, 0xff]),
  });
  assert.match(await player.notice(), /^<b>cat\.save could not be opened: \w/);
  assert.equal((await player.press(".")).turn, 4);
});
