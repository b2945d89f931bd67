// The same game in Firefox, which Playwright cannot drive as it is installed.

import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram } from "./support/chromium.js";
import { Host } from "./support/host.js";
import { Player } from "./support/player.js";
import { playsAsTheTerminalDoes } from "./support/sameness.js";

test("3,000 keys in Firefox give the digests and screens that `script` does", {
  timeout: 300_000,
}, async (running) => {
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  const [host, browser] = await Promise.all([
    Host.start(),
    puppeteer.launch({ browser: "firefox", executablePath }),
  ]);
  running.after(() => browser.close().finally(() => host.stop()));
  // Puppeteer's pages have the few methods that this needs, under the same names.
  const page = /** @type {any} */ (await browser.newPage());
  await playsAsTheTerminalDoes(new Player(page, host.address));
});
