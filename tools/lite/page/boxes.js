// The cells of a homework sheet that a student types in, which the site draws as a form's boxes.

import { isLocked, isToFillIn, isWrittenAnswer, runsAtStart } from "./cell-roles.js";

/** @import { CellWidget, NotebookWidget, Panel } from "./jupyter.d.ts" */

const PLACEHOLDER = /(?<== )\.\.\.$|^\*Write your answer here\.\*$/;

/**
 * Returns whether a cell is one of a sheet's boxes: for the name, an answer or the reasoning.
 * @param {CellWidget} cell
 */
export function isBox({ model: { metadata } }) {
  return isWrittenAnswer(metadata) || (runsAtStart(metadata) && isToFillIn(metadata));
}

/**
 * Returns whether a cell is a sheet's own code, such as that which shows a question.
 * @param {CellWidget} cell
 */
export const isOutputOnly = ({ model: { metadata } }) =>
  runsAtStart(metadata) && isLocked(metadata);

/**
 * Gives a sheet's boxes, and the cells that show its questions, their classes in course.css.
 * @param {Panel} panel
 */
export function styleSheetCells({ content, context }) {
  const mark = () => {
    for (const cell of content.widgets) {
      cell.node.classList.toggle("course-box", isBox(cell));
      cell.node.classList.toggle("course-output-only", isOutputOnly(cell));
    }
  };
  context.model.cells.changed.connect(mark);
  mark();
}

/**
 * Selects a box's placeholder, if it still ends in one, so that typing replaces it.
 * @param {CellWidget} cell
 */
export function selectPlaceholder({ editor, model }) {
  const { source } = model.sharedModel;
  const start = source.match(PLACEHOLDER)?.index;
  if (start === undefined || !editor) return;
  editor.setSelection({
    start: editor.getPositionAt(start),
    end: editor.getPositionAt(source.length),
  });
}

/**
 * Opens a box for typing, with the cursor at its end.
 * @type {(notebook: NotebookWidget, cell: CellWidget) => void}
 */
export function openBox(notebook, cell) {
  const { editor, model } = cell;
  // Just after a notebook opens, its later cells have still to be drawn.
  if (!editor) return void cell.ready.then(() => openBox(notebook, cell));
  // With the focus already there, Jupyter does not move it later, when the reader may have gone on.
  if (cell.rendered) cell.rendered = false;
  editor.focus();
  notebook.activeCellIndex = notebook.widgets.indexOf(cell);
  notebook.mode = "edit";
  editor.setCursorPosition(editor.getPositionAt(model.sharedModel.source.length));
  selectPlaceholder(cell);
}
