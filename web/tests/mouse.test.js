// A whole game with a mouse, and no key.

import assert from "node:assert/strict";
import { visit } from "./support/visit.js";

visit("a run is played from the title to its replay by the mouse alone", {}, async (player) => {
  await player.open("seed=7&size=100x30");
  const click = async (...all) => {
    for (const words of all) await player.click(words);
  };
  await click("New game", "Rogue", "Fighter", "Enter begin", "Enter climb out");
  await click("Level 1", "Enter take it");
  assert.doesNotMatch(await player.text(), /\+ skill/);
  await click("i pack", "cutlass", "w put away");
  await player.sees(/unarmed/);
  await click("Lamp open", "Shut, lit");
  assert.equal((await player.state()).turn, 4);
  await click(": all", "list arts and spells", "Esc back");

  const choices = [
    "LOW HEALTH",
    "yes, ",
    "Esc ",
    "not now",
    "Tab fight",
    "> go down",
    "> to the",
    "o explore",
  ];
  for (let round = 0, last = 0; (await player.state()).outcome === "playing"; round++) {
    assert.ok(round < 1500, await player.text());
    const { screen, turn } = await player.state();
    const offered = choices.filter((words) => screen.some((row) => row.includes(words)));
    const isIdle = turn === last;
    last = turn;
    // When the first choice does nothing, another is tried, and at last the lamp, which takes a turn.
    const all = [
      ...offered,
      ...(screen
        .join()
        .match(/Lamp (open|shut)|(Shut|Open), \w+/)
        ?.slice(0, 1) ?? []),
    ];
    await click(all[isIdle ? round % all.length : 0]);
  }
  assert.ok((await player.state()).depth > 0);
  const { turn } = await player.state();
  await click("Enter title screen", "High scores", "watch");
  await player.page.waitForFunction(`shipfall.state().screen.join().includes("q quit")`);
  const track = await player.find("■");
  const { x, y } = await player.pointAt({ column: 69, row: track.row });
  await player.page.mouse.click(x, y);
  assert.equal((await player.state()).turn, turn);
  await click("q quit");
  await player.sees(/New game/);
});
