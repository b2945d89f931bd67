// The mods that have been dropped on the page. Every new game uses them, as it would a mods folder.

import { asBytes, asCharacters } from "./documents.js";
import { Mods } from "./shipfall.js";

/** @import { Archive } from "./archive.js" */
/** @typedef {[path: string, file: File]} Named a file, with its path from whatever was dropped */
/** @typedef {Map<string, Uint8Array>} Files by their paths inside a mod */

const [MOST_FILES, LARGEST_MOD] = [1000, 16 << 20];
export const isRaws = (/** @type {string} */ path) => /\.jsonc?$/i.test(path);
const isHidden = (/** @type {string} */ path) => /(^|\/)(\.|__MACOSX)/.test(path);

export class ModStore {
  #archive;
  /** @type {Map<string, Files>} */
  #mods = new Map();

  /** @param {Archive | undefined} archive without which they last only as long as the page */
  constructor(archive) {
    this.#archive = archive;
  }

  async load() {
    for (const path of this.#archive?.paths ?? []) {
      const [folder, name, ...rest] = path.split("/");
      if (folder !== "mods") continue;
      const bytes = asBytes((await this.#archive?.read(path)) ?? "");
      this.#mods.set(name, (this.#mods.get(name) ?? new Map()).set(rest.join("/"), bytes));
    }
  }

  names() {
    return [...this.#mods.keys()].sort();
  }

  /**
   * @template T
   * @param {(mods: Mods) => T} use
   */
  lend(use, all = this.#mods) {
    const mods = new Mods();
    for (const [name, files] of all)
      for (const [path, bytes] of files) mods.addFile(name, path, bytes);
    try {
      return use(mods);
    } finally {
      mods.free();
    }
  }

  /**
   * Adds a folder, or a raws file with any drawings that came with it. Throws if it does not load.
   * @param {Named[]} dropped
   * @returns {Promise<string>} its name
   */
  async add(dropped) {
    const named = dropped.filter(([path]) => !isHidden(path));
    const size = named.reduce((sum, [, file]) => sum + file.size, 0);
    if (named.length > MOST_FILES || size > LARGEST_MOD)
      throw new Error(
        `a mod may have at most ${MOST_FILES} files, of ${LARGEST_MOD >> 20} MiB in all`,
      );
    const paths = named.map(([path]) => path).sort();
    const folder = paths[0]?.split("/")[0];
    const isFolder = paths.every((path) => path.startsWith(`${folder}/`));
    if (!isFolder && paths.some((path) => path.includes("/")))
      throw new Error("add one mod at a time");
    const name = isFolder ? folder : paths.find(isRaws);
    if (!name) throw new Error("it holds no .json file");
    /** @type {Files} */
    const files = new Map();
    for (const [path, file] of named)
      files.set(
        isFolder ? path.slice(name.length + 1) : path,
        new Uint8Array(await file.arrayBuffer()),
      );
    const refusal = this.lend((mods) => mods.refusal(name), new Map(this.#mods).set(name, files));
    if (refusal) throw new Error(refusal);
    await this.#store(name, files);
    this.#mods.set(name, files);
    return name;
  }

  /** @param {string} name */
  async remove(name) {
    await this.#store(name, new Map());
    this.#mods.delete(name);
  }

  /**
   * @param {string} name
   * @param {Files} files
   */
  async #store(name, files) {
    const prefix = `mods/${name}/`;
    const paths = new Set([...(this.#mods.get(name)?.keys() ?? []), ...files.keys()]);
    await this.#archive?.change(
      Array.from(paths, (path) => prefix + path),
      (path) => {
        const bytes = files.get(path.slice(prefix.length));
        return bytes && asCharacters(bytes);
      },
    );
  }
}

/**
 * Every file that was dropped, in folders too. It stops early at more than a mod may have.
 * @param {DataTransfer} transfer
 * @returns {Promise<Named[]>}
 */
export async function droppedFiles(transfer) {
  const waiting = Array.from(transfer.items, (item) => item.webkitGetAsEntry());
  // A file that was never on a disk has no entry.
  if (!waiting.some((entry) => entry?.isDirectory))
    return Array.from(transfer.files, (file) => [file.name, file]);
  /** @type {Named[]} */
  const found = [];
  for (const entry of waiting) {
    if (!entry || isHidden(entry.name)) continue;
    if (found.length > MOST_FILES) break;
    if (entry.isFile) {
      const read = /** @type {FileSystemFileEntry} */ (entry);
      found.push([entry.fullPath.slice(1), await new Promise((...ends) => read.file(...ends))]);
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    // A folder gives its entries a hundred or so at a time.
    for (let more = [entry]; more.length > 0; waiting.push(...more))
      more = await new Promise((...ends) => reader.readEntries(...ends));
  }
  return found;
}
