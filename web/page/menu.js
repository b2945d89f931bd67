// The page's own menu, for what a terminal does with files and flags.

import { isBroken } from "./cover.js";
import { download, element, typedElement } from "./dom.js";
import { focusGame } from "./keyboard.js";
import { dismissNotice, notify } from "./notice.js";
import { listRuns } from "./run-list.js";
import { rememberRun, rememberSpeech } from "./visit.js";

/** @import { Game } from "./game.js" */
/** @import { Shelf } from "./shelf.js" */

/** Far more than any save or recording, and far less than would exhaust a phone. */
const LARGEST_FILE = 16 << 20;

const UNSAVED =
  "The last turns of this run could not be saved. Leave it, and lose them? To keep them, cancel, and download the save or delete old runs.";

export class Menu {
  #dialog = typedElement("menu", HTMLDialogElement);
  #speaks = typedElement("speaks", HTMLInputElement);
  #game;
  #shelf;

  /**
   * @param {Game} game
   * @param {Shelf} shelf
   */
  constructor(game, shelf) {
    this.#game = game;
    this.#shelf = shelf;
    element("menu-corner").hidden = false;
    for (const opener of document.querySelectorAll(".opens-menu"))
      opener.addEventListener("click", () => this.show());
    this.#dialog.addEventListener("close", () => isBroken() || focusGame());
    element("download-save").onclick = () => this.#download("save", game.tab.exportSave());
    element("download-recording").onclick = () =>
      this.#download("replay", game.tab.exportRecording());
    element("offer-speech").onclick = () => this.#switchSpeech(true);
    this.#speaks.onchange = () => this.#switchSpeech(this.#speaks.checked);
    this.#acceptFiles();
  }

  show() {
    const [run, seed] = [this.#game.tab.runName(), this.#game.tab.seed()];
    element("this-run").hidden = !run;
    typedElement("seed-link", HTMLAnchorElement).search = String(
      new URLSearchParams({ seed: seed ?? "" }),
    );
    this.#speaks.checked = this.#game.tab.isSpoken();
    listRuns(this.#shelf, run, {
      open: (file) => this.#open(file, "That recording"),
      // The title screen may be offering that run.
      onDeleted: () => seed ?? this.#game.reopen(),
      resume: (name) => {
        if (!this.#mayLeave()) return;
        rememberRun(name);
        this.#reopen();
      },
    });
    this.#dialog.showModal();
  }

  #acceptFiles() {
    const chooser = typedElement("file", HTMLInputElement);
    element("choose-file").onclick = () => chooser.click();
    chooser.onchange = () => {
      this.#read(chooser.files?.[0]);
      // Or choosing the same file again would be no change.
      chooser.value = "";
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#read(event.dataTransfer?.files[0]);
    });
  }

  /** @param {File | undefined} file */
  async #read(file) {
    if (!file || isBroken()) return;
    this.#dialog.close();
    const contents =
      file.size > LARGEST_FILE ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (contents) this.#open(new Uint8Array(contents), file.name);
    else notify(`${file.name} could not be opened: it is too large, or not a file.`);
  }

  /**
   * @param {Uint8Array} file
   * @param {string} name
   */
  #open(file, name) {
    this.#dialog.close();
    dismissNotice();
    const refusal = this.#game.open(file);
    if (refusal) notify(`${name} could not be opened: ${refusal}`);
  }

  /**
   * @param {string} extension
   * @param {Uint8Array | string | undefined} contents
   */
  #download(extension, contents) {
    if (contents) download(`shipfall-${this.#game.tab.runName()}.${extension}`, contents);
  }

  /** @param {boolean} isSpoken */
  #switchSpeech(isSpoken) {
    if (!this.#mayLeave()) {
      this.#speaks.checked = this.#game.tab.isSpoken();
      return;
    }
    rememberSpeech(isSpoken);
    this.#reopen();
  }

  #mayLeave() {
    return this.#game.save() || confirm(UNSAVED);
  }

  #reopen() {
    this.#dialog.close();
    focusGame();
    this.#game.reopen();
  }
}
