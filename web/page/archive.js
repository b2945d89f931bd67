// Files in IndexedDB, which holds far more than `localStorage`, but answers only later.
// A byte is kept as one character.

const FILES = "files";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Archive {
  #database;
  /** @type {Set<string>} As of the last change that this tab made, or `refresh`. */
  paths = new Set();

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#database = database;
  }

  /** @returns {Promise<Archive | undefined>} nothing where the browser blocks it */
  static async open() {
    try {
      const request = indexedDB.open("shipfall", 1);
      request.onupgradeneeded = () => request.result.createObjectStore(FILES);
      const archive = new Archive(await answerTo(request));
      await archive.refresh();
      return archive;
    } catch {
      return undefined;
    }
  }

  #files() {
    return this.#database.transaction(FILES).objectStore(FILES);
  }

  async refresh() {
    this.paths = new Set((await answerTo(this.#files().getAllKeys())).map(String));
  }

  /**
   * @param {string} path
   * @returns {Promise<string | undefined>}
   */
  read(path) {
    return answerTo(this.#files().get(path));
  }

  /**
   * Changes some files, all or none, and resolves once that is on the disk.
   * @param {string[]} paths
   * @param {(path: string, old: string | undefined) => string | undefined} rewrite nothing removes the file
   */
  async change(paths, rewrite) {
    const transaction = this.#database.transaction(FILES, "readwrite", { durability: "strict" });
    const files = transaction.objectStore(FILES);
    for (const path of paths) {
      const old = files.get(path);
      old.onsuccess = () => {
        const contents = rewrite(path, old.result);
        if (contents === undefined) files.delete(path);
        else files.put(contents, path);
      };
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    await this.refresh();
  }
}
