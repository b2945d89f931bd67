// The page's own menu, for what a terminal does with files and flags.

import { makeBackup } from "./backup.js";
import { isBroken } from "./cover.js";
import { download, element, typedElement, withText } from "./dom.js";
import { acceptFiles } from "./files.js";
import { focusGame } from "./keyboard.js";
import { button, listRuns } from "./run-list.js";
import { linkSpeech, rememberRun } from "./visit.js";

/** @import { Game } from "./game.js" */

export class Menu {
  #dialog = typedElement("menu", HTMLDialogElement);
  #speaks = typedElement("speaks", HTMLInputElement);
  #link = typedElement("seed-link", HTMLAnchorElement);
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    element("menu-corner").hidden = false;
    for (const opener of document.querySelectorAll(".opens-menu"))
      opener.addEventListener("click", () => this.show());
    this.#dialog.addEventListener("close", () => isBroken() || focusGame());
    // The backdrop counts as the dialog itself, and all else is inside its one child.
    this.#dialog.addEventListener("click", ({ target }) => target === this.#dialog && this.close());
    element("download-save").onclick = () => this.#downloadSave();
    element("download-recording").onclick = () => this.#downloadRecording();
    element("download-backup").onclick = async () => {
      game.save();
      const today = new Date().toISOString().slice(0, 10);
      download(`shipfall-${today}.backup`, await makeBackup(game.stacks));
    };
    element("copy-link").onclick = () => this.#copyLink();
    element("offer-speech").onclick = () => this.#switchSpeech(true);
    this.#speaks.onchange = () => this.#switchSpeech(this.#speaks.checked);
    acceptFiles(game, () => this.close());
  }

  get isOpen() {
    return this.#dialog.open;
  }

  close() {
    this.#dialog.close();
  }

  show() {
    const game = this.#game;
    const run = game.tab.runName();
    element("this-run").hidden = !run;
    element("this-seed").hidden = !game.lastQuery;
    this.#link.search = game.lastQuery ?? "";
    element("copied").textContent = "";
    this.#speaks.checked = game.tab.isSpoken();
    this.#listMods();
    element("runs").replaceChildren();
    listRuns(game.stacks, run, {
      watch: (name) => {
        this.close();
        game.watch(name);
      },
      // The title screen may be offering that run.
      onDeleted: () => game.tab.seedQuery() ?? game.reopen(),
      resume: (name) => {
        if (!game.mayLeave()) return;
        rememberRun(name);
        this.#reopen();
      },
    });
    navigator.storage?.persisted().then((isKept) => {
      element("not-persistent").hidden = isKept;
    });
    this.#dialog.showModal();
  }

  #listMods() {
    const game = this.#game;
    const row = (/** @type {string} */ name) => {
      const remove = async () => {
        if (!confirm(`Remove ${name}? A run that uses it cannot go on without it.`)) return;
        if (!game.mayLeave()) return;
        await game.mods.remove(name);
        game.reopen();
        this.#listMods();
      };
      const item = document.createElement("li");
      item.append(withText("span", name), ...button("Remove", true, remove));
      return item;
    };
    element("mods").replaceChildren(...game.mods.names().map(row));
  }

  #downloadSave() {
    const { tab } = this.#game;
    const save = tab.exportSave();
    if (save) download(`shipfall-${tab.runName()}.save`, save);
  }

  async #downloadRecording() {
    const game = this.#game;
    game.save();
    const run = game.tab.runName();
    if (run)
      download(`shipfall-${run}.replay`, await game.stacks.replay(run, game.tab.exportRecording()));
  }

  async #copyLink() {
    try {
      await navigator.clipboard.writeText(this.#link.href);
      element("copied").textContent = "Copied.";
    } catch {
      element("copied").textContent = "This browser would not copy it. The link is above.";
    }
  }

  /** @param {boolean} isSpoken */
  #switchSpeech(isSpoken) {
    if (!this.#game.mayLeave()) {
      this.#speaks.checked = this.#game.tab.isSpoken();
      return;
    }
    const isKept = this.#game.tab.keepSpoken(isSpoken);
    linkSpeech(isKept ? undefined : isSpoken);
    this.#reopen();
  }

  #reopen() {
    this.close();
    focusGame();
    this.#game.reopen();
  }
}
