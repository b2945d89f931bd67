// Gives each test a new browser profile and its own host, and fails it on any error in the console.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { Host } from "./host.js";
import { Player } from "./player.js";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
export const FIGHTER = "seed=7&class=fighter";

const browser = await launchChromium();
after(() => browser.close());

/**
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {(player: Player, more: {host: Host, newTab: () => Promise<Player>, errors: string[]}) => Promise<void>} body
 */
export function visit(name, device, body) {
  test(name, { timeout: 300_000 }, async (running) => {
    const [host, context] = await Promise.all([Host.start(), browser.newContext(device)]);
    running.after(() => context.close().finally(() => host.stop()));
    context.setDefaultTimeout(20_000);
    const errors = [];
    context.on("weberror", (thrown) => errors.push(String(thrown.error())));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("request", (request) => {
      if (!request.url().startsWith(host.address)) errors.push(`asked for ${request.url()}`);
    });
    const newTab = async () => new Player(await context.newPage(), host.address);
    await body(await newTab(), { host, newTab, errors });
    assert.deepEqual(errors, []);
  });
}
