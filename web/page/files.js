// Takes in whatever is chosen in the menu or dropped on the page: a save, a recording, a mod or a backup.

import { isBackup, LARGEST_BACKUP, restoreBackup } from "./backup.js";
import { isBroken } from "./cover.js";
import { element, typedElement } from "./dom.js";
import { droppedFiles, isRaws } from "./mod-store.js";
import { dismissNotice, notify } from "./notice.js";

/** @import { Game } from "./game.js" */
/** @import { Named } from "./mod-store.js" */

/** Far more than any save or recording, and far less than would exhaust a phone. */
const LARGEST_FILE = 16 << 20;

/**
 * @param {Game} game
 * @param {() => void} closeMenu
 */
export function acceptFiles(game, closeMenu) {
  const take = async (/** @type {Named[] | Promise<Named[]>} */ files) => {
    if (isBroken()) return;
    let name = "That";
    try {
      const named = await files;
      if (named.length === 0) return;
      closeMenu();
      dismissNotice();
      name = named[0][0].split("/")[0];
      await takeIn(game, named);
    } catch (cause) {
      if (cause instanceof WebAssembly.RuntimeError) throw cause;
      notify(`${name} could not be opened: ${cause instanceof Error ? cause.message : cause}`);
    }
  };
  for (const id of ["file", "folder"]) {
    const chooser = typedElement(id, HTMLInputElement);
    element(`choose-${id}`).onclick = () => chooser.click();
    chooser.onchange = () => {
      take(Array.from(chooser.files ?? [], (file) => [file.webkitRelativePath || file.name, file]));
      // Or choosing the same file again would be no change.
      chooser.value = "";
    };
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer) take(droppedFiles(event.dataTransfer));
  });
}

/**
 * @param {Game} game
 * @param {Named[]} named
 */
async function takeIn(game, named) {
  const [[, first]] = named;
  if (named.length === 1 && (await isBackup(first))) {
    if (first.size > LARGEST_BACKUP) throw new Error("it is too large");
    const text = await first.text();
    if (!game.mayLeave()) return;
    try {
      notify(await restoreBackup(game.stacks, text));
    } finally {
      await game.mods.load();
      game.reopen();
    }
  } else if (named.some(([path]) => isRaws(path) || path.includes("/"))) {
    if (!game.mayLeave()) return;
    notify(
      `The mod ${await game.mods.add(named)} will be in each new game. The menu can remove it.`,
    );
    game.reopen();
  } else if (named.length > 1) throw new Error("open one save or recording at a time");
  else if (first.size > LARGEST_FILE) throw new Error("it is too large");
  else {
    const refusal = game.open(new Uint8Array(await first.arrayBuffer()));
    if (refusal) throw new Error(refusal);
  }
}
