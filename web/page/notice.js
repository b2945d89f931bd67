// The strip above the game, for trouble that the player can play on through.

import { element } from "./dom.js";

/** @param {string} words */
export function notify(words) {
  element("notice").hidden = false;
  if (element("notice-words").textContent !== words) element("notice-words").textContent = words;
}

export function dismissNotice() {
  element("notice").hidden = true;
  element("notice-words").textContent = "";
}
