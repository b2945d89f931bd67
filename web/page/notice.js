// The strip above the game, for trouble that the player can play on through.

import { element } from "./dom.js";

/** @type {string | undefined} */
let shownTopic;

/**
 * @param {string} words
 * @param {string} [topic] by which it is withdrawn, once it is no longer true
 */
export function notify(words, topic) {
  shownTopic = topic;
  element("notice").hidden = false;
  if (element("notice-words").textContent !== words) element("notice-words").textContent = words;
}

export function dismissNotice() {
  shownTopic = undefined;
  element("notice").hidden = true;
  element("notice-words").textContent = "";
}

/** @param {string} topic */
export function withdrawNotice(topic) {
  if (shownTopic === topic) dismissNotice();
}
