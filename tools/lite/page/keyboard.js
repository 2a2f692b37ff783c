// Keys as a newcomer means them. No letter is a command, and a sheet's boxes work as a form's do.

import { isToFillIn, isWrittenAnswer, runsAtStart } from "./cell-roles.js";

/** @import { App, CellWidget, NotebookWidget, Panel } from "./jupyter.d.ts" */

const DOWNLOAD = '[data-command="docmanager:download"]';
const PLACEHOLDER = /(?<== )\.\.\.$|^\*Write your answer here\.\*$/;

/**
 * Leaves out each shortcut that is a bare letter or digit, such as X, which cuts a cell.
 * @param {App} app
 */
export function dropLetterShortcuts({ commands }) {
  const add = commands.addKeyBinding.bind(commands);
  commands.addKeyBinding = (binding) => {
    const isLetter = binding.keys.every((key) => /^(Shift )?\w$/.test(key));
    return isLetter ? { dispose() {} } : add(binding);
  };
}

/**
 * Returns whether a cell is one of a sheet's boxes: for the name, an answer or the reasoning.
 * @param {CellWidget} cell
 */
export function isBox({ model: { metadata } }) {
  return isWrittenAnswer(metadata) || (runsAtStart(metadata) && isToFillIn(metadata));
}

/**
 * Gives each of a sheet's boxes the class by which course.css draws it.
 * @param {Panel} panel
 */
export function markBoxes({ content, context }) {
  const mark = () => {
    for (const cell of content.widgets) cell.node.classList.toggle("course-box", isBox(cell));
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
  notebook.activeCellIndex = notebook.widgets.indexOf(cell);
  notebook.mode = "edit";
  const { editor, model } = cell;
  editor?.focus();
  editor?.setCursorPosition(editor.getPositionAt(model.sharedModel.source.length));
  selectPlaceholder(cell);
}

/**
 * Makes typing on a selected box open it. Tab goes to the next box, and from the last to Download.
 * @param {Panel} panel
 */
export function letBoxesTakeKeys({ content, toolbar }) {
  /** @type {(event: KeyboardEvent, cell: CellWidget) => void} */
  function onTab(event, cell) {
    const at = content.widgets.indexOf(cell);
    const next = event.shiftKey
      ? content.widgets.slice(0, at).findLast(isBox)
      : content.widgets.slice(at + 1).find(isBox);
    if (!next && (event.shiftKey || !isBox(cell))) return;
    event.preventDefault();
    event.stopPropagation();
    if (next) {
      openBox(content, next);
      next.node.scrollIntoView({ block: "center" });
    } else {
      /** @type {HTMLElement} */ (toolbar.node.querySelector(DOWNLOAD))
        .focus();
    }
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { activeCell: cell, mode } = content;
    if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
    const isSelected = event.target === cell.node;
    if (event.key === "Tab") {
      const canLeave = isSelected && (event.shiftKey || !cell.node.querySelector("p a"));
      if (canLeave || (mode === "edit" && isBox(cell))) onTab(event, cell);
    } else if (isSelected && isBox(cell) && /^(\S|Enter)$/u.test(event.key) && !isRun(event)) {
      openBox(content, cell); // The key's own character then goes where the focus now is.
      if (event.key === "Enter") event.preventDefault();
    }
  }
  /** @param {KeyboardEvent} event */
  const isRun = ({ key, shiftKey }) => key === "Enter" && shiftKey;
  content.node.addEventListener("keydown", onKey, { capture: true });
}
