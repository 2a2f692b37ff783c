// A save takes a moment, and a tab may close first. So each change to a notebook's text is written
// at once to local storage, as a draft. The draft is removed when a save has caught up with it.

import { localStore } from "./local-storage.js";
import { textsOf } from "./notebook-json.js";
import { tab } from "./tab-lock.js";

/** @import { Cell, Notebook } from "./formats.d.ts" */
/** @import { Context } from "./jupyter.d.ts" */

/** The types and texts of the cells that are on the screen. */
let openTexts = "";

/** @param {string} path */
const draftKey = (path) => `draft:${path}`;

/** @type {(path: string) => Cell[] | null} */
const draftOf = (path) => localStore.get(draftKey(path));

/** @param {string} path */
export const removeDraft = (path) => localStore.remove(draftKey(path));

/** @type {(path: string, newPath: string) => void} */
export function moveDraft(path, newPath) {
  const draft = draftOf(path);
  if (draft) localStore.set(draftKey(newPath), draft);
  removeDraft(path);
}

/**
 * Writes a draft whenever the text of an open notebook changes.
 * @param {Context} context
 */
export function keepDrafts(context) {
  const draft = () =>
    context.model.sharedModel.cells.map((cell) => {
      const { id, cell_type, source } = cell;
      return { id, cell_type, source, metadata: cell.getMetadata() };
    });
  openTexts = textsOf(draft());
  context.model.contentChanged.connect(() => {
    const [cells, before] = [draft(), openTexts];
    openTexts = textsOf(cells);
    if (tab.mayWrite && openTexts !== before) localStore.set(draftKey(context.path), cells);
  });
}

/**
 * Removes the open notebook's draft, unless its text has changed since these cells were saved.
 * @type {(path: string, saved: Cell[]) => void}
 */
export function removeDraftIfSaved(path, saved) {
  if (tab.mayWrite && textsOf(saved) === openTexts) removeDraft(path);
}

/**
 * Gives a saved notebook the cells of its draft, if it has one, and keeps their saved outputs.
 * @param {Notebook} notebook
 * @param {string} path
 */
export function applyDraft(notebook, path) {
  const saved = new Map((notebook.cells ?? []).map((cell) => [cell.id, cell]));
  /** @param {Cell} cell */
  const whole = (cell) => {
    if (cell.cell_type !== "code") return { attachments: saved.get(cell.id)?.attachments, ...cell };
    const { outputs = [], execution_count = null } = saved.get(cell.id) ?? {};
    return { ...cell, outputs, execution_count };
  };
  notebook.cells = draftOf(path)?.map(whole) ?? notebook.cells;
}
