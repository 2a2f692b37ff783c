// Decides whether a sheet may run without being asked. Anyone can tag a cell of a file that they
// hand in, and its Python would reach all that this browser stores for the site.

import { runsAtStart } from "./cell-roles.js";
import { joined } from "./notebook-json.js";

/** @import { Cell } from "./formats.d.ts" */

// Once a sheet's first cell has run, homework/lines.py keeps every such line from Python.
const NOT_PYTHON = /^ *((my_name|answer_[a-f]) *=[^;\p{Cc}\p{Zl}\p{Zp}]*)?$/iu;

/** @param {Cell[]} cells */
const startSources = (cells) =>
  cells.filter((cell) => cell.cell_type === "code" && runsAtStart(cell.metadata))
    .map((cell) => joined(cell.source));

/**
 * Returns whether the cells that run at the start hold no Python but what the site published.
 * @type {(cells: Cell[], publishedCells: Cell[]) => boolean}
 */
export function mayRunUnasked(cells, publishedCells) {
  const [own, published] = [startSources(cells), startSources(publishedCells)];
  /** @param {string} source */
  const isSafe = (source) =>
    published.includes(source) || source.split("\n").every((line) => NOT_PYTHON.test(line));
  return own.length > 0 && own[0] === published[0] && own.every(isSafe);
}
