// What the practice page and lesson 12 share: a menu whose pick is loaded into the page.

import { startBoxes } from "./boxes.js";
import { find, findAll } from "./dom.js";
import { loadViews, NOT_LOADED, showView } from "./views.js";

/**
 * Show a picker's controls, and return a function that loads and shows one of its views.
 * @param {HTMLElement} root
 */
export function startPicker(root) {
  const holder = find(root, ".picked");
  let latest = "";
  for (const row of findAll(root, ".controls")) row.hidden = false;
  return async (/** @type {string} */ name) => {
    latest = name;
    const [html] = (await loadViews(`${root.id}/${name}`)) ?? [NOT_LOADED];
    if (name !== latest) return; // The reader has moved on while it loaded.
    showView(holder, html);
    startBoxes(holder);
  };
}

/** Take the # from the address, so that a reload shows the stored pick and not the linked one. */
export function dropHash() {
  history.replaceState(null, "", location.href.split("#")[0]);
}
