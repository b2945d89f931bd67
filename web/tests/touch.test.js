// Phones, with no keyboard, and a thumb that is never quite where it was meant to be.

import assert from "node:assert/strict";
import { script } from "./support/terminal.js";
import { PHONES, phone, Thumb } from "./support/thumb.js";
import { FIGHTER, visit } from "./support/visit.js";

const SMALL = phone(PHONES["360×640"]);
const STEPS = {
  y: [-1, -1],
  k: [0, -1],
  u: [1, -1],
  h: [-1, 0],
  l: [1, 0],
  b: [-1, 1],
  j: [0, 1],
  n: [1, 1],
};

const cellOf = ([gauge]) => gauge.topic.cell;
const stepsBetween = (one, other) =>
  Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]));
const words = (thumb, id = "page") => thumb.page.locator(`#${id}`).innerText();

for (const [name, viewport] of Object.entries(PHONES)) {
  visit(
    `${name}: a character is made, and every page is read and closed`,
    phone(viewport),
    async (player) => {
      const thumb = new Thumb(await player.open("seed=7"));
      await thumb.checkLayout();
      for (const button of ["New game", "Wizard", "Dwarf"]) await thumb.tap(button);
      await thumb.tap(player.page.getByLabel("Name"));
      await player.page.keyboard.type("Zoë <b>");
      await thumb.checkLayout();
      for (const button of ["Begin", "Climb out"]) await thumb.tap(button);
      await thumb.checkLayout();
      await thumb.tap(/^HP/);
      assert.match(await words(thumb), /Zoë <b>, level 1 dwarf wizard/);
      await thumb.tap("Back");

      const pages = [
        "talents",
        "map of the level",
        "list arts",
        "your pack",
        "discoveries",
        "earlier messages",
        "options and keys",
        "high scores",
        "help",
        "abandon the run",
      ];
      for (const page of pages) {
        await thumb.tap("More");
        await thumb.tap(new RegExp(`^${page}`));
        assert.equal((await thumb.panel()).depth, 2, page);
        await thumb.checkLayout();
        await thumb.tap(/^(Back|no)$/);
        assert.equal((await thumb.panel()).cover, null, page);
      }
      await thumb.tap("Menu");
      await thumb.checkLayout();
      assert.equal(await thumb.turn(), 1);
    },
  );

  // The keys that the taps were meant as are played in the terminal, so one unintended turn would show.
  visit(
    `${name}: slipping taps play the very game that keys do`,
    phone(viewport),
    async (player) => {
      const query = "seed=28&class=pilot&depth=2";
      const thumb = new Thumb(await player.open(query));
      let [keys, shots] = ["", 0];
      for (let round = 0; round < 70 && (await player.state()).outcome === "playing"; round++) {
        const { foes, hero, alarm, cover, slots } = await thumb.panel();
        const inSight = foes.map(cellOf).filter((cell) => stepsBetween(cell, hero) <= 4);
        const canFire = slots.some((slot) => slot.label === "Fire");
        if (cover) {
          await thumb.tap(/^(Back|no|not now|Leave|Cancel)$/);
          keys += "<Esc>";
        } else if (alarm) {
          await thumb.tap("LOW HEALTH");
          keys += "<Space>";
        } else if (inSight.length > 0 && canFire && round % 2 === 0) {
          const [foe, turn] = [inSight.at(-1), await thumb.turn()];
          await thumb.tap(/^Fire/);
          const { focus } = await thumb.panel();
          const [across, down] = [foe[0] - focus[0], foe[1] - focus[1]];
          keys += `f${(across < 0 ? "h" : "l").repeat(Math.abs(across))}${(down < 0 ? "k" : "j").repeat(Math.abs(down))}<Enter>`;
          await thumb.tapCell(foe);
          if ((await thumb.panel()).cover?.place === "dock") {
            assert.equal(await thumb.turn(), turn);
            await thumb.tap(/^Fire$/);
          }
          shots++;
        } else if (round % 3 === 0) {
          const [key, [across, down]] = Object.entries(STEPS)[round % 8];
          await thumb.tapCell([hero[0] + across, hero[1] + down]);
          keys += key;
        } else {
          const isFighting = foes.length > 0 && (await thumb.button(/^Fight$/).isEnabled());
          await thumb.tap(isFighting ? /^Fight$/ : "Explore");
          keys += isFighting ? "<Tab>" : "o";
        }
      }
      const [{ digest, turn }, expected] = [await player.state(), script(query, keys)];
      assert.deepEqual([turn, digest], [expected.turn, expected.digest], keys);
      assert.ok(shots >= 2 && turn > 40, `${shots} shots in ${turn} turns`);
    },
  );
}

visit("looking, dragging and pinching take no turn", SMALL, async (player) => {
  const thumb = new Thumb(await player.open(FIGHTER));
  const { hero } = await thumb.panel();
  const far = [hero[0] + 2, hero[1]];
  await thumb.gesture([[await thumb.pointOf(far)]], 600);
  assert.deepEqual((await thumb.panel()).focus, far);
  for (let again = 0; again < 2; again++) await thumb.tapCell(far);
  await thumb.tap("Back");

  const side = async () => (await thumb.pointOf([1, 0])).x - (await thumb.pointOf([0, 0])).x;
  const [start, usual] = [await thumb.pointOf(hero), await side()];
  assert.ok(usual >= 25);
  await thumb.gesture([0, 30, 60].map((across) => [{ x: start.x + across, y: start.y }]));
  assert.ok(Math.abs((await thumb.pointOf(hero)).x - start.x - 60) < 2);
  await thumb.gesture(
    [40, 50, 60].map((half) => [-half, half].map((x) => ({ x: 180 + x, y: 200 }))),
  );
  const zoomed = await side();
  assert.ok(zoomed > 1.3 * usual);
  assert.equal(await thumb.turn(), 1);

  await thumb.tapCell([hero[0], hero[1] + 1]);
  await player.reload();
  assert.equal(await side(), zoomed);
  assert.deepEqual(
    await thumb.pointOf((await thumb.panel()).hero).then(({ x }) => Math.round(x)),
    180,
  );
});

