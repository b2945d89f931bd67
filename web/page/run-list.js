// The menu's list of the runs that this browser keeps, with what can be done to each.

import { download, element, withText } from "./dom.js";
import { isInProgress } from "./shipfall.js";

/** @import { Shelf, StoredRun } from "./shelf.js" */
/** @typedef {{resume: (run: string) => void, open: (file: Uint8Array) => void, onDeleted: () => void}} Actions */

/**
 * @param {Shelf} shelf
 * @param {string} run
 * @param {"recordings" | "morgue"} folder
 * @returns {{bytes: Uint8Array, download: () => void} | undefined}
 */
export function storedFile(shelf, run, folder) {
  const paths = shelf.runs().find(({ name }) => name === run)?.paths;
  const path = paths?.find((one) => one.startsWith(`${folder}/`));
  const bytes = path === undefined ? undefined : shelf.fetch(path);
  return (
    bytes && {
      bytes,
      download: () => download(`shipfall-${path?.slice(folder.length + 1)}`, bytes),
    }
  );
}

/**
 * @param {Shelf} shelf
 * @param {string | undefined} current the run being played, which the menu offers above
 * @param {Actions} actions
 */
export function listRuns(shelf, current, actions) {
  const others = shelf.runs().filter((run) => run.name !== current);
  const row = (/** @type {StoredRun} */ run) => {
    const [recording, morgue] = [
      storedFile(shelf, run.name, "recordings"),
      storedFile(shelf, run.name, "morgue"),
    ];
    const remove = () => {
      if (!confirm(`Delete the run of ${describe(run)}? Its score is kept.`)) return;
      for (const path of run.paths) shelf.remove(path);
      actions.onDeleted();
      listRuns(shelf, current, actions);
    };
    const resume = isInProgress(shelf, run.name) ? () => actions.resume(run.name) : undefined;
    const item = document.createElement("li");
    item.append(
      withText("span", describe(run)),
      ...button("Continue", resume),
      ...button("Watch", recording && (() => actions.open(recording.bytes))),
      ...button("Recording ↓", recording?.download),
      ...button("Morgue ↓", morgue?.download),
      ...button("Delete", remove),
    );
    return item;
  };
  element("runs").replaceChildren(...others.map(row));
  element("no-runs").hidden = others.length > 0;
}

/** @param {StoredRun} run */
function describe({ name, bytes }) {
  const utc = name.replace(/^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d).*/, "$1-$2-$3T$4:$5:$6Z");
  const begun = new Date(utc).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return `${utc === name ? name : begun}, ${Math.ceil(bytes / 1000)} KB`;
}

/**
 * @param {string} label
 * @param {(() => void) | undefined} onclick
 * @returns {HTMLElement[]} none if there is nothing for it to do
 */
const button = (label, onclick) =>
  onclick ? [Object.assign(withText("button", label), { onclick })] : [];
