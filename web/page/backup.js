// One file that holds all that the browser keeps. Restoring it adds to what is here, and loses nothing.

import { recordingPath, runOf } from "./stacks.js";

/** @import { Stacks } from "./stacks.js" */

const FORMAT = 1;
export const LARGEST_BACKUP = 256 << 20;
/** Lines are only ever added to these. */
const LISTS = ["scores.jsonl", "logbook.jsonl", "hints.txt"];
const SETTINGS = "settings.toml";
const PATH =
  /^((saves|recordings|morgue|about)\/[\p{L}\p{N}_-]{1,100}\.[\w.]+|mods\/[^/]+\/.+|\w+\.[\w.]+)$/u;

/** @param {Blob} file */
export const isBackup = async (file) =>
  (await file.slice(0, 64).text()).includes('"shipfall_backup"');

/** @param {Stacks} stacks */
export function makeBackup(stacks) {
  return stacks.inTurn(async () => {
    await stacks.archive?.refresh();
    const paths = stacks.paths().filter((path) => PATH.test(path));
    const entries = await Promise.all(paths.map(async (path) => [path, await stacks.read(path)]));
    return JSON.stringify({ shipfall_backup: FORMAT, files: Object.fromEntries(entries) });
  });
}

/**
 * @param {string} text
 * @returns {Map<string, string>}
 */
function parse(text) {
  const { shipfall_backup: format, files } = JSON.parse(text);
  if (format > FORMAT) throw new Error("it is from a newer Shipfall");
  const entries = Object.entries(files);
  const wrong = entries.find(([path, bytes]) => !PATH.test(path) || typeof bytes !== "string");
  if (wrong) throw new Error(`it is damaged at ${wrong[0]}`);
  return new Map(entries);
}

/**
 * @param {Stacks} stacks
 * @param {string} text
 * @returns {Promise<string>} what to tell the player
 */
export function restoreBackup(stacks, text) {
  return stacks.inTurn(async () => {
    const files = parse(text);
    await stacks.archive?.refresh();
    const runs = new Set([...files.keys()].flatMap((path) => runOf(path) ?? []));
    let added = 0;
    for (const run of runs) if (await restoreRun(stacks, run, files)) added++;
    const here = stacks.paths();
    const hasMod = (/** @type {string} */ path) =>
      here.some((own) => own.startsWith(path.split("/", 2).join("/").concat("/")));
    const mods = [...files.keys()].filter((path) => path.startsWith("mods/") && !hasMod(path));
    await stacks.archive?.change(mods, (path) => files.get(path));
    for (const [path, contents] of files)
      if (!path.includes("/")) restoreFile(stacks, path, contents);
    return `Restored: scores, settings, and ${added} of ${runs.size} runs.${added < runs.size ? " The others were here already." : ""}`;
  });
}

/**
 * A run that is here already gives way only to the same run, further on.
 * @param {Stacks} stacks
 * @param {string} run
 * @param {Map<string, string>} files
 */
async function restoreRun(stacks, run, files) {
  const [ours, theirs] = [
    await stacks.read(recordingPath(run)),
    files.get(recordingPath(run)) ?? "",
  ];
  const isHere = ours !== undefined || stacks.documents.read(`saves/${run}.save`) !== undefined;
  const commands = (/** @type {string} */ recording) => recording.replace(/^#.*\n/gm, "");
  const isFurther =
    ours && commands(theirs) !== commands(ours) && commands(theirs).startsWith(commands(ours));
  if (isHere && !isFurther) return false;

  const paths = [...files.keys()].filter((path) => runOf(path) === run).sort();
  const isLive = files.has(`saves/${run}.save`);
  const isLarge = (/** @type {string} */ path) =>
    stacks.archive && (!isLive || path.endsWith(".film"));
  await stacks.archive?.change(paths.filter(isLarge), (path) => files.get(path));
  // Any tab that has the run open now finds that it has lost it.
  stacks.shelf.claim(run);
  for (const path of paths)
    if (!isLarge(path)) stacks.documents.replace(path, files.get(path) ?? "");
  for (const path of stacks.documents.paths())
    if (runOf(path) === run && !/^marks\/|\.kept/.test(path) && (isLarge(path) || !files.has(path)))
      stacks.documents.remove(path);
  return true;
}

/**
 * @param {Stacks} stacks
 * @param {string} path
 * @param {string} theirs
 */
function restoreFile({ documents }, path, theirs) {
  const ours = documents.read(path);
  if (ours === undefined) documents.replace(path, theirs);
  else if (LISTS.includes(path)) {
    const known = new Set(ours.split("\n"));
    const news = theirs.split("\n").filter((line) => line && !known.has(line));
    documents.replace(path, [ours, ...news].join("\n"));
  } else if (path === SETTINGS && ours !== theirs) {
    documents.replace(`${path}.kept${Date.now()}`, ours);
    documents.replace(path, theirs);
  }
}