visit(
  "a page scrolls by a swipe, and closes by Back or a tap outside it",
  SMALL,
  async (player) => {
    const thumb = new Thumb(await player.open(FIGHTER));
    const depthIs = (depth) => player.page.waitForFunction(`shipfall.panel().depth === ${depth}`);
    await thumb.tap("More");
    await thumb.gesture(
      [500, 450, 400, 300].map((y) => [{ x: 180, y }]),
      30,
    );
    await player.page.waitForFunction(() => document.querySelector("#page .rows").scrollTop > 100);
    // A tap while the page is still gliding only stops it.
    await player.page.waitForTimeout(1500);
    await thumb.tapAt({ x: 180, y: 20 });
    await depthIs(1);

    await thumb.tap("Pack");
    await thumb.tap("ration");
    for (const depth of [2, 1, 0]) {
      await player.page.goBack();
      await depthIs(depth);
    }
    assert.match(await words(thumb), /Continue .*turn 1/);
  },
);

visit(
  "a held button explains itself, and a swipe along the slots goes nowhere",
  SMALL,
  async (player) => {
    const thumb = new Thumb(await player.open("seed=7&class=wizard"));
    const middleOf = async (name) => {
      const { x, y, width, height } = await thumb.button(name).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    for (const [button, page] of [
      [/^Wait/, /^Help/],
      [/^Spark/, /^Use what/],
    ]) {
      await thumb.gesture([[await middleOf(button)]], 600);
      assert.match(await words(thumb), /** @type {RegExp} */ (page));
      await thumb.tap("Back");
    }
    const { y } = await middleOf(/^Spark/);
    await thumb.gesture(
      [20, 80, 160, 240, 340].map((x) => [{ x, y }]),
      30,
    );
    await player.page.waitForTimeout(800);
    assert.deepEqual([(await thumb.panel()).depth, await thumb.turn()], [1, 1]);
    await thumb.gesture(
      [340, 240, 160, 80].map((x) => [{ x, y }]),
      30,
    );
    await player.page.waitForFunction(() => document.getElementById("slots").scrollLeft > 50);
  },
);

visit("a foe that is off the screen has a button at the edge", SMALL, async (player) => {
  const thumb = new Thumb(await player.open("seed=28&class=pilot&depth=2"));
  while ((await thumb.panel()).foes.length === 0) await thumb.tap("Explore");
  for (let drags = 0; drags < 2; drags++)
    await thumb.gesture([20, 180, 340].map((x) => [{ x, y: 250 }]));
  await thumb.tap(player.page.locator("#edges button").last());
  const { focus, foes } = await thumb.panel();
  assert.ok(foes.some((foe) => String(cellOf(foe)) === String(focus)));
  assert.ok((await thumb.pointOf(focus)).x < 360);
});

visit("no is far from yes, and a double tap answers neither", SMALL, async (player) => {
  const thumb = new Thumb(await player.open(FIGHTER));
  await thumb.tap("More");
  await player.page.getByLabel("Search").fill("aban");
  await thumb.settled();
  await player.page.evaluate(() => {
    /** @type {HTMLElement} */ (document.querySelector(".choice")).click();
    /** @type {HTMLElement} */ (document.querySelector(".choice:last-child")).click();
  });
  const [no, yes] = await Promise.all(
    [/^no/, /^yes/].map((name) => thumb.button(name).boundingBox()),
  );
  assert.ok(yes.y - no.y - no.height >= 24);
  await thumb.tapAt({ x: 180, y: no.y + no.height + 7 });
  assert.equal((await player.state()).turn, 1);
});

visit(
  "an item gets a quick slot, and touch outlasts turning the mouse off",
  SMALL,
  async (player) => {
    await player.page.addInitScript(() =>
      localStorage.setItem("shipfall:settings.toml", "mouse = false"),
    );
    const thumb = new Thumb(await player.open(FIGHTER));
    for (const button of ["Pack", "ration", "Quick slot", "ration", "Drop"])
      await thumb.tap(button);
    if ((await thumb.panel()).cover) for (const button of ["one", "Do it"]) await thumb.tap(button);
    assert.match(await words(thumb, "log"), /You drop/);
  },
);

visit("the layout follows whichever input is in use", { hasTouch: true }, async (player) => {
  const thumb = new Thumb(await player.open(FIGHTER));
  await player.page.keyboard.press("Escape");
  assert.ok(await player.page.locator("#bar").isHidden());
  await player.page.touchscreen.tap(300, 300);
  await thumb.tap("Wait");
  assert.equal(await thumb.turn(), 2);
  assert.equal((await player.press(".")).turn, 3);
  assert.ok(await player.page.locator("#bar").isHidden());
});
