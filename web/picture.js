// Makes the README's picture, by playing some turns of the built site.

import { fileURLToPath } from "node:url";
import { launchChromium } from "./tests/support/chromium.js";
import { Host } from "./tests/support/host.js";
import { Player } from "./tests/support/player.js";

const PICTURE = fileURLToPath(new URL("../docs/pictures/play.png", import.meta.url));
const [GAME, KEYS] = ["seed=35&class=pilot&depth=4&name=Ada&size=80x24", "oo<Tab>".repeat(8)];

const [browser, host] = await Promise.all([launchChromium(), Host.start()]);
try {
  const viewport = { width: 880, height: 528 };
  const player = new Player(
    await browser.newPage({ viewport, reducedMotion: "reduce" }),
    host.address,
  );
  await player.page.addInitScript(() =>
    localStorage.setItem("shipfall:settings.toml", "hints = false"),
  );
  await (await player.open(GAME)).press(KEYS);
  await player.page.screenshot({ path: PICTURE, style: "#menu-corner { display: none }" });
} finally {
  host.stop();
  await browser.close();
}
