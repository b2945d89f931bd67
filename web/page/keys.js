// From the browser's key events to keys as `shipfall script` writes them.

/** @type {Record<string, string>} */
const ARROWS = {
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Home: "Home",
  End: "End",
  PageUp: "PageUp",
  PageDown: "PageDown",
};

/** @type {Record<string, string>} */
const OTHERS = {
  Enter: "Enter",
  Escape: "Esc",
  Backspace: "BS",
  Clear: "Keypad5",
  F1: "F1",
  F2: "F2",
  F4: "F4",
  F8: "F8",
  F9: "F9",
};

/** With Ctrl, these copy, go to the address, open and close windows and tabs, quit and reload. */
const BROWSER_LETTERS = "clnqrtw";

/** @param {string} text */
export const keysOfText = (text) => text.replaceAll("<", "<lt>");

/**
 * @param {KeyboardEvent} event
 * @param {(key: string) => boolean} isWanted
 * @returns {string | undefined} nothing for a key that is left to the browser
 */
export function keyOf(event, isWanted) {
  const { key, ctrlKey, altKey, shiftKey } = event;
  if (event.metaKey || event.isComposing || !key) return undefined;
  if ([...key].length === 1) {
    // Windows reports AltGr as Ctrl with Alt, and a Mac's Option as Alt.
    const isComposed = event.getModifierState("AltGraph") || (altKey && !/[a-z0-9 ]/i.test(key));
    if (isComposed || !(ctrlKey || altKey)) return keysOfText(key);
    const letter = key.toLowerCase();
    const isFree =
      !altKey && !shiftKey && /[a-z]/.test(letter) && !BROWSER_LETTERS.includes(letter);
    // To a terminal, Ctrl-H, I, J and M are other keys, which the game would take them for.
    return isFree && !"hijm".includes(letter) && isWanted(`<C-${letter}>`)
      ? `<C-${letter}>`
      : undefined;
  }
  if (ctrlKey || altKey) return undefined;
  const shiftable = key === "Tab" ? key : ARROWS[key];
  if (shiftable) return `<${shiftKey ? "S-" : ""}${shiftable}>`;
  // The browser has uses for these, and keeps each unless the player has bound it, or is binding one. F10 is the menu.
  if (/^F(3|5|6|7|11|12)$/.test(key)) return isWanted(`<${key}>`) ? `<${key}>` : undefined;
  return OTHERS[key] && `<${OTHERS[key]}>`;
}
