// Loads the game, and joins the parts of the page to it.

import { listenToBar, showBarForTouch } from "./bar.js";
import { fail, uncover } from "./cover.js";
import { Documents, lastingStore, passingStore } from "./documents.js";
import { element } from "./dom.js";
import { Game } from "./game.js";
import { parseSize } from "./grid.js";
import { focusGame, listenToKeyboard } from "./keyboard.js";
import { loadWasm } from "./load.js";
import { Menu } from "./menu.js";
import { dismissNotice, notify } from "./notice.js";
import { FONT } from "./painter.js";
import { listenToMouse, listenToTouch } from "./pointer.js";
import { storedFile } from "./run-list.js";
import { Screen } from "./screen.js";
import { Shelf } from "./shelf.js";
import { reportPanics } from "./shipfall.js";
import { rememberedRun } from "./visit.js";

const FULL =
  "This browser's storage is full, so the run is not being kept. In the menu (F10), delete old runs or download the save.";
const BLOCKED =
  "This browser blocks storage, so nothing is kept once the page closes. To keep a run, download its save from the menu (F10).";

const store = lastingStore();
const shelf = new Shelf(new Documents(store ?? passingStore()), (isFull) =>
  notify(isFull ? FULL : BLOCKED),
);

/** @param {unknown} cause */
function stop(cause) {
  const run = rememberedRun();
  fail(cause, run ? storedFile(shelf, run, "recordings")?.download : undefined);
}

async function start() {
  showBarForTouch();
  // Without our font, the system's will do.
  await Promise.all([loadWasm(), document.fonts.load(`1em ${FONT}`).catch(() => {})]);
  reportPanics({ stop });
  // An error that passes through wasm leaves it half way through a call. Others, such as an extension's, do no harm.
  addEventListener("error", ({ error, filename }) => {
    if (
      error instanceof WebAssembly.RuntimeError ||
      filename.startsWith(new URL(".", import.meta.url).href)
    )
      stop(error);
  });
  if (!store) notify(BLOCKED);

  const screen = new Screen(parseSize(new URLSearchParams(location.search).get("size")));
  const game = new Game(screen, shelf);
  const menu = new Menu(game, shelf);
  listenToKeyboard(game, () => menu.show());
  listenToMouse(game, screen);
  listenToTouch(game, screen);
  listenToBar(game);
  element("notice-close").onclick = () => {
    dismissNotice();
    focusGame();
  };
  Object.assign(window, { shipfall: { state: () => JSON.parse(game.tab.state()) } });
  uncover();
  focusGame();
}

/** Browsers allow this only over HTTPS or on localhost, and not with storage blocked. The game plays without. */
async function keepForOffline() {
  await navigator.serviceWorker.register("service-worker.js");
}

start().then(() => keepForOffline().catch(() => {}), stop);
