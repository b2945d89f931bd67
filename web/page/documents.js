// Files in `localStorage`, the one store that a page can write to before its next key arrives.
// A byte is kept as one character.

/** @typedef {Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">} Store */

const PREFIX = "shipfall:";
/** What is appended goes in pieces of about this length, so that a key never rewrites a whole recording. */
const PIECE = 4096;

/** @type {(path: string, piece: number) => string} */
const keyOf = (path, piece) => PREFIX + path + (piece > 0 ? `#${piece}` : "");

/** @param {Uint8Array} bytes */
export function asCharacters(bytes) {
  const MOST_ARGUMENTS = 8192;
  let characters = "";
  for (let at = 0; at < bytes.length; at += MOST_ARGUMENTS) {
    characters += String.fromCharCode(...bytes.subarray(at, at + MOST_ARGUMENTS));
  }
  return characters;
}

/** @param {string} characters */
export function asBytes(characters) {
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

export class Documents {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  paths() {
    const keys = Array.from(
      { length: this.#store.length },
      (_, index) => this.#store.key(index) ?? "",
    );
    return keys
      .filter((key) => key.startsWith(PREFIX) && !key.includes("#"))
      .map((key) => key.slice(PREFIX.length));
  }

  /** @param {string} path */
  read(path) {
    const pieces = this.#pieces(path);
    return pieces.length > 0 ? pieces.join("") : undefined;
  }

  /**
   * All or nothing, since only the first step can fail.
   * @param {string} path
   * @param {string} contents
   */
  replace(path, contents) {
    this.#store.setItem(keyOf(path, 0), contents);
    this.#removeFrom(path, 1);
  }

  /**
   * @param {string} path
   * @param {string} more
   */
  append(path, more) {
    const pieces = this.#pieces(path);
    const open = (pieces.at(-1)?.length ?? PIECE) < PIECE ? pieces.pop() : "";
    this.#store.setItem(keyOf(path, pieces.length), open + more);
  }

  /** @param {string} path */
  remove(path) {
    this.#removeFrom(path, 0);
  }

  /** @param {string} path */
  #pieces(path) {
    const pieces = [];
    for (;;) {
      const piece = this.#store.getItem(keyOf(path, pieces.length));
      if (piece === null) return pieces;
      pieces.push(piece);
    }
  }

  /**
   * @param {string} path
   * @param {number} first
   */
  #removeFrom(path, first) {
    for (let piece = this.#pieces(path).length - 1; piece >= first; piece--) {
      this.#store.removeItem(keyOf(path, piece));
    }
  }
}

/** @returns {Store | undefined} nothing where the browser blocks storage */
export function lastingStore() {
  try {
    localStorage.getItem(PREFIX);
    return localStorage;
  } catch {
    return undefined;
  }
}

/** @returns {Store} one that lasts as long as the page */
export function passingStore() {
  /** @type {Map<string, string>} */
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}
