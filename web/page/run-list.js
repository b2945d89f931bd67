// The menu's list of the runs that this browser keeps, with what can be done to each.

import { asBytes } from "./documents.js";
import { download, element, withText } from "./dom.js";
import { isInProgress } from "./shipfall.js";
import { recordingPath } from "./stacks.js";

/** @import { Stacks } from "./stacks.js" */
/** @typedef {{resume: (run: string) => void, watch: (run: string) => void, onDeleted: () => void}} Actions */

/**
 * @param {Stacks} stacks
 * @param {string | undefined} current the run being played, which the menu offers above
 * @param {Actions} actions
 */
export async function listRuns(stacks, current, actions) {
  const others = (await stacks.runs()).filter((run) => run.name !== current);
  const row = (/** @type {typeof others[0]} */ { name, about, paths }) => {
    const description = `${about} Begun ${begun(name)}.`.trim();
    const isLive = isInProgress(stacks.shelf, name);
    const remove = async () => {
      const loss = isLive ? "It is still in progress, and will be lost." : "Its score is kept.";
      if (!confirm(`Delete this run? ${description} ${loss}`)) return;
      await stacks.remove(name);
      actions.onDeleted();
      await listRuns(stacks, current, actions);
    };
    const [hasReplay, morgue] = [paths.includes(recordingPath(name)), `morgue/${name}.txt`];
    const item = document.createElement("li");
    item.append(
      withText("span", description),
      ...button("Continue", isLive, () => actions.resume(name)),
      ...button("Watch", hasReplay, () => actions.watch(name)),
      ...button("Recording ↓", hasReplay, async () =>
        download(`shipfall-${name}.replay`, await stacks.replay(name)),
      ),
      ...button("Morgue ↓", paths.includes(morgue), async () =>
        download(`shipfall-${name}.txt`, asBytes((await stacks.read(morgue)) ?? "")),
      ),
      ...button("Delete", true, remove),
    );
    return item;
  };
  element("runs").replaceChildren(...others.map(row));
  element("no-runs").hidden = others.length > 0;
}

/** @param {string} name which begins with the time in UTC, unless the run came from elsewhere */
function begun(name) {
  const utc = name.replace(/^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d).*/, "$1-$2-$3T$4:$5:$6Z");
  if (utc === name) return "elsewhere";
  return new Date(utc).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/**
 * @param {string} label
 * @param {boolean} isOffered
 * @param {() => void} onclick
 * @returns {HTMLElement[]}
 */
export const button = (label, isOffered, onclick) =>
  isOffered ? [Object.assign(withText("button", label), { onclick })] : [];
