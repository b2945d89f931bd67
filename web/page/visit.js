// What a visit opens on: the link's options the first time, and after a reload whatever was showing.
// That is kept in the history entry, which outlasts a reload and is not part of a shared link.

import { notify } from "./notice.js";
import { Tab } from "./shipfall.js";

/** @import { Shelf } from "./shelf.js" */
/** @import { Mods } from "./shipfall.js" */

/** @returns {string | undefined} */
export const rememberedRun = () => history.state?.run;

/** @returns {number} how many entries the game has added to the history */
const historyDepth = () => history.state?.depth ?? 0;

let lastDepth = historyDepth();

/** @param {string | undefined} run */
export function rememberRun(run) {
  if (!history.state || rememberedRun() !== run)
    history.replaceState({ ...history.state, run }, "");
}

/**
 * Gives Back an entry to return from for each thing that it would close. They are added as things
 * open, because a browser skips any that no tap has led to.
 * @param {number} depth
 */
export function keepWayBack(depth) {
  while (historyDepth() < depth)
    history.pushState({ ...history.state, depth: historyDepth() + 1 }, "");
  lastDepth = historyDepth();
}

/** @param {() => boolean} goBack closes something, and says whether there was anything to close */
export function listenToBack(goBack) {
  addEventListener("popstate", () => {
    const isBack = historyDepth() < lastDepth;
    lastDepth = historyDepth();
    // What was closed by a button has left its entry behind.
    if (isBack && !goBack()) history.back();
  });
}

/** @param {boolean | undefined} isSpoken for this visit only, or nothing to follow the settings */
export function linkSpeech(isSpoken) {
  const address = new URL(location.href);
  if (isSpoken === undefined) address.searchParams.delete("screen-reader");
  else address.searchParams.set("screen-reader", String(isSpoken));
  history.replaceState(history.state, "", address);
}

/**
 * Whatever cannot be opened is explained, and gives way to the title screen.
 * @param {Shelf} shelf
 * @param {Mods} mods
 */
export function openTab(shelf, mods) {
  const query = new URLSearchParams(location.search);
  const wasOnTitle = history.state && !rememberedRun();
  if (wasOnTitle) for (const skipsTitle of ["class", "continue"]) query.delete(skipsTitle);
  const now = new Date().toISOString();
  try {
    return new Tab(shelf, query, mods, rememberedRun(), now);
  } catch (refusal) {
    if (typeof refusal !== "string") throw refusal;
    notify(`That could not be opened: ${refusal}`);
    return new Tab(shelf, new URLSearchParams(), mods, undefined, now);
  }
}
