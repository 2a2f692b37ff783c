// Tells a reader's work from what was published, by the hashes that ../stamps.py writes.

import { joined, stampOn } from "./notebook-json.js";

/** @import { Cell, CellHashes, Notebook } from "./formats.d.ts" */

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

/** @param {Cell} cell */
export const hashOfCell = async (cell) => (await sha256(joined(cell.source))).slice(0, 12);

/**
 * Returns the hash of each cell's text, under the cell's id, or under that hash if it has no id.
 * @type {(notebook: Notebook) => Promise<CellHashes>}
 */
export async function hashesOfCells({ cells }) {
  const hashes = await Promise.all(cells.map(hashOfCell));
  return Object.fromEntries(cells.map(({ id }, at) => [id ?? hashes[at], hashes[at]]));
}

/**
 * Returns whether the text of a notebook is other than it was when it was published.
 * @param {Notebook} notebook
 */
export async function holdsWork(notebook) {
  return (await hashOfSources(notebook)) !== stampOn(notebook)?.sources;
}
