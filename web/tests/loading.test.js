// Getting the game: slowly, not at all, with no network, and in a new version.

import assert from "node:assert/strict";
import { FIGHTER, visit } from "./support/visit.js";

const cover = (player) => player.page.locator("#cover");
const wasmPath = (host) => [...host.files.keys()].find((path) => path.includes("shipfall.wasm"));
const isKept = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller);

visit("the page says that it is loading", {}, async (player) => {
  const asked = new Promise((resolve) => player.page.route("**/shipfall.wasm*", resolve));
  await player.page.goto(player.address);
  const download = await asked;
  assert.match(await cover(player).innerText(), /Loading/);
  await download.continue();
  await cover(player).waitFor({ state: "hidden" });
});

visit("a browser without WebAssembly is told so", {}, async (player) => {
  await player.page.addInitScript("delete window.WebAssembly");
  await player.page.goto(player.address);
  await player.button("Reload").waitFor();
  assert.match(await cover(player).innerText(), /could not start.*WebAssembly/);
});

visit(
  "a download that is cut short is told, and Reload tries again",
  {},
  async (player, { host }) => {
    const whole = host.files.get(wasmPath(host));
    host.files.set(wasmPath(host), whole.subarray(0, 100_000));
    await player.page.goto(player.address);
    await player.button("Reload").waitFor();
    assert.match(await cover(player).innerText(), /damaged/);
    host.files.set(wasmPath(host), whole);
    await player.button("Reload").click();
    await (await player.started()).sees(/New game/);
  },
);

visit("after one visit it plays with the host gone", {}, async (player, { host, newTab }) => {
  await player.open(FIGHTER);
  const { digest } = await player.press("...");
  await isKept(player);
  await player.page.close();
  host.stop();
  const offline = await (await newTab()).open("continue");
  assert.equal((await offline.state()).digest, digest);
});

visit(
  "a new version shows at the next visit, and replaces the old one offline",
  {},
  async (player, { host }) => {
    await player.open(FIGHTER);
    const { digest } = await player.press("...");
    await isKept(player);

    const version = wasmPath(host).split("/")[0];
    const renamed = (text) => text.replaceAll(version, "newer");
    host.files = new Map(
      Array.from(host.files, ([path, bytes]) => [
        renamed(path),
        path.includes("/") ? bytes : Buffer.from(renamed(String(bytes))),
      ]),
    );
    const entry = () => player.page.locator("#entry").getAttribute("src");
    await player.reload();
    assert.equal(await entry(), "newer/main.js");
    const cached = () => player.page.evaluate(() => caches.keys());
    while (!(await cached()).every((name) => name.endsWith("newer")))
      await player.page.waitForTimeout(50);

    host.stop();
    await player.reload();
    assert.deepEqual([await entry(), (await player.state()).digest], ["newer/main.js", digest]);
  },
);
