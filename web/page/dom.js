// Finding and making the page's elements. Words only ever go in as text, never as markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typedElement(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
export const element = (id) => typedElement(id, HTMLElement);

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {string} words
 */
export function withText(tag, words) {
  return Object.assign(document.createElement(tag), { textContent: words });
}

/**
 * @param {string} name
 * @param {Uint8Array | string} contents
 */
export function download(name, contents) {
  const blob = new Blob([contents.slice()], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
