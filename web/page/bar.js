// The buttons that stand in for a keyboard on a touch screen.

import { element } from "./dom.js";
import { toggleScreenKeyboard } from "./keyboard.js";

/** @import { Game } from "./game.js" */

/** At once on a phone, and at the first touch on a laptop. */
export function showBarForTouch() {
  document.body.classList.toggle("touched", matchMedia("(pointer: coarse)").matches);
  // As the finger lifts, so that the map does not move under it.
  addEventListener("pointerup", ({ pointerType }) => {
    if (pointerType === "touch") document.body.classList.add("touched");
  });
}

/** @param {Game} game */
export function listenToBar(game) {
  const buttons = [...element("bar").querySelectorAll("button")];
  const confirm = element("confirm");
  // A button that took the focus would put the phone's keyboard away.
  element("bar").addEventListener("mousedown", (event) => event.preventDefault());
  element("show-keyboard").addEventListener("click", toggleScreenKeyboard);
  for (const button of buttons) {
    button.addEventListener("click", () => {
      const { verb, key } = button.dataset;
      if (verb) game.invoke(verb);
      else if (key) game.press(key);
    });
  }
  game.onAttention((attention) => {
    const isAlarmed = attention === "alarm";
    // On a page, a command's key would choose whichever entry has that letter.
    for (const button of buttons)
      button.disabled = "verb" in button.dataset && attention !== "map" && !isAlarmed;
    confirm.classList.toggle("alarmed", isAlarmed);
    confirm.textContent = isAlarmed ? "Space" : "Enter";
    confirm.dataset.key = `<${confirm.textContent}>`;
  });
}
