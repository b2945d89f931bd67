// What lasts from one visit to the next, and what the player is told when nothing can.

import assert from "node:assert/strict";
import { FIGHTER, visit } from "./support/visit.js";

visit(
  "a reload shows the same run, and a closed tab's is continued",
  {},
  async (player, { newTab }) => {
    await player.open(`${FIGHTER}&depth=2`);
    const { digest } = await player.press("oo<Tab>.");
    assert.equal((await (await player.reload()).state()).digest, digest);
    const later = await player.press("..");
    assert.notEqual(later.digest, digest);
    await player.page.close();

    const next = await (await newTab()).open();
    await next.sees(new RegExp(`Continue .*turn ${later.turn}`));
    assert.equal((await next.press("c")).digest, later.digest);
    assert.equal((await (await next.reload()).state()).digest, later.digest);
  },
);

visit("a recording of many pieces is read back whole", {}, async (player) => {
  await player.open(FIGHTER);
  const hasPieces = () =>
    player.page.evaluate(() => Object.keys(localStorage).some((key) => key.endsWith("#1")));
  while (!(await hasPieces()))
    assert.equal((await player.press(".".repeat(100))).outcome, "playing");
  const { digest } = await player.press("...");
  assert.equal((await (await player.reload()).state()).digest, digest);
  await player.sees(/HP/);
});

visit("settings last", {}, async (player) => {
  await player.open();
  await player.press("o");
  await player.click("animations");
  await player.sees(/animations +false/);
  await (await player.reload()).press("o");
  await player.sees(/animations +false/);
});

visit("a death stays a death, and leaves a score and a morgue file", {}, async (player) => {
  await player.open("seed=7&class=villager&name=Ada");
  for (let round = 0; (await player.state()).outcome === "playing"; round++) {
    assert.ok(round < 50, "the villager will not starve");
    await player.page.keyboard.insertText(". ".repeat(100));
  }
  await player.reload();
  assert.doesNotMatch(await player.text(), /Continue/);
  await player.press("s");
  await player.sees(/Ada/);
  await player.press("<F10>");
  const [file] = await Promise.all([
    player.page.waitForEvent("download"),
    player.button("Morgue ↓").click(),
  ]);
  assert.match(String(Buffer.concat(await (await file.createReadStream()).toArray())), /Ada/);
});

visit("a run goes to the tab that opens it last", {}, async (first, { newTab }) => {
  await first.open(FIGHTER);
  await first.press("..");
  const second = await (await newTab()).open();
  const { digest } = await second.press("c...");
  assert.match(await first.notice(), /open in another tab/);
  assert.equal((await first.press("..")).turn, 0);
  assert.equal((await (await second.reload()).state()).digest, digest);

  assert.equal((await first.press("c")).digest, digest);
  assert.match(await second.notice(), /open in another tab/);
});

visit("a tab that missed the news still cannot write to the run", {}, async (first, { newTab }) => {
  await first.page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await first.open(FIGHTER);
  const second = await (await newTab()).open();
  const { digest } = await second.press("c...");
  await first.page.waitForFunction(
    `Object.values(localStorage).some((text) => /(\\n5 \\w{4}[^]*){3}/.test(text))`,
  );
  assert.equal((await first.state()).turn, 1);
  await first.press("l");
  assert.match(await first.notice(), /open in another tab/);
  assert.equal((await (await second.reload()).state()).digest, digest);
});

visit("blocked storage is told, and the game plays and downloads its save", {}, async (player) => {
  await player.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await player.open(FIGHTER);
  assert.match(await player.notice(), /blocks storage/);
  await player.button("Dismiss").click();
  assert.equal((await player.press("...")).turn, 4);
  await player.press("<F10>");
  const [file] = await Promise.all([
    player.page.waitForEvent("download"),
    player.button("Download the save").click(),
  ]);
  assert.match(file.suggestedFilename(), /\.save$/);
});

visit("full storage is told, and nothing is lost once there is room", {}, async (player) => {
  await player.open(FIGHTER);
  await player.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await player.press("...");
  assert.match(await player.notice(), /storage is full/);
  await player.sees(/NOT SAVED/);

  await player.page.evaluate(() => localStorage.removeItem("filler"));
  const { digest } = await player.press(".");
  assert.doesNotMatch(await player.text(), /NOT SAVED/);
  assert.equal((await (await player.reload()).state()).digest, digest);
});

visit("an old run is deleted from the menu", {}, async (player) => {
  await player.open(FIGHTER);
  await player.press("S<F10>");
  player.page.once("dialog", (question) => question.accept());
  await player.button("Delete").click();
  await player.page.getByText("No other runs.").waitFor();
  await player.button("Back to the game").click();
  assert.doesNotMatch(await player.text(), /Continue/);
});
