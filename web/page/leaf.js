// Lays out one of the game's pages as HTML, over the map or in place of the buttons.

import { withText } from "./dom.js";
import { box, controlOf, fill, keyButton, lineOf, wordsOf } from "./widgets.js";

/** @import { Form, Key, Line, Row, Shown } from "./panel-types.js" */

export class Leaf {
  #root;
  #title = box("h2", "title");
  #rows = box("div", "rows");
  #controls = box("div", "controls");
  #depth = 0;
  /** @type {number[]} How far the page at each depth was scrolled, for coming back to it. */
  #scrolls = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#title.id = `${root.id}-title`;
    root.setAttribute("aria-labelledby", this.#title.id);
    root.append(this.#title, this.#rows, this.#controls);
  }

  /**
   * @param {Shown | undefined} shown
   * @param {number} depth how many pages are open
   */
  show(shown, depth) {
    if (!this.#root.hidden) this.#scrolls[this.#depth] = this.#rows.scrollTop;
    const isRenamed = shown && wordsOf(shown.title) !== this.#title.textContent;
    const isNew = this.#root.hidden || depth !== this.#depth || isRenamed;
    const isReturn = depth < this.#depth;
    this.#depth = depth;
    this.#root.hidden = !shown;
    if (!shown) return;
    fill(this.#title, [shown.title], (line) => lineOf(line));
    const identify = (/** @type {[Row, Key | null]} */ entry) =>
      formOf(entry[0]) ? { form: formOf(entry[0])?.focus } : entry;
    fill(this.#rows, shown.rows, rowOf, identify);
    fill(this.#controls, shown.controls, controlOf);
    shown.rows.forEach(([row], index) => {
      const [element, form] = [this.#rows.children[index], formOf(row)];
      element.classList.toggle("chosen", index === shown.chosen);
      if (form) updateField(element, form);
    });
    if (isNew) {
      const start = shown.starts_at_end ? this.#rows.scrollHeight : 0;
      this.#rows.scrollTop = isReturn ? (this.#scrolls[depth] ?? 0) : start;
      this.#root.focus({ preventScroll: true });
    }
    if (shown.chosen !== null) this.#reveal(shown.chosen, shown.rows);
  }

  /**
   * Brings a row into sight, with whatever has opened out under it.
   * @param {number} chosen
   * @param {Shown["rows"]} rows
   */
  #reveal(chosen, rows) {
    const next = rows.findIndex(([, key], index) => index > chosen && key !== null);
    for (const index of [(next < 0 ? rows.length : next) - 1, chosen])
      this.#rows.children[index]?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Row} row */
const formOf = (row) => (row !== "blank" && "form" in row ? row.form : undefined);

/** The console marks the row that the arrows act on, which means nothing to a finger. */
const labelOf = (/** @type {Line} */ line) => wordsOf(line).replace("›", "").trim();

/** @param {[Row, Key | null]} entry */
function rowOf([row, key]) {
  /** @type {(line: Line, figure?: Line) => HTMLElement} */
  const choice = (line, figure = []) =>
    keyButton(key ?? "", "choice", lineOf(line, "name"), " ", lineOf(figure, "figure"));
  if (row === "blank") return box("div", "blank");
  if ("heading" in row) return withText("h3", row.heading);
  if ("text" in row) return textOf(row.text);
  if ("aside" in row) return box("p", "aside", row.aside);
  if ("columns" in row) return box("div", "", ...row.columns.flat().map(textOf));
  if ("choice" in row) return choice(row.choice[1]);
  if ("priced" in row) return choice(row.priced[1], row.priced[2]);
  if ("entry" in row) return choice(...row.entry);
  if ("form" in row) return fieldOf(row.form);
  if ("fact" in row)
    return box("p", "fact", box("span", "label", row.fact.label), " ", row.fact.value);
  const [label, tabs] = row.tabs;
  const buttons = tabs.map((tab) => {
    const button = keyButton(tab.key, "tab", tab.name);
    button.ariaPressed = String(tab.is_chosen);
    return button;
  });
  return box("div", "tabs", box("span", "label", labelOf(label)), ...buttons);
}

/**
 * Words that stand for a key become a button.
 * @param {Line} line
 */
function textOf(line) {
  const paragraph = box("p", "");
  /** @type {HTMLElement | undefined} */
  let button;
  for (const span of line) {
    const [words, , key] = span;
    if (labelOf([span]) === "" && words.includes("›")) continue;
    if (key === undefined) button = undefined;
    else if (button?.dataset.key !== JSON.stringify(key)) {
      button = keyButton(key, "tab");
      paragraph.append(button);
    }
    (button ?? paragraph).append(lineOf([span]));
  }
  return paragraph;
}

/** @param {Form} form */
function fieldOf(form) {
  const field = document.createElement("input");
  Object.assign(field, { autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
  field.setAttribute("autocapitalize", "off");
  if (form.focus) field.dataset.focus = JSON.stringify(form.focus);
  return box("label", "form", box("span", "label", labelOf(form.label)), field, box("small", ""));
}

/**
 * @param {Element} row
 * @param {Form} form
 */
function updateField(row, { text, remark }) {
  const [field, note] = [row.querySelector("input"), row.querySelector("small")];
  if (!field || !note) return;
  field.dataset.text = text;
  // Setting it to what it already is would end a word that a phone's keyboard is composing.
  if (field.value !== text) field.value = text;
  fill(note, [remark], (line) => lineOf(line));
}
