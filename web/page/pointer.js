// The mouse on the console, as the mouse keys that a terminal would send.

import { focusGame, isField } from "./keyboard.js";

/** @import { Game } from "./game.js" */
/** @import { Screen } from "./screen.js" */

/** In CSS pixels: a turn of the wheel by one notch. */
const WHEEL_NOTCH = 40;
const ROOM_FOR_KEYS = { width: 660, height: 440 };

/**
 * @param {Game} game
 * @param {Screen} screen
 */
export function listenToMouse(game, screen) {
  let hovered = "";
  let turned = 0;
  screen.canvas.addEventListener("pointermove", (event) => {
    const cell = screen.cellAt(event);
    if (event.pointerType === "mouse" && cell !== hovered) game.press(`<hover-${cell}>`);
    hovered = cell;
  });
  screen.canvas.addEventListener("pointerdown", (event) => {
    // Or the text field would lose the focus.
    event.preventDefault();
    if (event.pointerType !== "mouse" || event.button !== 0) return;
    focusGame();
    game.press(`<click-${screen.cellAt(event)}>`);
  });
  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    turned += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_NOTCH);
    if (Math.abs(turned) < WHEEL_NOTCH) return;
    game.press(`<wheel${turned < 0 ? "up" : "down"}-${screen.cellAt(event)}>`);
    turned = 0;
  };
  screen.canvas.addEventListener("wheel", onWheel, { passive: false });
}

/**
 * The layout follows whichever is in use. A window too small for the console keeps the one for touch.
 * @param {Game} game
 */
export function followInput(game) {
  const leaveTouch = () => {
    const hasRoom = innerWidth >= ROOM_FOR_KEYS.width && innerHeight >= ROOM_FOR_KEYS.height;
    if (hasRoom && game.isTouch) {
      game.useTouch(false);
      focusGame();
    }
  };
  // As the finger or the button lifts, so that nothing moves under it. That one press does nothing else.
  const onLift = (/** @type {PointerEvent} */ event) => {
    const was = game.isTouch;
    if (!(event.target instanceof HTMLCanvasElement)) return;
    if (event.pointerType === "mouse") leaveTouch();
    else game.useTouch(true);
    if (game.isTouch === was) return;
    event.stopPropagation();
    event.target.dispatchEvent(new PointerEvent("pointercancel", { pointerId: event.pointerId }));
  };
  addEventListener("pointerup", onLift, true);
  addEventListener("keydown", ({ target }) => isField(target) || leaveTouch(), true);
}
