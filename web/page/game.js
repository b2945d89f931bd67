// Passes input to the wasm side, and shows what comes of it. Nothing runs between inputs but an
// animation, a replay, or one save when play pauses.

import { isBroken } from "./cover.js";
import { notify, withdrawNotice } from "./notice.js";
import { say, showSpeech } from "./speech.js";
import { openTab, rememberRun } from "./visit.js";

/** @import { ModStore } from "./mod-store.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Tab } from "./shipfall.js" */
/** @import { Stacks } from "./stacks.js" */
/** @import { TouchScreen } from "./touch-screen.js" */

const FRAME_MS = 22;
const UNSAVED =
  "The last turns of this run could not be saved. Leave it, and lose them? To keep them, cancel, and download the save or delete old runs.";

export class Game {
  #screen;
  #touchScreen;
  #shelf;
  #timer = 0;
  #saveTimer = 0;
  /** @type {string | undefined} */
  #run;
  #hasAskedToPersist = false;
  isTouch = matchMedia("(pointer: coarse)").matches;
  /** @type {string | undefined} The query of a link to the game that was last played here. */
  lastQuery;

  /**
   * @param {Screen} screen
   * @param {TouchScreen} touchScreen
   * @param {Stacks} stacks
   * @param {ModStore} mods
   */
  constructor(screen, touchScreen, stacks, mods) {
    this.#screen = screen;
    this.#touchScreen = touchScreen;
    this.#shelf = stacks.shelf;
    this.stacks = stacks;
    this.mods = mods;
    this.tab = this.#openTab();
    this.#attach();
    this.#showNews();
    screen.watch(() => this.isTouch || this.#repaint());
    addEventListener("storage", () => isBroken() || this.#yieldsRun());
    // A phone may close a hidden page without another word.
    document.addEventListener("visibilitychange", () => document.hidden && this.save());
    addEventListener("pagehide", () => this.save());
    addEventListener("beforeunload", (event) => this.save() || event.preventDefault());
  }

  /** @param {boolean} isTouch */
  useTouch(isTouch) {
    if (isTouch === this.isTouch) return;
    this.isTouch = isTouch;
    this.#repaint();
  }

  /**
   * Writes the whole game, so that a new version of the site costs no turn.
   * @returns {boolean} whether the run could now be left, and nothing be lost
   */
  save() {
    clearTimeout(this.#saveTimer);
    return isBroken() || this.#yieldsRun() || this.tab.save();
  }

  /** Saves, or else asks whether to go on without. */
  mayLeave() {
    return this.save() || confirm(UNSAVED);
  }

  /** @param {string} keys as `shipfall script` writes them */
  press(keys) {
    if (keys) this.act((tab) => tab.press(keys));
  }

  /** @param {string} text which goes into a text field, or nowhere */
  paste(text) {
    this.act((tab) => tab.paste(text));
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

  /** @param {string} run */
  async watch(run) {
    this.save();
    const refusal = this.open(await this.stacks.replay(run));
    if (refusal) notify(`That recording could not be opened: ${refusal}`);
  }

  /** Starts again from the address and the remembered run, as a reload would. */
  reopen() {
    this.tab.free();
    this.tab = this.#openTab();
    this.#attach();
    this.#showNews();
  }

  #openTab() {
    const tab = this.mods.lend((mods) => openTab(this.#shelf, mods));
    showSpeech(tab.isSpoken());
    return tab;
  }

  #face() {
    return this.isTouch ? this.#touchScreen : this.#screen;
  }

  #attach() {
    document.body.classList.toggle("touched", this.isTouch);
    if (!this.isTouch) this.#touchScreen.detach();
    this.#face().attach(this.tab);
  }

  /** @param {(tab: Tab) => void} input */
  act(input) {
    if (isBroken() || this.#yieldsRun()) return;
    const { refusals } = this.#shelf;
    input(this.tab);
    if (this.#shelf.refusals === refusals && this.tab.isStored()) withdrawNotice("storage");
    this.#showNews();
    const wait = this.tab.millisecondsToSave();
    clearTimeout(this.#saveTimer);
    if (wait !== undefined) this.#saveTimer = setTimeout(() => this.#saveAndShow(), wait);
  }

  /** Filing an ended run changes its last page. */
  #saveAndShow() {
    if (isBroken() || this.#yieldsRun()) return;
    this.tab.saveAtPause();
    this.#showFrom(0, 0);
    this.stacks.sweep();
    // Some browsers ask the player, so this waits until there is something to keep.
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  /** Leaves a run that another tab has taken over, before a key can do anything to it. */
  #yieldsRun() {
    const run = this.tab.runName();
    if (!run || !this.#shelf.hasLost(run)) return false;
    rememberRun(undefined);
    this.reopen();
    notify("That run is now open in another tab, and goes on there.", "tab");
    return true;
  }

  #showNews() {
    const run = this.tab.runName();
    rememberRun(run);
    if (run !== this.#run) this.#changeRun(run);
    say(this.tab.speak());
    this.#showFrom(0, matchMedia("(prefers-reduced-motion)").matches ? 0 : this.tab.frameCount());
  }

  /** @param {string | undefined} run */
  #changeRun(run) {
    this.#run = run;
    this.stacks.sweep();
    if (!run) return;
    withdrawNotice("tab");
    const [query, words] = [new URLSearchParams(), this.tab.seedQuery() ?? []];
    for (let at = 0; at < words.length; at += 2) query.set(words[at], words[at + 1]);
    this.lastQuery = String(query);
  }

  #repaint() {
    if (isBroken()) return;
    this.#attach();
    this.#showFrom(0, 0);
  }

  /**
   * @param {number} frame
   * @param {number} count of the animation's frames, after which comes the screen at rest
   */
  #showFrom(frame, count) {
    clearTimeout(this.#timer);
    if (isBroken()) return;
    this.#face().paint(this.tab, frame < count ? frame : undefined);
    const untilTick = this.tab.millisecondsToTick();
    if (frame < count) {
      this.#timer = setTimeout(() => this.#showFrom(frame + 1, count), FRAME_MS);
    } else if (untilTick !== undefined) {
      this.#timer = setTimeout(() => this.act((tab) => tab.tick()), untilTick);
    }
  }
}
