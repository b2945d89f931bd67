// What hides the game while it loads, and again if it breaks.

import { element } from "./dom.js";

let hasStarted = false;
let hasFailed = false;

export function uncover() {
  hasStarted = true;
  element("cover").hidden = !hasFailed;
}

/** After a failure the wasm module is in no state to be called. */
export const isBroken = () => hasFailed;

/**
 * Only the first cause is shown: a panic's message comes before the trap that follows it.
 * @param {unknown} cause
 * @param {() => void} [downloadRecording]
 */
export function fail(cause, downloadRecording) {
  if (hasFailed) return;
  hasFailed = true;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  element("cover").hidden = false;
  element("cover-words").textContent = hasStarted
    ? "The game has stopped on a fault of its own. Reload to go on from the last key that was kept. A recording helps a bug report."
    : "The game could not start. It needs a recent browser with WebAssembly turned on, and a connection for the first visit.";
  element("cover-cause").textContent = String(cause);
  element("cover-reload").hidden = false;
  element("cover-reload").onclick = () => location.reload();
  element("cover-reload").focus();
  element("cover-recording").hidden = !downloadRecording;
  element("cover-recording").onclick = downloadRecording ?? null;
}
