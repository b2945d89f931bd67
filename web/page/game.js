// Passes input to the wasm side, and shows what comes of it. Nothing runs between inputs but an
// animation, a replay, or one save when play pauses.

import { isBroken } from "./cover.js";
import { notify } from "./notice.js";
import { say, showSpeech } from "./speech.js";
import { openTab, rememberRun } from "./visit.js";

/** @import { Screen } from "./screen.js" */
/** @import { Shelf } from "./shelf.js" */

const FRAME_MS = 22;

export class Game {
  #screen;
  #shelf;
  #timer = 0;
  #saveTimer = 0;
  /** @type {(attention: string) => void} */
  #onAttention = () => {};
  /** What keys go to: `map`, `alarm`, `cursor` or `page`. */
  attention = "";

  /**
   * @param {Screen} screen
   * @param {Shelf} shelf
   */
  constructor(screen, shelf) {
    this.#screen = screen;
    this.#shelf = shelf;
    this.tab = openTab(shelf, screen.grid);
    showSpeech(this.tab.isSpoken());
    this.#showNews();
    screen.watch(() => this.#repaint());
    addEventListener("storage", () => isBroken() || this.#yieldsRun());
    // A phone may close a hidden page without another word.
    document.addEventListener("visibilitychange", () => document.hidden && this.save());
    addEventListener("pagehide", () => this.save());
    addEventListener("beforeunload", (event) => this.save() || event.preventDefault());
  }

  /**
   * Writes the whole game, so that a new version of the site costs no turn.
   * @returns {boolean} whether the run could now be left, and nothing be lost
   */
  save() {
    clearTimeout(this.#saveTimer);
    return isBroken() || this.#yieldsRun() || this.tab.save();
  }

  /** @param {(attention: string) => void} listener called now, and at each change */
  onAttention(listener) {
    this.#onAttention = listener;
    listener(this.attention);
  }

  /** @param {string} keys as `shipfall script` writes them */
  press(keys) {
    if (keys) this.#act(() => this.tab.press(keys));
  }

  /** @param {string} text which goes into a text field, or nowhere */
  paste(text) {
    this.#act(() => this.tab.paste(text));
  }

  /** @param {string} verb a command's name in the settings file */
  invoke(verb) {
    this.#act(() => this.tab.invoke(verb));
  }

  /**
   * @param {Uint8Array} file a save or a recording
   * @returns {string | undefined} why it could not be opened
   */
  open(file) {
    const refusal = this.tab.open(file);
    this.#showNews();
    return refusal;
  }

  /** Starts again from the address and the remembered run, as a reload would. */
  reopen() {
    this.tab.free();
    this.tab = openTab(this.#shelf, this.#screen.grid);
    showSpeech(this.tab.isSpoken());
    this.#showNews();
  }

  /** @param {() => void} input */
  #act(input) {
    if (isBroken() || this.#yieldsRun()) return;
    input();
    this.#showNews();
    const wait = this.tab.millisecondsToSave();
    clearTimeout(this.#saveTimer);
    if (wait !== undefined) this.#saveTimer = setTimeout(() => this.#saveAndShow(), wait);
  }

  /** Filing an ended run changes its last page. */
  #saveAndShow() {
    this.save();
    this.#showFrom(0, 0);
  }

  /** Leaves a run that another tab has taken over, before a key can do anything to it. */
  #yieldsRun() {
    const run = this.tab.runName();
    if (!run || !this.#shelf.hasLost(run)) return false;
    rememberRun(undefined);
    this.reopen();
    notify("That run is now open in another tab, and goes on there.");
    return true;
  }

  #showNews() {
    rememberRun(this.tab.runName());
    say(this.tab.speak());
    const attention = this.tab.attention();
    if (attention !== this.attention) this.#onAttention(attention);
    this.attention = attention;
    this.#showFrom(0, matchMedia("(prefers-reduced-motion)").matches ? 0 : this.tab.frameCount());
  }

  #repaint() {
    if (isBroken()) return;
    this.tab.resize(this.#screen.grid.columns, this.#screen.grid.rows);
    this.#showFrom(0, 0);
  }

  /**
   * @param {number} frame
   * @param {number} count of the animation's frames, after which comes the screen at rest
   */
  #showFrom(frame, count) {
    clearTimeout(this.#timer);
    if (isBroken()) return;
    const cells = this.tab.changedCells(frame < count ? frame : undefined);
    this.#screen.painter.paint(cells, (glyph) => this.#textOf(glyph));
    const untilTick = this.tab.millisecondsToTick();
    if (frame < count) {
      this.#timer = setTimeout(() => this.#showFrom(frame + 1, count), FRAME_MS);
    } else if (untilTick !== undefined) {
      this.#timer = setTimeout(() => this.#act(() => this.tab.tick()), untilTick);
    }
  }

  /** @param {number} glyph a character or, in the private-use area, one that stands for several */
  #textOf(glyph) {
    return (glyph >= 0xe000 && this.tab.cluster(glyph)) || String.fromCodePoint(glyph);
  }
}
