// The game for thumbs: the map fills the screen, and all else is HTML made from the game's panel.

import { element, typedElement } from "./dom.js";
import { listenToGestures, listenToHolds } from "./gestures.js";
import { keysOfText } from "./keys.js";
import { Leaf } from "./leaf.js";
import { MapView } from "./map-view.js";
import { keepWayBack } from "./visit.js";
import { box, controlOf, fill, gaugeOf, keyButton, lineOf } from "./widgets.js";

/** @import { Game } from "./game.js" */
/** @import { Cell, Line, Panel } from "./panel-types.js" */
/** @import { Shelf } from "./shelf.js" */
/** @import { Tab } from "./shipfall.js" */

/** A tap this soon after a page opens or closes was aimed at what was there before. */
const SETTLING_MS = 250;
/** A death comes in the middle of a run of taps, and its page must not be lost to them. */
const LAST_PAGE_MS = 1000;
const ZOOM = "zoom.txt";

const UNDER_A_PAGE = ["status", "stage", "tray"];

export class TouchScreen {
  map = new MapView();
  /** @type {Panel | undefined} */
  panel;
  #page = new Leaf(element("page"));
  #dock = new Leaf(element("dock"));
  #shelf;
  /** The size of a cell as a multiple of the usual, which the player sets by pinching. */
  #zoom;
  #settling = 0;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
    this.#zoom = Number(shelf.note(ZOOM)) || 1;
  }

  /** @param {Tab} tab */
  attach(tab) {
    tab.useTouch();
    this.panel = undefined;
  }

  detach() {
    element("veil").hidden = true;
    for (const id of UNDER_A_PAGE) element(id).inert = false;
  }

  /**
   * @param {Tab} tab
   * @param {number | undefined} frame of an animation
   */
  paint(tab, frame) {
    this.map.update(tab.changedCells(frame), tab.levelSize());
    const last = this.panel;
    if (!frame) this.#show(JSON.parse(tab.panel()));
    this.#aimMap(last);
    this.#paintMap();
  }

  /** A foe that is off the screen gets a button at the edge, in the way that it lies. */
  #paintMap() {
    this.map.paint();
    const outside = (this.panel?.foes ?? []).flatMap(([gauge, key]) => {
      const place = typeof gauge.topic === "object" && this.map.edgeToward(gauge.topic.cell);
      return place ? [{ name: gauge.left, key, place }] : [];
    });
    fill(element("edges"), outside, ({ name, key, place }) => {
      const button = keyButton(key, "", lineOf(name.slice(0, 1)));
      Object.assign(button.style, { left: `${place.x}px`, top: `${place.y}px` });
      button.tabIndex = -1;
      return button;
    });
  }

  /** @param {Panel} panel */
  #show(panel) {
    const { cover, depth } = panel;
    const place = cover?.place ?? "none";
    if (this.panel && (this.panel.depth !== depth || placeOf(this.panel) !== place))
      this.#settle(
        place === "full" && panel.hero && cover?.controls.length === 1 ? LAST_PAGE_MS : SETTLING_MS,
      );
    this.panel = panel;
    document.body.dataset.place = place;
    document.body.classList.toggle("playing", panel.hero !== null);
    fill(element("status"), panel.status, gaugeOf);
    fill(element("foes"), panel.foes, gaugeOf);
    fill(element("conditions"), panel.conditions, ({ left, right }) =>
      box("span", "", lineOf(left), " ", lineOf(right?.[0] ?? [])),
    );
    const paragraph = (/** @type {Line} */ line) => box("p", "", lineOf(line));
    fill(element("earlier"), panel.log, paragraph);
    fill(element("news"), panel.news, paragraph);
    element("log").dataset.key = JSON.stringify(panel.log_key);
    fill(element("alarm"), panel.alarm ? [panel.alarm] : [], controlOf);
    fill(element("slots"), panel.slots, controlOf);
    fill(element("bar"), panel.bar, controlOf);
    const track = typedElement("track", HTMLInputElement);
    [track.hidden, element("slots").hidden] = [!panel.progress, Boolean(panel.progress)];
    if (panel.progress) [track.max, track.value] = panel.progress.map(String).reverse();

    const isDocked = place === "dock" || place === "overview";
    const page = isDocked ? undefined : (cover ?? undefined);
    element("veil").hidden = !page;
    for (const id of UNDER_A_PAGE) element(id).inert = Boolean(page);
    element("strip").inert = place === "sheet" || place === "question";
    element("buttons").inert = isDocked;
    this.#dock.show(isDocked && cover ? cover : undefined, depth);
    this.#page.show(page, depth);
    keepWayBack(depth);
  }

  /** @param {number} milliseconds */
  #settle(milliseconds) {
    document.body.classList.add("settling");
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => document.body.classList.remove("settling"), milliseconds);
  }

  /**
   * A map that has been dragged stays put until the character moves, or a cursor is put away.
   * @param {Panel | undefined} last
   */
  #aimMap(last) {
    const { panel, map } = this;
    if (!panel) return;
    const [place, was] = [placeOf(panel), last && placeOf(last)];
    if (!last || !last.hero !== !panel.hero) map.measure();
    if (!panel.hero) return map.fitPicture();
    if (place === "overview") return was === place ? undefined : map.fit();
    const isPutAway = was !== place && (was === "overview" || place === "none");
    if (isPutAway || !isSame(last?.hero, panel.hero))
      map.centreOn(panel.hero, map.usualSide * this.#zoom);
    if (panel.focus && !isSame(last?.focus, panel.focus)) map.reveal(panel.focus);
  }

  /** @param {Game} game */
  listen(game) {
    const { map } = this;
    const refit = () => {
      if (!game.isTouch) return;
      map.measure();
      this.#aimMap(undefined);
      this.#paintMap();
    };
    new ResizeObserver(refit).observe(map.canvas);
    map.canvas.addEventListener("contextrestored", refit);
    this.#listenToMap(game);
    const wasHeld = listenToHolds(element("buttons"), (button) => {
      const verb = button.closest("#slots") ? "cast" : "help";
      if (!this.panel?.progress) game.act((tab) => tab.push(JSON.stringify({ button: { verb } })));
    });
    addEventListener("click", ({ target, detail }) => {
      // A click with no detail is a keyboard's or a screen reader's, and follows no hold.
      if (!(target instanceof Element) || isSettling() || (detail > 0 && wasHeld())) return;
      const key = target.closest("[data-key]")?.getAttribute("data-key");
      if (key) game.act((tab) => tab.push(key));
      else if (
        target.id === "veil" &&
        ["sheet", "question"].includes(document.body.dataset.place ?? "")
      )
        game.press("<Esc>");
    });
    for (const row of [element("slots"), element("foes")])
      row.addEventListener("scroll", () => row.classList.toggle("scrolled", row.scrollLeft > 0));
    element("track").addEventListener("input", () => {
      const seek = typedElement("track", HTMLInputElement).valueAsNumber;
      game.act((tab) => tab.push(JSON.stringify({ button: { seek } })));
    });
    element("page").addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement) game.act((tab) => retype(tab, target));
    });
  }

  /** @param {Game} game */
  #listenToMap(game) {
    const { map } = this;
    const canMove = () => Boolean(this.panel?.hero);
    listenToGestures(map.canvas, {
      tap: (at) => {
        if (!isSettling()) game.act((tab) => tab.tap(Int32Array.from(map.cellsNear(at).flat())));
      },
      hold: (at) => {
        const [point] = map.cellsNear(at);
        if (canMove() && point && !isSame(point, this.panel?.focus))
          game.act((tab) => tab.push(JSON.stringify({ button: { point } })));
      },
      drag: (across, down) => {
        if (!canMove()) return;
        map.pan(across, down);
        this.#paintMap();
      },
      pinch: (factor) => canMove() && map.zoom(factor),
      end: () => {
        if (!this.panel?.hero || placeOf(this.panel) === "overview") return;
        this.#zoom = map.side / map.usualSide;
        this.#shelf.keepNote(ZOOM, String(this.#zoom));
      },
    });
  }
}

/** @param {Panel} panel */
const placeOf = (panel) => panel.cover?.place ?? "none";

const isSettling = () => document.body.classList.contains("settling");

/** @type {(one: Cell | null | undefined, other: Cell | null | undefined) => boolean} */
const isSame = (one, other) => String(one) === String(other);

/**
 * Types into the game whatever makes its field say what this one does.
 * @param {Tab} tab
 * @param {HTMLInputElement} field
 */
function retype(tab, field) {
  const [before, now] = [
    [...(field.dataset.text ?? "")],
    [...field.value.replace(/\p{Cc}/gu, " ")],
  ];
  let same = 0;
  while (same < before.length && before[same] === now[same]) same++;
  if (field.dataset.focus) tab.push(field.dataset.focus);
  tab.press("<BS>".repeat(before.length - same) + keysOfText(now.slice(same, 500).join("")));
}
