// Loads the pieces of HTML that the build drew ahead of time: widgets' views, problems and games.

import { create } from "./dom.js";
import { markWideParts } from "./overflow.js";

export const NOT_LOADED =
  "<p>This did not load. Check your connection, or that the book has its whole folder.</p>";

/** @type {Map<string, string[]>} */
const loaded = new Map();

// A page in a folder cannot fetch a file, so each file of views is a script that calls this.
Object.assign(globalThis, {
  hazardViews: (/** @type {[string, string[]]} */ [key, views]) => loaded.set(key, views),
});

/**
 * Return the views in one file, or nothing if it did not load.
 * @param {string} key
 */
export async function loadViews(key) {
  if (!loaded.has(key)) {
    await new Promise((done) => {
      document.head.append(
        create("script", { src: `views/${key}.js`, onload: done, onerror: done }),
      );
    });
  }
  return loaded.get(key);
}

/**
 * @param {HTMLElement} holder
 * @param {string} html
 */
export function showView(holder, html) {
  holder.innerHTML = html;
  markWideParts(holder);
}
