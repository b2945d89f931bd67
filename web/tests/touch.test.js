// A small phone, with no keyboard.

import assert from "node:assert/strict";
import { script } from "./support/terminal.js";
import { FIGHTER, PHONE, visit } from "./support/visit.js";

visit(
  "a character is made by taps, and the whole game fits either way up",
  PHONE,
  async (player) => {
    await player.open("seed=7");
    for (const words of ["New game", "Wizard", "Dwarf", "Enter begin"]) await player.tap(words);
    await player.button("Enter").tap();
    assert.match((await player.press("@")).screen.join(), /dwarf wizard/);
    await player.button("Esc").tap();
    for (const [width, height] of [
      [320, 480],
      [640, 300],
    ]) {
      await player.page.setViewportSize({ width, height });
      await player.page.waitForFunction(
        () =>
          document.querySelector("canvas").clientHeight ===
          document.getElementById("stage").clientHeight,
      );
      await player.sees(/HP/);
      for (const button of await player.page.locator("#bar button").all()) {
        const box = await button.boundingBox();
        assert.ok(
          box.x + box.width <= width && box.y >= 0 && box.y + box.height <= height,
          await button.innerText(),
        );
      }
    }
  },
);

visit("taps move, a resting finger looks, and each button is its key", PHONE, async (player) => {
  const query = `${FIGHTER}&size=60x36`;
  await player.open(query);
  const hero = await player.find("@");
  const cell = { column: hero.column + 2, row: hero.row };
  const [point, at] = [await player.pointAt(cell), `${cell.column}-${cell.row}`];

  const finger = await player.page.context().newCDPSession(player.page);
  const before = await player.text();
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
  await player.page.waitForFunction(
    `shipfall.state().screen.join("\\n") !== ${JSON.stringify(before)}`,
  );
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.deepEqual(await player.state(), script(query, `<hover-${at}>`));

  await player.page.touchscreen.tap(point.x, point.y);
  let keys = `<click-${at}>`;
  assert.ok((await player.state()).turn > 1);
  const buttons = [
    ["West", "h"],
    ["Explore", "o"],
    ["Fight", "<Tab>"],
    ["Rest", "R"],
    ["Pack", "i"],
    ["Esc", "<Esc>"],
    ["All commands", ":"],
  ];
  for (const [name, key] of buttons) {
    await player.button(name).tap();
    keys += key;
    assert.deepEqual(await player.state(), script(query, keys), name);
  }
  assert.ok(await player.button("Explore").isDisabled());
});

visit("an item is used by taps alone", PHONE, async (player) => {
  await player.open(FIGHTER);
  await player.button("Pack").tap();
  await player.tap("ration");
  await player.tap("d drop");
  await player.sees(/You drop|How many/);
});

visit("the low-health alarm is answered from the bar", PHONE, async (player) => {
  await player.page.addInitScript(() =>
    localStorage.setItem("shipfall:settings.toml", "low_health = 99"),
  );
  await player.open("seed=7&class=fighter&depth=6");
  for (let round = 0; !/LOW HEALTH/.test(await player.text()); round++) {
    assert.ok(round < 500, "the fighter is never hurt");
    await player.press("<Esc>o<Tab>.");
  }
  const { turn } = await player.state();
  await player.button("Wait").tap();
  assert.equal((await player.state()).turn, turn);
  assert.ok(await player.button("Pack").isEnabled());
  await player.button("Space").tap();
  await player.button("Wait").tap();
  assert.ok((await player.state()).turn > turn);
});
