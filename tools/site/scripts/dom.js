// Finds and makes elements, with their types.

/** Whether this page was opened from a folder, and not from a server. */
export const isFromFolder = location.protocol === "file:";

/**
 * Return a new element with these properties.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
export function create(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * Return the first match of a selector. Throw if the templates no longer make one.
 * @template {HTMLElement} [Found=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {Found}
 */
export function find(parent, selector) {
  const [first] = findAll(parent, selector);
  if (!first) throw new Error(`The page has no ${selector}.`);
  return /** @type {Found} */ (first);
}

/**
 * Return every match of a selector.
 * @template {HTMLElement} [Found=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function findAll(parent, selector) {
  return /** @type {Found[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * Return the value of an element's `data-` attribute, or "" if it has none.
 * @param {HTMLElement} element
 * @param {string} name
 */
export function dataOf(element, name) {
  return element.dataset[name] ?? "";
}
