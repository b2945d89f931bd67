// The game's storage, as src/platform/web/storage.rs calls it.
//
// A run belongs to the tab that opened it last. That tab leaves its mark, and any other finds the
// mark changed before it writes. Unlike a lock, a mark cannot be left held by a tab that is frozen.

import { asBytes, asCharacters } from "./documents.js";

/** @import { Documents } from "./documents.js" */

/** @typedef {{name: string, paths: string[]}} StoredRun */

const markPath = (/** @type {string} */ run) => `marks/${run}.mark`;
const randomWord = (/** @type {number} */ length) =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) =>
    (byte % 36).toString(36),
  ).join("");

export class Shelf {
  #documents;
  #onRefusal;
  /** @type {Map<string, string>} The mark that this tab left on each run. */
  #marks = new Map();
  /** How many writes the browser has refused. */
  refusals = 0;
  /** @type {(run: string) => boolean} Whether a run can be watched, in whichever store it is. */
  hasReplay = () => false;
  /** @type {(run: string) => void} Opens it, once it has been fetched. */
  summonReplay = () => {};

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
    return characters === undefined ? undefined : asBytes(characters);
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

  /** @param {string} run */
  isOurs(run) {
    return this.#marks.has(run) && this.holds(run);
  }

  /** @param {string} path of something that only the page uses */
  note(path) {
    return this.#documents.read(path);
  }

  /** @type {(path: string, words: string) => void} */
  keepNote(path, words) {
    try {
      this.#documents.replace(path, words);
    } catch {
      // It is not worth troubling the player for.
    }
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
    return Array.from(groups, ([name, paths]) => ({ name, paths }))
      .filter((run) => run.paths.some((path) => path !== markPath(run.name)))
      .sort((a, b) => opened(b).localeCompare(opened(a)));
  }

  /** @param {() => void} change */
  #write(change) {
    try {
      change();
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.refusals++;
      this.#onRefusal(isFull);
      throw isFull ? "the browser's storage is full" : "the browser blocks storage";
    }
  }
}
