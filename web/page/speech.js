// The screen-reader mode's lines, in a live region that is also there to be read back through.

import { element, withText } from "./dom.js";

const MOST_LINES = 200;

/** @param {string[]} lines */
export function say(lines) {
  if (lines.length === 0) return;
  const log = element("speech");
  log.append(...lines.map((line) => withText("p", line)));
  while (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
}

/** @param {boolean} isSpoken */
export function showSpeech(isSpoken) {
  element("screen").hidden = isSpoken;
  element("map").hidden = isSpoken;
  element("offer-speech").hidden = isSpoken;
  element("speech").replaceChildren();
}
