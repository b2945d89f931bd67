// All that the browser keeps, across its two stores.
//
// The game writes only to `localStorage`, so that a closed tab loses no turn. What is large is then
// moved to the archive: a film as it grows, and all of a run once it has ended. Nothing is removed
// from the one store until it is safe in the other.

import { asBytes, asCharacters } from "./documents.js";
import { isInProgress, summary } from "./shipfall.js";

/** @import { Archive } from "./archive.js" */
/** @import { Documents } from "./documents.js" */
/** @import { Shelf } from "./shelf.js" */

/** A film is moved once this much of it is waiting. */
const MOST_WAITING = 32_000;

/** @param {string} path */
export const runOf = (path) => path.match(/^(?!mods\/)\w+\/([^/.]+)\./)?.[1];
/** @param {string} run */
export const recordingPath = (run) => `recordings/${run}.replay`;
/** @param {string} run */
const filmPath = (run) => `recordings/${run}.film`;
/** Who played a run that has ended and how it went, so that listing it need not read it. */
const aboutPath = (/** @type {string} */ run) => `about/${run}.txt`;
const isFilm = (/** @type {string} */ path) => path.endsWith(".film");

export class Stacks {
  #work = Promise.resolve();

  /**
   * @param {Shelf} shelf
   * @param {Documents} documents
   * @param {Archive | undefined} archive
   */
  constructor(shelf, documents, archive) {
    this.shelf = shelf;
    this.documents = documents;
    this.archive = archive;
  }

  /**
   * One thing is done at a time, so that nothing is read while it is half way between the stores.
   * @template T
   * @param {() => Promise<T>} task
   */
  inTurn(task) {
    const result = this.#work.then(task);
    this.#work = result.then(
      () => {},
      () => {},
    );
    return result;
  }

  paths() {
    return [...new Set([...this.documents.paths(), ...(this.archive?.paths ?? [])])];
  }

  /** @param {string} path */
  async read(path) {
    const [early, late] = [await this.archive?.read(path), this.documents.read(path)];
    return isFilm(path) && early && late ? early + late : (late ?? early);
  }

  /** @param {string} run */
  hasReplay(run) {
    return (
      this.shelf.has(recordingPath(run)) || Boolean(this.archive?.paths.has(recordingPath(run)))
    );
  }

  /**
   * A run's recording with its film, as one file.
   * @param {string} run
   * @param {string} [recording] newer than what is stored
   */
  replay(run, recording) {
    return this.inTurn(async () => {
      const commands = recording
        ? fromText(recording)
        : ((await this.read(recordingPath(run))) ?? "");
      const film = (await this.read(filmPath(run))) ?? "";
      return asBytes(commands.slice(0, commands.lastIndexOf("\n") + 1) + film);
    });
  }

  /** @returns {Promise<{name: string, about: string, paths: string[]}[]>} the newest first */
  runs() {
    return this.inTurn(async () => {
      await this.archive?.refresh();
      const paths = this.paths().filter((path) => !path.startsWith("marks/"));
      const names = [...new Set(paths.flatMap((path) => runOf(path) ?? []))].sort().reverse();
      const describe = async (/** @type {string} */ name) => ({
        name,
        about: this.#about(name) || toText((await this.archive?.read(aboutPath(name))) ?? ""),
        paths: paths.filter((path) => runOf(path) === name),
      });
      return Promise.all(names.map(describe));
    });
  }

  /** @param {string} run */
  #about(run) {
    const file = this.shelf.fetch(recordingPath(run)) ?? this.shelf.fetch(`saves/${run}.save`);
    return file ? summary(file).join(" ") : "";
  }

  /** @param {string} run */
  remove(run) {
    return this.inTurn(async () => {
      const paths = this.paths().filter((path) => runOf(path) === run);
      for (const path of paths) this.documents.remove(path);
      await this.archive?.change(paths, () => undefined);
    });
  }

  /** Whatever cannot be moved stays where it is, and is tried again next time. */
  sweep() {
    const { archive } = this;
    if (!archive) return Promise.resolve();
    const moveAll = async () => {
      for (const { name, paths } of this.shelf.runs()) {
        const waiting = this.documents.read(filmPath(name))?.length ?? 0;
        if (!isInProgress(this.shelf, name)) await this.#moveRun(archive, name, paths);
        else if (waiting > MOST_WAITING && this.shelf.isOurs(name))
          await this.#move(archive, [filmPath(name)]);
      }
    };
    return this.inTurn(moveAll).catch(() => {});
  }

  /**
   * @param {Archive} archive
   * @param {string} run
   * @param {string[]} paths
   */
  async #moveRun(archive, run, paths) {
    const about = fromText(this.#about(run));
    await archive.change([aboutPath(run)], (_, old) => about || old);
    const files = paths.filter((path) => !path.startsWith("marks/"));
    // A run that was abandoned, and brought back from a save, ends a second time.
    for (const path of files.filter((one) => !isFilm(one))) {
      const old = await archive.read(path);
      if (old !== undefined && old !== this.documents.read(path))
        await archive.change([`${path}.kept${Date.now()}`], () => old);
    }
    const isStillOver = () => !isInProgress(this.shelf, run);
    await this.#move(archive, files, isStillOver);
    if (isStillOver()) this.documents.remove(`marks/${run}.mark`);
  }

  /**
   * @param {Archive} archive
   * @param {string[]} paths
   * @param {() => boolean} mayRemove
   */
  async #move(archive, paths, mayRemove = () => true) {
    const moved = new Map(paths.map((path) => [path, this.documents.read(path)]));
    await archive.change(paths, (path, old) =>
      isFilm(path) ? (old ?? "") + (moved.get(path) ?? "") : (moved.get(path) ?? old),
    );
    if (!mayRemove()) return;
    for (const [path, contents] of moved) {
      const now = this.documents.read(path);
      if (now === contents) this.documents.remove(path);
      else if (contents && isFilm(path) && now?.startsWith(contents))
        this.documents.replace(path, now.slice(contents.length));
    }
  }
}

/** @param {string} text */
const fromText = (text) => asCharacters(new TextEncoder().encode(text));
/** @param {string} characters */
const toText = (characters) => new TextDecoder().decode(asBytes(characters));
