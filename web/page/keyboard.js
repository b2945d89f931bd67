// Listens to keyboards. Dead keys and input methods send text and not keys, and
// only to a text field, so an invisible one has the focus.

import { isBroken } from "./cover.js";
import { typedElement } from "./dom.js";
import { keyOf, keysOfText } from "./keys.js";

/** @import { Game } from "./game.js" */

const field = () => typedElement("typing", HTMLInputElement);
const isTouched = () => document.body.classList.contains("touched");

/** On a touch screen the focus would bring up the keyboard, which only a page's own fields do. */
export function focusGame() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (!isTouched()) field().focus();
}

/** @param {EventTarget | null} target a field of a page that is laid out for touch takes its own keys */
export const isField = (target) => target instanceof HTMLInputElement && target !== field();

/**
 * @param {Game} game
 * @param {() => void} openMenu
 */
export function listenToKeyboard(game, openMenu) {
  addEventListener("keydown", (event) => {
    if (isBroken() || document.querySelector("dialog[open]")) return;
    if (isField(event.target) && event.key !== "Escape") {
      if (event.key === "Enter") focusGame();
      return;
    }
    if (event.target instanceof HTMLButtonElement && ["Tab", "Enter", " "].includes(event.key))
      return;
    const key = keyOf(event, (name) => game.tab.wants(name));
    if (key || event.key === "F10") event.preventDefault();
    if (key) game.press(key);
    else if (event.key === "F10") openMenu();
  });
  addEventListener("paste", (event) => {
    if (document.querySelector("dialog[open]") || isField(event.target)) return;
    event.preventDefault();
    game.paste(event.clipboardData?.getData("text") ?? "");
  });
  listenToText(game);
}

/** @param {Game} game */
function listenToText(game) {
  const send = () => {
    const { value } = field();
    field().value = "";
    // Dictation and a drop come as several characters at once.
    if ([...value].length > 1) game.paste(value);
    else game.press(keysOfText(value));
  };
  field().addEventListener("compositionend", send);
  field().addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) send();
  });
}
