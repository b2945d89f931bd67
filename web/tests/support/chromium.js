// Starts the Chromium that is installed: `CHROMIUM` names it, or else it is `chromium` on the path.

import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { chromium } from "playwright-core";

/**
 * @param {string} variable of the environment, which may name the program
 * @param {string[]} usualNames
 */
export function findProgram(variable, ...usualNames) {
  const names = process.env[variable] ? [process.env[variable]] : usualNames;
  const folders = process.env.PATH.split(delimiter);
  const places = names.flatMap((name) => folders.map((folder) => resolve(folder, name)));
  const found = places.find((place) => existsSync(place));
  if (!found) throw new Error(`${names[0]} is not on the path; install it, or set ${variable}`);
  return found;
}

export function launchChromium() {
  const executablePath = findProgram("CHROMIUM", "chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
