// The browser and the terminal play one game, and read each other's files.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { playsAsTheTerminalDoes } from "./support/sameness.js";
import { script, shipfall } from "./support/terminal.js";
import { FIGHTER, visit } from "./support/visit.js";

visit("3,000 keys give the digests and screens that `script` does", {}, playsAsTheTerminalDoes);

visit("a save from the browser is played on in the terminal", {}, async (player) => {
  const query = `${FIGHTER}&depth=2&size=80x24`;
  await player.open(query);
  await player.press("o<Tab>o");
  const path = await player.download("Download the save");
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
    await player.load(path);
    await player.page.waitForFunction(`shipfall.state().digest === "${there("")}"`);
    assert.equal((await player.press("<Tab>s.<Tab>")).digest, there("<Tab>s.<Tab>"));
  }
});

visit("a recording verifies in the terminal, and is watched in the browser", {}, async (player) => {
  await player.open(`${FIGHTER}&depth=2`);
  const { turn, digest } = await player.press("o<Tab>o<Tab>..");
  const path = await player.download("Download the recording");
  const verdict = shipfall("replay", path, "--verify");
  assert.deepEqual([verdict.ok, verdict.turn, verdict.digest], [true, turn, digest]);

  await player.open();
  await player.load(path);
  await player.page.waitForFunction(`shipfall.state().turn > 1`);
  assert.equal((await player.press("<End>")).turn, turn);
});

visit("a file that is neither is refused by name, and the run goes on", {}, async (player) => {
  await player.open(FIGHTER);
  await player.press("..");
  await player.load({
    name: "<b>cat.save",
    mimeType: "image/png",
    buffer: Buffer.from([0x1f, 0x8b, 0xff]),
  });
  assert.match(await player.notice(), /^<b>cat\.save could not be opened: \w/);
  assert.equal((await player.press(".")).turn, 4);
});
