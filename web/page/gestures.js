// Tells a tap from a hold, a drag and a pinch.

/** @import { Point } from "./map-view.js" */

/**
 * @typedef {object} Gestures
 * @property {(at: Point) => void} tap
 * @property {(at: Point) => void} hold called again as the finger slides
 * @property {(across: number, down: number) => void} drag
 * @property {(factor: number) => void} pinch
 * @property {() => void} end called when the last finger lifts after a drag or a pinch
 */

/** In CSS pixels. */
const WOBBLE = 12;
const LONG_PRESS_MS = 400;

/**
 * @param {HTMLElement} surface
 * @param {Gestures} on
 */
export function listenToGestures(surface, on) {
  /** @type {Map<number, Point>} Where each finger went down or, once it drags, where it last was. */
  const fingers = new Map();
  /** @type {"tap" | "hold" | "drag"} */
  let kind = "tap";
  let timer = 0;
  const spread = () => {
    const [one, other] = fingers.values();
    return Math.max(1, Math.hypot(one.x - other.x, one.y - other.y));
  };
  surface.addEventListener("pointerdown", ({ pointerId, clientX: x, clientY: y }) => {
    clearTimeout(timer);
    surface.setPointerCapture(pointerId);
    fingers.set(pointerId, { x, y });
    kind = fingers.size > 1 ? "drag" : "tap";
    if (kind === "drag") return;
    timer = setTimeout(() => {
      kind = "hold";
      on.hold({ x, y });
    }, LONG_PRESS_MS);
  });
  surface.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const last = fingers.get(pointerId);
    if (!last || (kind === "tap" && Math.hypot(x - last.x, y - last.y) < WOBBLE)) return;
    clearTimeout(timer);
    if (kind === "hold") return on.hold({ x, y });
    kind = "drag";
    const before = fingers.size > 1 ? spread() : undefined;
    fingers.set(pointerId, { x, y });
    if (before) on.pinch(spread() / before);
    on.drag((x - last.x) / fingers.size, (y - last.y) / fingers.size);
  });
  const lift = (/** @type {PointerEvent} */ { pointerId, type }) => {
    const start = fingers.get(pointerId);
    clearTimeout(timer);
    fingers.delete(pointerId);
    if (start && kind === "tap" && type === "pointerup") on.tap(start);
    if (start && kind === "drag" && fingers.size === 0) on.end();
  };
  surface.addEventListener("pointerup", lift);
  surface.addEventListener("pointercancel", lift);
  // Otherwise Chromium takes a quick drag for a fling, and the next tap only stops it.
  surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * @param {HTMLElement} area
 * @param {(button: Element) => void} onHold called when a finger has rested on a button in it
 * @returns {() => boolean} whether the last finger did, so that its click can be ignored
 */
export function listenToHolds(area, onHold) {
  let [timer, wasHeld] = [0, false];
  addEventListener("pointerdown", ({ target }) => {
    wasHeld = false;
    clearTimeout(timer);
    const button =
      target instanceof Element && area.contains(target) && target.closest("nav button");
    if (!button) return;
    timer = setTimeout(() => {
      wasHeld = true;
      onHold(button);
    }, LONG_PRESS_MS);
  });
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => clearTimeout(timer));
  area.addEventListener("contextmenu", (event) => event.preventDefault());
  return () => wasHeld;
}
