// Loads the game, and joins the parts of the page to it.

import { Archive } from "./archive.js";
import { fail, uncover } from "./cover.js";
import { Documents, lastingStore, passingStore } from "./documents.js";
import { download, element } from "./dom.js";
import { Game } from "./game.js";
import { parseSize } from "./grid.js";
import { focusGame, listenToKeyboard } from "./keyboard.js";
import { loadWasm } from "./load.js";
import { Menu } from "./menu.js";
import { ModStore } from "./mod-store.js";
import { dismissNotice, notify } from "./notice.js";
import { FONT } from "./painter.js";
import { followInput, listenToMouse } from "./pointer.js";
import { Screen } from "./screen.js";
import { Shelf } from "./shelf.js";
import { reportPanics } from "./shipfall.js";
import { recordingPath, Stacks } from "./stacks.js";
import { TouchScreen } from "./touch-screen.js";
import { listenToBack, rememberedRun } from "./visit.js";

const FULL =
  "This browser's storage is full, so the run is not being kept. In the menu (≡), delete old runs or download the save.";
const BLOCKED =
  "This browser blocks storage, so nothing is kept once the page closes. To keep a run, download its save from the menu (≡).";

const store = lastingStore();
const documents = new Documents(store ?? passingStore());
const shelf = new Shelf(documents, (isFull) => notify(isFull ? FULL : BLOCKED, "storage"));

/** @param {unknown} cause */
function stop(cause) {
  const run = rememberedRun();
  const recording = run ? shelf.fetch(recordingPath(run)) : undefined;
  fail(cause, recording && (() => download(`shipfall-${run}.replay`, recording)));
}

async function start() {
  // Without our font, the system's will do.
  const font = document.fonts.load(`1em ${FONT}`).catch(() => {});
  const [archive] = await Promise.all([store && Archive.open(), loadWasm(), font]);
  const mods = new ModStore(archive);
  await mods.load();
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
  const [touchScreen, stacks] = [new TouchScreen(shelf), new Stacks(shelf, documents, archive)];
  shelf.hasReplay = (run) => stacks.hasReplay(run);
  // The game is in the middle of a key when it asks, and cannot be called until that is done.
  shelf.summonReplay = (run) => queueMicrotask(() => game.watch(run));
  const game = new Game(screen, touchScreen, stacks, mods);
  const menu = new Menu(game);
  followInput(game);
  listenToKeyboard(game, () => menu.show());
  listenToMouse(game, screen);
  touchScreen.listen(game);
  listenToBack(() => {
    const wasMenuOpen = menu.isOpen;
    const hasPage = game.isTouch && touchScreen.panel?.depth !== 0;
    menu.close();
    game.act((tab) => hasPage && !wasMenuOpen && tab.goBack());
    return wasMenuOpen || hasPage;
  });
  stacks.sweep();
  element("notice-close").onclick = () => {
    dismissNotice();
    focusGame();
  };
  Object.assign(window, {
    shipfall: {
      state: () => JSON.parse(game.tab.state()),
      panel: () => touchScreen.panel,
      pointOf: (/** @type {[number, number]} */ cell) => touchScreen.map.pointOf(cell),
    },
  });
  uncover();
  focusGame();
}

/** Browsers allow this only over HTTPS or on localhost, and not with storage blocked. The game plays without. */
async function keepForOffline() {
  await navigator.serviceWorker.register("service-worker.js");
}

start().then(() => keepForOffline().catch(() => {}), stop);
