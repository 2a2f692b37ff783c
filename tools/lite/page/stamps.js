// Tells a reader's work from what was published, by the hashes that ../stamps.py writes.

import { joined, stampOn } from "./notebook-json.js";

/** @import { Notebook } from "./formats.d.ts" */

/** @param {string} text */
async function sha256(text) {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Returns one hash of the text of all the cells. An empty cell, as Shift+Enter adds, is left out.
 * @param {Notebook} notebook
 */
export function hashOfSources(notebook) {
  const sources = notebook.cells.map((cell) => joined(cell.source));
  return sha256(sources.filter((text) => text.trim()).join("\0"));
}

/**
 * Returns whether the text of a notebook is other than it was when it was published.
 * @param {Notebook} notebook
 */
export async function holdsWork(notebook) {
  return (await hashOfSources(notebook)) !== stampOn(notebook)?.sources;
}
