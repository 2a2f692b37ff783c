// Merges a student's cells into a corrected notebook. It is a three-way merge of whole cells, whose
// base is the hash of each cell as the student first got it. It needs no browser.

import { isLocked, isToFillIn, isWrittenAnswer } from "./cell-roles.js";
import { joined } from "./notebook-json.js";
import { hashesOfCells, hashOfCell } from "./stamps.js";

/** @import { Cell, CellHashes, Notebook } from "./formats.d.ts" */

/**
 * @typedef {object} Entry A cell of the student's copy.
 * @property {Cell} cell
 * @property {string} hash The hash of its text now.
 * @property {string} [base] The hash of its text as published. A cell that was added has none.
 * @property {Cell} [match] The cell that stands for it in the corrected notebook.
 */

const UNKNOWN = "unknown";
const ID_FROM_JUPYTER = /^[\da-f]{8}(-[\da-f]+){4}$/;

/** @param {Entry} entry */
const isWork = ({ cell, hash, base }) => hash !== base && Boolean(joined(cell.source).trim());

/**
 * Returns the likeliest base for a copy that has none. Prose and locked cells are taken to be the
 * teacher's, and cells to fill in to be the student's. Any other cell that differs is a conflict.
 * @type {(stored: Notebook, published: Notebook) => Promise<CellHashes>}
 */
async function guessBase(stored, published) {
  const [own, latest] = await Promise.all([hashesOfCells(stored), hashesOfCells(published)]);
  const toFillIn = published.cells.filter(({ metadata }) => isToFillIn(metadata));
  /** @type {CellHashes} */
  const base = {};
  for (const { id, cell_type, metadata } of stored.cells) {
    if (ID_FROM_JUPYTER.test(id) && !(id in latest)) continue; // The student may have added it.
    const isProse = cell_type === "markdown" && !isWrittenAnswer(metadata);
    if (isProse || isLocked(metadata) || Object.values(latest).includes(own[id])) {
      base[id] = own[id];
    } else base[id] = toFillIn.some((cell) => cell.id === id) ? latest[id] : UNKNOWN;
  }
  return base;
}

/**
 * Returns the student's cells, each with its match in the corrected notebook if it has one.
 * @type {(stored: Notebook, base: CellHashes, published: Notebook) => Promise<Entry[]>}
 */
async function matchCells(stored, base, published) {
  const latest = await hashesOfCells(published);
  const everPublished = new Set([...Object.values(base), ...Object.values(latest)]);
  /** @type {Entry[]} */
  const entries = await Promise.all(stored.cells.map(async (cell) => {
    const hash = await hashOfCell(cell);
    return { cell, hash, base: base[cell.id] ?? (everPublished.has(hash) ? hash : undefined) };
  }));

  // Text goes before id, since a week that is set afresh may give its old cells other ids.
  /** @type {((entry: Entry, id: string) => boolean)[]} */
  const rules = [
    ({ cell, base }, id) => cell.id === id && base === latest[id],
    ({ base }, id) => base === latest[id],
    ({ cell }, id) => cell.id === id,
  ];
  const unmatched = new Set(published.cells);
  for (const rule of rules) {
    for (const entry of entries) {
      entry.match ??= [...unmatched].find(({ id }) => rule(entry, id));
      if (entry.match) unmatched.delete(entry.match);
    }
  }
  return entries;
}

/**
 * Returns a string that differs between two sheets that would give one name different questions.
 * @param {Cell[]} cells
 */
function questionsKey(cells) {
  const setUp = cells.map((cell) => joined(cell.source)).filter((text) =>
    /POOL|_sheet\(/.test(text)
  );
  return [...new Set(setUp.join().match(/"hash": "\w+"|label=".*"|edition=\d/g))].sort().join();
}

/**
 * Returns a student's cell in the place of the teacher's: with its id, its tags and its locks.
 * @type {(own: Cell, match: Cell) => Cell}
 */
function inPlaceOf(own, match) {
  const { trusted } = own.metadata;
  return { ...own, id: match.id, metadata: { ...match.metadata, ...(trusted && { trusted }) } };
}

/** @type {(cell: Cell) => Cell} */
const withoutOutputs = (cell) =>
  cell.outputs ? { ...cell, outputs: [], execution_count: null } : cell;

/**
 * Returns the corrected notebook, with each cell that the student changed or added kept in it.
 * Where both changed one cell, the student's follows the teacher's, and `hasConflict` is true.
 * `corrected` lists the ids of the cells whose text is new to the student.
 * @param {Notebook} stored The student's copy.
 * @param {CellHashes | undefined} knownBase
 * @param {Notebook} published
 */
export async function merge(stored, knownBase, published) {
  const base = knownBase ?? (await guessBase(stored, published));
  const latest = await hashesOfCells(published);
  // Each published cell heads a group, which the student's own cells that came after it join.
  const groups = new Map(published.cells.map((cell) => [cell, [cell]]));
  const corrected = new Set(published.cells.map(({ id }) => id));
  /** @type {Cell[]} */
  const atTheTop = [];
  let [group, hasConflict] = [atTheTop, false];

  for (const [index, entry] of (await matchCells(stored, base, published)).entries()) {
    const { cell, hash, match } = entry;
    if (match) group = groups.get(match) ?? group;
    if (match && [entry.base, hash].includes(latest[match.id])) {
      corrected.delete(match.id);
      const isUntouchedCode = hash === latest[match.id] && cell.outputs && match.outputs;
      if (isUntouchedCode || (isWork(entry) && hash !== latest[match.id])) {
        group[0] = inPlaceOf(cell, match);
      }
    } else if (isWork(entry) && !entry.base && !match) {
      group.push(cell);
    } else if (isWork(entry)) {
      hasConflict = true;
      const metadata = { ...cell.metadata, deletable: true };
      group.push({ ...cell, id: `mine-${index}-${hash}`, metadata });
    }
  }

  const cells = [atTheTop, ...groups.values()].flat();
  const hasNewQuestions = questionsKey(cells) !== questionsKey(stored.cells);
  const notebook = {
    ...published,
    // The outputs would show the old questions, and the marker would go by them.
    cells: hasNewQuestions ? cells.map(withoutOutputs) : cells,
    metadata: { ...stored.metadata, ...published.metadata },
  };
  return { notebook, corrected: [...corrected], hasConflict, hasNewQuestions };
}
