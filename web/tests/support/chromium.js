// Starts the Chromium that is installed: `CHROMIUM` names it, or else it is `chromium` on the path.

import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { chromium } from "playwright-core";

export function launchChromium() {
  const name = process.env.CHROMIUM ?? "chromium";
  const places = process.env.PATH.split(delimiter).map((folder) => resolve(folder, name));
  const executablePath = places.find((place) => existsSync(place));
  if (!executablePath) throw new Error(`${name} is not on the path; install it, or set CHROMIUM`);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
