// What is kept for good: ended runs and films in IndexedDB, backups, and mods.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { shipfall } from "./support/terminal.js";
import { FIGHTER, visit } from "./support/visit.js";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const localKeys = (player) => player.page.evaluate(() => Object.keys(localStorage).join());
const isSwept = (player) =>
  player.page.waitForFunction(() => !/recordings|morgue/.test(Object.keys(localStorage).join()));

async function die(player, name) {
  await player.open(`seed=7&class=villager&depth=12&name=${name}`);
  await player.die();
}

visit(
  "a run that ends moves to IndexedDB, and is still listed, watched and verified",
  {},
  async (player) => {
    await die(player, "Ada");
    const { turn } = await player.state();
    await isSwept(player);
    await player.press("<F10>");
    assert.ok(await player.page.getByText("A link to this seed").isVisible());
    await player.reload();
    const file = await player.download("Recording ↓");
    assert.equal(shipfall("replay", file, "--verify").turn, turn);
    assert.match(readFileSync(file, "utf8"), /\n~reel 0 /);
    await player.press("<F10>");
    await player.page
      .getByText(/Ada, a level \d+ human villager.*(Killed|Died|Burn|Drown).*Begun/)
      .waitFor();
    await player.button("Watch").click();
    await player.page.waitForFunction(`shipfall.state().turn > 0`);
    assert.equal((await player.press("<End>")).turn, turn);
  },
);

visit(
  "a long film leaves localStorage as it grows, and is whole after a reload",
  {},
  async (player) => {
    await player.open("seed=7&class=fighter");
    const hasFilm = async () => (await localKeys(player)).includes(".film");
    const isArchived = () =>
      player.page.evaluate(async () => {
        const opening = indexedDB.open("shipfall");
        await new Promise((resolve) => opening.addEventListener("success", resolve));
        const count = opening.result.transaction("files").objectStore("files").count();
        await new Promise((resolve) => count.addEventListener("success", resolve));
        return count.result > 0;
      });
    while (!(await isArchived())) {
      await player.burst("hjklyubnJHKL".repeat(8));
      assert.equal((await player.press("<Esc>")).outcome, "playing");
      await player.page.waitForTimeout(1300);
    }
    assert.ok(!(await hasFilm()));
    const { turn } = await player.press("..");
    await player.reload();
    const text = readFileSync(await player.download("Download the recording"), "utf8");
    // With another seed the commands would not play, so this is the film alone.
    const buffer = Buffer.from(text.replace('"seed":"7"', '"seed":"8"'));
    await player.load({ name: "run.replay", mimeType: "text/plain", buffer });
    await player.page.waitForFunction(`shipfall.state().screen.join().includes("q quit")`);
    assert.equal((await player.press("<End>")).turn, turn);
  },
);

visit(
  "a backup brings everything to another browser, and twice is the same as once",
  {},
  async (player) => {
    await player.open("seed=7&class=villager&name=Ada");
    await player.die();
    await player.load(inRepository("docs/example_mod"), "Open a mod's folder…");
    assert.match(await player.notice(), /example_mod will be in each new game/);
    await player.open(`${FIGHTER}&name=Bea`);
    const { digest } = await player.press("...");
    const backup = await player.download("Download a backup of everything");

    const other = await player.elsewhere();
    await other.open("seed=9&class=rogue&name=Cy");
    await other.press("..S");
    for (const told of [/2 of 2 runs/, /0 of 2 runs/]) {
      await other.load(backup);
      await other.page.getByText(told).waitFor();
    }
    await other.reload();
    await other.sees(/Continue Bea[\s\S]*Continue Cy/);
    assert.equal((await other.press("s")).screen.join().match(/Ada/g).length, 1);
    await other.sees(/watch/);
    assert.equal((await other.press("<Esc>c")).digest, digest);

    const buffer = Buffer.from('{"shipfall_backup":1,"files":{"../x#1":"y"}}');
    await other.load({ name: "bad.backup", mimeType: "text/plain", buffer });
    await other.page.getByText(/bad.backup could not be opened: it is damaged/).waitFor();
    await other.page.context().close();
  },
);

visit("a mod that is dropped on the page is checked, used and removed", {}, async (player) => {
  const drop = (name, text) =>
    player.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [name, text],
    );
  await player.open("seed=7");
  await drop("monk.json", '{ "classes": [{ "id": "monk", "nmae": "monk" }] }');
  assert.match(await player.notice(), /monk.json could not be opened.*nmae/s);
  await drop(
    "Monk.JSON",
    '\ufeff{ // A comment.\r\n"classes": [{ "id": "monk", "name": "monk", "description": "", },] }',
  );
  await player.page.getByText(/will be in each new game/).waitFor();
  await player.open("seed=7&class=monk");
  await player.sees(/monk/);
  await player.press("S<F10>");
  player.page.once("dialog", (question) => question.accept());
  await player.button("Remove").click();
  await player.page.waitForFunction(`shipfall.state().screen.join().includes("needs the mod")`);
});

visit("what 0.1.0 stored is carried over", {}, async (player) => {
  const frozen = (name) => readFileSync(inRepository(`tests/frozen/1/${name}`), "latin1");
  const stored = {
    "scores.jsonl": frozen("scores.jsonl"),
    "saves/20260101-000000-abcd.save": frozen("early.save"),
    "recordings/20250101-000000-abcd.replay": frozen("died.replay"),
    "morgue/20250101-000000-abcd.txt": "An old morgue file.",
  };
  await player.open();
  await player.page.evaluate((all) => {
    for (const [path, bytes] of Object.entries(all))
      localStorage.setItem(`shipfall:${path}`, bytes);
  }, stored);
  await player.reload();
  await isSwept(player);
  await player.sees(/Continue Zoë/);
  const file = await player.download("Recording ↓");
  assert.equal(readFileSync(file, "latin1"), stored["recordings/20250101-000000-abcd.replay"]);
  await player.press("<F10>");
  await player.page.getByText(/a level 1 human villager, on seed 3\. Deepest/).waitFor();
});

visit("the frozen film is watched to its end", {}, async (player) => {
  await player.open();
  await player.load(inRepository("tests/frozen_films/died.replay"));
  await player.page.waitForFunction(`shipfall.state().turn > 1`);
  await player.press("<End>");
  await player.sees(/You die/);
});

visit("the site can be installed, and asks for its storage to be kept", {}, async (player) => {
  await player.page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(Object.assign(window, { wasAsked: true }));
  });
  await player.open(FIGHTER);
  await player.press(".");
  await player.page.waitForFunction("window.wasAsked");
  const session = await player.page.context().newCDPSession(player.page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src } of JSON.parse(data).icons)
    assert.ok(await player.page.evaluate(async (src) => (await fetch(src)).ok, src));
});
