// The mouse and fingers on the canvas, as the mouse keys that a terminal would send.

import { focusGame } from "./keyboard.js";

/** @import { Game } from "./game.js" */
/** @import { Screen } from "./screen.js" */

/** In CSS pixels: a turn of the wheel by one notch, a finger's wobble, and a swipe by one notch. */
const [WHEEL_NOTCH, WOBBLE, SWIPE_NOTCH] = [40, 10, 24];
const LONG_PRESS_MS = 350;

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
 * A tap clicks. A finger that rests or slides hovers, or on a page scrolls it.
 * @param {Game} game
 * @param {Screen} screen
 */
export function listenToTouch(game, screen) {
  /** @type {{x: number, y: number, isTap: boolean, timer: number} | undefined} */
  let touch;
  let hovered = "";
  const hover = (/** @type {string} */ cell) => {
    hovered = cell;
    game.press(`<hover-${cell}>`);
  };
  const end = () => {
    clearTimeout(touch?.timer);
    touch = undefined;
  };
  screen.canvas.addEventListener("pointerdown", (event) => {
    end();
    if (event.pointerType === "mouse" || !event.isPrimary) return;
    const rest = () => {
      if (!touch || game.attention === "page") return;
      touch.isTap = false;
      hover(screen.cellAt(event));
    };
    touch = {
      x: event.clientX,
      y: event.clientY,
      isTap: true,
      timer: setTimeout(rest, LONG_PRESS_MS),
    };
  });
  screen.canvas.addEventListener("pointermove", (event) => {
    if (!touch) return;
    const [across, down] = [event.clientX - touch.x, event.clientY - touch.y];
    if (touch.isTap && Math.hypot(across, down) < WOBBLE) return;
    touch.isTap = false;
    clearTimeout(touch.timer);
    if (game.attention !== "page") hover(screen.cellAt(event));
    else if (Math.abs(down) >= SWIPE_NOTCH) {
      touch.y = event.clientY;
      game.press(`<wheel${down > 0 ? "up" : "down"}-${screen.cellAt(event)}>`);
    }
  });
  screen.canvas.addEventListener("pointerup", (event) => {
    const cell = screen.cellAt(event);
    // Cells are smaller than fingers, so a first tap only moves the cursor and a second confirms.
    if (touch?.isTap && game.attention === "cursor" && cell !== hovered) hover(cell);
    else if (touch?.isTap) {
      hovered = "";
      game.press(`<click-${cell}>`);
    }
    end();
  });
  screen.canvas.addEventListener("pointercancel", end);
  screen.canvas.addEventListener("contextmenu", (event) => touch && event.preventDefault());
}
