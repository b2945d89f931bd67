// Listens to keyboards. Dead keys, input methods and a phone's keyboard send text and not keys, and
// only to a text field, so an invisible one has the focus.

import { isBroken } from "./cover.js";
import { typedElement } from "./dom.js";
import { keyOf, keysOfText } from "./keys.js";

/** @import { Game } from "./game.js" */

/** Always in the field, since a phone reports no Backspace in an empty one. */
const FILLER = " ";

const field = () => typedElement("typing", HTMLInputElement);
const isTouched = () => document.body.classList.contains("touched");

/** On a touch screen the focus would bring up the keyboard, so that waits to be asked for. */
export function focusGame() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (!isTouched()) field().focus();
}

export function toggleScreenKeyboard() {
  if (document.activeElement === field()) field().blur();
  else field().focus();
}

/**
 * @param {Game} game
 * @param {() => void} openMenu
 */
export function listenToKeyboard(game, openMenu) {
  addEventListener("keydown", (event) => {
    if (isBroken() || document.querySelector("dialog[open]")) return;
    if (event.target instanceof HTMLButtonElement && ["Tab", "Enter", " "].includes(event.key))
      return;
    const key = keyOf(event, (name) => game.tab.isBound(name));
    if (key || event.key === "F10") event.preventDefault();
    if (key) game.press(key);
    else if (event.key === "F10") openMenu();
  });
  addEventListener("paste", (event) => {
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    game.paste(event.clipboardData?.getData("text") ?? "");
  });
  listenToText(game);
}

/** @param {Game} game */
function listenToText(game) {
  let sent = [FILLER];
  const clear = () => {
    sent = [FILLER];
    field().value = FILLER;
  };
  const sendChange = () => {
    const now = [...field().value];
    let same = 0;
    while (same < sent.length && sent[same] === now[same]) same++;
    const added = now.slice(same);
    game.press("<BS>".repeat(sent.length - same));
    // A phone's clipboard, dictation and a drop all come as several characters at once.
    if (added.length > 1) game.paste(added.join(""));
    else game.press(keysOfText(added.join("")));
    sent = now;
  };
  const finish = () => {
    sendChange();
    clear();
  };
  clear();
  field().addEventListener("compositionend", finish);
  field().addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) finish();
    // A phone composes whole words, and the command list should narrow at each letter.
    else if (isTouched()) sendChange();
  });
}
