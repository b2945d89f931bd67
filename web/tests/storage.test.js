// What lasts from one visit to the next, and what the player is told when nothing can.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch, script } from "./support/terminal.js";
import { FIGHTER, visit } from "./support/visit.js";

const fillStorage = (player) =>
  player.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });

/** The turn that the stored save holds by itself, without its journal. */
async function savedTurn(player) {
  const characters = await player.page.evaluate(
    () => Object.entries(localStorage).find(([key]) => key.endsWith(".save"))[1],
  );
  const file = join(scratch, "stored.save");
  writeFileSync(file, Buffer.from(characters, "latin1"));
  return script(`continue=${file}`, "<Esc>").turn;
}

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
  await player.die();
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
  assert.ok(await first.page.locator("#notice").isHidden());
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
  await fillStorage(player);
  await player.press("...");
  assert.match(await player.notice(), /storage is full/);
  await player.sees(/NOT SAVED/);

  await player.page.evaluate(() => localStorage.removeItem("filler"));
  const { digest } = await player.press(".");
  assert.doesNotMatch(await player.text(), /NOT SAVED/);
  assert.ok(await player.page.locator("#notice").isHidden());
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

visit("the game is saved when play pauses, and when the page is hidden", {}, async (player) => {
  await player.page.clock.install();
  await player.open(FIGHTER);
  await player.page.clock.pauseAt(Date.now() + 60_000);
  await player.press("...");
  assert.equal(await savedTurn(player), 1);
  await player.page.clock.runFor(2000);
  assert.equal(await savedTurn(player), 4);

  await player.press("..");
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.equal(await savedTurn(player), 6);
});

visit("a death with storage full deletes nothing, and is filed later", {}, async (player) => {
  await player.open("seed=7&class=villager&name=Ada");
  await fillStorage(player);
  await player.die();
  await player.sees(/could not be written/);
  assert.equal(await savedTurn(player), 1);
  await player.page.evaluate(() => localStorage.removeItem("filler"));
  await player.press("j");
  await player.sees(/number 1 of 1/);
  await player.reload();
  assert.doesNotMatch(await player.text(), /Continue/);
});

visit("with storage full, going on with another run asks first", {}, async (player) => {
  await player.open("seed=7");
  await player.press("n<Enter><Enter>.....Sn<Enter><Enter>");
  await fillStorage(player);
  await player.press("..<F10>");
  player.page.once("dialog", (question) => question.dismiss());
  await player.button("Continue").click();
  assert.equal((await player.state()).turn, 3);
  player.page.once("dialog", (question) => question.accept());
  await player.button("Continue").click();
  assert.equal((await player.state()).turn, 6);
});
