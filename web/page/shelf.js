// The game's storage, as src/platform/web/storage.rs calls it.
//
// A run belongs to the tab that opened it last. That tab leaves its mark, and any other finds the
// mark changed before it writes. Unlike a lock, a mark cannot be left held by a tab that is frozen.

/** @import { Documents } from "./documents.js" */

/** @typedef {{name: string, paths: string[], bytes: number}} StoredRun */

const markPath = (/** @type {string} */ run) => `marks/${run}.mark`;
const randomWord = (/** @type {number} */ length) =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) =>
    (byte % 36).toString(36),
  ).join("");

/** @param {Uint8Array} bytes */
function asCharacters(bytes) {
  const MOST_ARGUMENTS = 8192;
  let characters = "";
  for (let at = 0; at < bytes.length; at += MOST_ARGUMENTS) {
    characters += String.fromCharCode(...bytes.subarray(at, at + MOST_ARGUMENTS));
  }
  return characters;
}

export class Shelf {
  #documents;
  #onRefusal;
  /** @type {Map<string, string>} The mark that this tab left on each run. */
  #marks = new Map();

  /**
   * @param {Documents} documents
   * @param {(isFull: boolean) => void} onRefusal called when the browser refuses a write
   */
  constructor(documents, onRefusal) {
    this.#documents = documents;
    this.#onRefusal = onRefusal;
  }

  /** @param {string} path */
  fetch(path) {
    const characters = this.#documents.read(path);
    return characters === undefined
      ? undefined
      : Uint8Array.from(characters, (one) => one.charCodeAt(0));
  }

  /** @param {string} path */
  has(path) {
    return this.#documents.read(path) !== undefined;
  }

  /** @type {(path: string, bytes: Uint8Array) => void} */
  replace(path, bytes) {
    this.#write(() => this.#documents.replace(path, asCharacters(bytes)));
  }

  /** @type {(path: string, bytes: Uint8Array) => void} */
  append(path, bytes) {
    this.#write(() => this.#documents.append(path, asCharacters(bytes)));
  }

  /** @param {string} path */
  remove(path) {
    this.#documents.remove(path);
  }

  /**
   * Every mark has the same length, so a run can be taken over even when storage is full.
   * @param {string} run
   */
  claim(run) {
    const mark = `${new Date().toISOString()} ${randomWord(8)}`;
    this.#marks.delete(run);
    this.#write(() => this.#documents.replace(markPath(run), mark));
    this.#marks.set(run, mark);
  }

  /**
   * Whether this tab may write to a run. One that could not be marked earlier is marked now.
   * @param {string} run
   */
  holds(run) {
    if (!this.#marks.has(run) && this.#documents.read(markPath(run)) === undefined) this.claim(run);
    return this.#marks.get(run) === this.#documents.read(markPath(run));
  }

  /**
   * Whether another tab has opened, or deleted, a run that was this one's.
   * @param {string} run
   */
  hasLost(run) {
    return this.#marks.has(run) && !this.holds(run);
  }

  unusedName() {
    const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
    return `${time}-${randomWord(4)}`;
  }

  runNames() {
    return this.runs().map((run) => run.name);
  }

  /** @returns {StoredRun[]} the last to be opened first */
  runs() {
    /** @type {Map<string, string[]>} */
    const groups = new Map();
    for (const path of this.#documents.paths()) {
      const name = path.match(/\/([^/.]+)\./)?.[1];
      if (name) groups.set(name, [...(groups.get(name) ?? []), path]);
    }
    const opened = (/** @type {StoredRun} */ run) => this.#documents.read(markPath(run.name)) ?? "";
    return Array.from(groups, ([name, paths]) => ({
      name,
      paths,
      bytes: paths.reduce((sum, path) => sum + (this.#documents.read(path)?.length ?? 0), 0),
    }))
      .filter((run) => run.paths.some((path) => path !== markPath(run.name)))
      .sort((a, b) => opened(b).localeCompare(opened(a)));
  }

  /** @param {() => void} change */
  #write(change) {
    try {
      change();
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#onRefusal(isFull);
      throw isFull ? "the browser's storage is full" : "the browser blocks storage";
    }
  }
}
