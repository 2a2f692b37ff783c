// Keys as a newcomer means them. No letter is a command, and a sheet's boxes work as a form's do.

import { isBox, isOutputOnly, openBox } from "./boxes.js";
import { runCell } from "./running.js";

/** @import { App, CellWidget, Panel } from "./jupyter.d.ts" */

const DOWNLOAD = '[data-command="docmanager:download"]';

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
 * Makes typing on a selected box, or on the question above it, go into that box. Tab runs a box
 * that has changed and goes to the next, or from the last one to Download.
 * @param {Panel} panel
 */
export function letBoxesTakeKeys(panel) {
  const { content, toolbar } = panel;
  /** @param {CellWidget} cell */
  const boxAfter = (cell) => content.widgets.slice(content.widgets.indexOf(cell) + 1).find(isBox);
  /** @param {CellWidget} cell */
  const boxBefore = (cell) =>
    content.widgets.slice(0, content.widgets.indexOf(cell)).findLast(isBox);

  function focusDownload() {
    const button = /** @type {HTMLElement} */ (toolbar.node.querySelector(DOWNLOAD));
    button.focus();
    button.focus(); // The toolbar hands a focus that comes from outside to its first button.
  }

  /** @type {(event: KeyboardEvent, cell: CellWidget) => void} */
  function onTab(event, cell) {
    const next = event.shiftKey ? boxBefore(cell) : boxAfter(cell);
    if (!next && (event.shiftKey || !isBox(cell))) return;
    event.preventDefault();
    event.stopPropagation();
    if (isBox(cell) && cell.model.isDirty) runCell(panel, cell);
    if (!next) return focusDownload();
    openBox(content, next);
    next.node.scrollIntoView({ block: "center" });
  }

  /** @type {(event: KeyboardEvent, cell: CellWidget) => void} */
  function onTyping(event, cell) {
    const box = isBox(cell) ? cell : isOutputOnly(cell) && boxAfter(cell);
    if (!box) return;
    openBox(content, box); // The key's own character then goes where the focus now is.
    if (event.key === "Enter") event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { activeCell: cell, mode } = content;
    if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
    const isSelected = event.target === cell.node;
    if (event.key === "Tab") {
      const skipsNoLink = isSelected && (event.shiftKey || !cell.node.querySelector("p a"));
      if (skipsNoLink || (mode === "edit" && isBox(cell))) onTab(event, cell);
    } else if (isSelected && (event.key === "Enter" ? !event.shiftKey : /^\S$/u.test(event.key))) {
      onTyping(event, cell);
    }
  }
  content.node.addEventListener("keydown", onKey, { capture: true });
}
