// The game's lines, gauges and controls as elements. Each button carries the key that it stands for.

import { withText } from "./dom.js";

/** @import { Control, Gauge, Key, Line } from "./panel-types.js" */

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function box(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * @param {Key} key
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function keyButton(key, className, ...children) {
  const button = box("button", className, ...children);
  button.dataset.key = JSON.stringify(key);
  return button;
}

/** @param {Line} line */
export const wordsOf = (line) => line.map(([words]) => words).join("");

/**
 * @param {Line} line
 * @param {string} [className]
 */
export function lineOf(line, className = "") {
  const spans = line.map(([words, colour]) => {
    const span = withText("span", words);
    span.style.color = colour;
    return span;
  });
  return box("span", className, ...spans);
}

/** @param {Control} control */
export function controlOf({ label, note, key, is_ready }) {
  const button = keyButton(key, "control", box("span", "label", label));
  if (note) button.append(" ", withText("small", note));
  button.toggleAttribute("disabled", !is_ready);
  return button;
}

/** @param {[Gauge, Key]} entry */
export function gaugeOf([{ topic, left, right, bar }, key]) {
  const button = keyButton(key, "gauge", lineOf(left), " ", lineOf(right?.[0] ?? [], "detail"));
  if (typeof topic === "string") button.dataset.topic = topic;
  if (bar) {
    const [[part, whole], colour] = bar;
    button.style.setProperty("--share", `${(100 * part) / Math.max(whole, 1)}%`);
    button.style.setProperty("--fill", colour);
  }
  return button;
}

/** @type {WeakMap<Element, string>} What each element was made from. */
const sources = new WeakMap();

/**
 * Gives a parent one child for each item, and keeps every child whose item is the same. So a field
 * keeps its focus, a screen reader keeps its place, and a step costs little.
 * @template T
 * @param {Element} parent
 * @param {T[]} items
 * @param {(item: T) => Element} make
 * @param {(item: T) => unknown} [identify]
 */
export function fill(parent, items, make, identify = (item) => item) {
  const wanted = items.map((item) => JSON.stringify(identify(item)));
  for (const child of [...parent.children])
    if (!wanted.includes(sources.get(child) ?? "")) child.remove();
  items.forEach((item, index) => {
    const there = parent.children[index];
    if (there && sources.get(there) === wanted[index]) return;
    const made = make(item);
    sources.set(made, wanted[index]);
    parent.insertBefore(made, there ?? null);
  });
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
}
