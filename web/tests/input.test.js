// Keyboards and the mouse.

import assert from "node:assert/strict";
import { script } from "./support/terminal.js";
import { CLIPBOARD, FIGHTER, visit } from "./support/visit.js";

visit("a game is begun from the title screen, and played", {}, async (player) => {
  await player.open("seed=7");
  assert.doesNotMatch(await player.text(), /Quit/);
  await player.press("n<Right>Ada<Enter><Enter>");
  await player.sees(/Ada[\s\S]*HP/);
  assert.equal((await player.press("...")).turn, 4);
  await player.press("S");
  await player.sees(/Continue Ada/);
});

visit("? < and > do what they do in a terminal", {}, async (player) => {
  const query = `${FIGHTER}&depth=2&size=80x24`;
  await player.open(query);
  let keys = "";
  for (const key of ["?", "<Esc>", ">", "<lt>"]) {
    const before = await player.state();
    keys += key;
    assert.deepEqual(await player.press(key), script(query, keys));
    assert.notDeepEqual(await player.state(), before, key);
  }
});

visit("keys go by character, and the browser keeps its own", {}, async (player) => {
  await player.open(FIGHTER);
  const isTaken = (init) =>
    player.page.evaluate(
      (init) => !dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })),
      init,
    );
  const withCtrl = [..."rltwnc+-0"].map((key) => ({ key, ctrlKey: true }));
  const others = [{ key: "F5" }, { key: "F11" }, { key: "F12" }, { key: "r", metaKey: true }];
  for (const key of [...withCtrl, ...others, { key: "ArrowLeft", altKey: true }]) {
    assert.equal(await isTaken(key), false, JSON.stringify(key));
  }
  assert.equal((await player.state()).turn, 1);
  for (const key of [" ", "ArrowDown", "PageDown", "Tab", "Backspace", "'"]) {
    assert.equal(await isTaken({ key }), true, key);
  }

  // `?` on a French keyboard, and `@` on a German one under Windows.
  await isTaken({ key: "?", code: "KeyM", shiftKey: true });
  await player.sees(/explore[\s\S]*fight the nearest/);
  await player.press("<Esc>");
  await isTaken({ key: "@", code: "KeyQ", ctrlKey: true, altKey: true, modifierAltGraph: true });
  await player.sees(/level 1 human fighter/);
});

visit("text from dead keys and input methods reaches a name", {}, async (player) => {
  await player.open("seed=7");
  await player.press("nZo");
  await player.page.keyboard.insertText("ë<星");
  await player.sees(/Zoë<星/);
});

visit("the mouse chooses, looks, travels and scrolls", {}, async (player) => {
  await player.open("seed=7&size=80x24");
  for (const words of ["New game", "Rogue", "Enter begin", "Enter climb out"])
    await player.click(words);
  await player.sees(/rogue/i);

  const query = `${FIGHTER}&size=80x24`;
  await player.open(query);
  const hero = await player.find("@");
  const cell = { column: hero.column + 2, row: hero.row };
  const { x, y } = await player.pointAt(cell);
  const at = `${cell.column}-${cell.row}`;
  await player.page.mouse.move(x, y);
  assert.deepEqual(await player.state(), script(query, `<hover-${at}>`));
  await player.page.mouse.click(x, y);
  assert.deepEqual(await player.state(), script(query, `<click-${at}>`));
  assert.ok((await player.state()).turn > 1);

  const top = (await player.press("?")).screen.join();
  await player.page.mouse.wheel(0, 100);
  await player.page.waitForFunction(`shipfall.state().screen.join() !== ${JSON.stringify(top)}`);
  assert.deepEqual(await player.state(), script(query, `<click-${at}>?<wheeldown-${at}>`));
});

visit(
  "a Ctrl key can be bound, and no preset offers one that the browser keeps",
  {},
  async (player) => {
    await player.page.addInitScript(() => {
      localStorage["shipfall:settings.toml"] ??= 'key_preset = "nethack"';
    });
    await player.open(`${FIGHTER}&size=100x60`);
    assert.doesNotMatch((await player.press("?")).screen.join(), /Ctrl-[RWNT]/);
    await player.press("<Esc>O");
    await player.click("wait a turn");
    assert.equal((await player.press("<C-b><Esc><C-b>")).turn, 2);
  },
);

visit("a paste goes into a text field, and is never played", CLIPBOARD, async (player) => {
  await player.open(FIGHTER);
  await player.page.evaluate(() => navigator.clipboard.writeText("...QY\n"));
  await player.press("<C-v>");
  await player.sees(/Pasted text/);
  // This is how dictation comes.
  await player.page.keyboard.insertText("...QY");
  assert.equal((await player.state()).turn, 1);
  await player.press(":<C-v>");
  await player.sees(/Command: \.\.\.QY_/);
});
