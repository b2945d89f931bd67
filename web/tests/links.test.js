// The play options in the address, and the screen-reader mode.

import assert from "node:assert/strict";
import { script } from "./support/terminal.js";
import { CLIPBOARD, FIGHTER, visit } from "./support/visit.js";

visit(
  "the daily seed is that of the day in UTC",
  { timezoneId: "Pacific/Auckland" },
  async (player) => {
    await player.page.clock.setFixedTime("2030-01-31T23:00:00Z");
    await player.open("daily&class=rogue");
    assert.equal(
      (await player.state()).digest,
      script("seed=daily-2030-01-31&class=rogue", "").digest,
    );
  },
);

visit("the menu's link gives a friend the same seed", CLIPBOARD, async (player, { newTab }) => {
  const { digest } = await (await player.open("class=fighter")).state();
  await player.press("<F10>");
  const link = new URL(
    await player.page
      .getByText("A link to this seed")
      .evaluate((link) => link.getAttribute("href")),
    player.address,
  );
  await player.button("Copy it").click();
  await player.page.getByText("Copied.").waitFor();
  assert.equal(await player.page.evaluate(() => navigator.clipboard.readText()), link.href);
  const friend = await (await newTab()).open(link.search.slice(1));
  assert.equal((await friend.press("n<Enter>")).digest, digest);
  assert.notEqual((await (await friend.open("class=fighter")).state()).digest, digest);
});

visit("a wrong option is explained as text, over the title screen", {}, async (player) => {
  await player.open("class=<img src=x>");
  assert.match(await player.notice(), /<img src=x>/);
  await player.sees(/New game/);
  await player.open("class=fighter&depth=99");
  assert.match(await player.notice(), /depth/);
});

visit(
  "the screen-reader mode speaks in a live region, and a name stays text",
  {},
  async (player) => {
    await player.open(`${FIGHTER}&name=<img src=x>`);
    await player.press("..<F10>");
    await player.page.getByLabel("Speak in lines").click();
    const log = player.page.getByRole("log");
    assert.equal(await log.getAttribute("aria-live"), "polite");
    assert.ok(await player.page.locator("#screen").isHidden());
    const { screen, turn } = await player.press("@");
    assert.equal(turn, 3);
    assert.deepEqual((await log.locator("p").allTextContents()).slice(-screen.length), screen);
    assert.match(await log.innerText(), /<img src=x>/);
    assert.equal(await player.page.locator("img").count(), 0);

    await player.open();
    assert.match(await log.innerText(), /New game/);
  },
);
