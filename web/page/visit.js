// What a visit opens on: the link's options the first time, and after a reload whatever was showing.
// That is kept in the history entry, which outlasts a reload and is not part of a shared link.

import { notify } from "./notice.js";
import { Tab } from "./shipfall.js";

/** @import { Size } from "./grid.js" */
/** @import { Shelf } from "./shelf.js" */

/** @returns {string | undefined} */
export const rememberedRun = () => history.state?.run;

/** @param {string | undefined} run */
export function rememberRun(run) {
  if (!history.state || rememberedRun() !== run) history.replaceState({ run }, "");
}

/** @param {boolean} isSpoken */
export function rememberSpeech(isSpoken) {
  const address = new URL(location.href);
  address.searchParams.set("screen-reader", String(isSpoken));
  history.replaceState(history.state, "", address);
}

/**
 * Whatever cannot be opened is explained, and gives way to the title screen.
 * @param {Shelf} shelf
 * @param {Size} size
 */
export function openTab(shelf, { columns, rows }) {
  const query = new URLSearchParams(location.search);
  const wasOnTitle = history.state && !rememberedRun();
  if (wasOnTitle) for (const skipsTitle of ["class", "continue"]) query.delete(skipsTitle);
  const now = new Date().toISOString();
  try {
    return new Tab(shelf, query, rememberedRun(), now, columns, rows);
  } catch (refusal) {
    if (typeof refusal !== "string") throw refusal;
    notify(`That could not be opened: ${refusal}`);
    return new Tab(shelf, new URLSearchParams(), undefined, now, columns, rows);
  }
}
