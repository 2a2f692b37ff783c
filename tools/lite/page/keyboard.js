// Keys as a newcomer means them. No letter is a command, and a sheet's boxes work as a form's do.

import { isBox, openBox } from "./boxes.js";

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
    const opens = event.key === "Enter" ? !event.shiftKey : /^\S$/u.test(event.key);
    if (event.key === "Tab") {
      const canLeave = isSelected && (event.shiftKey || !cell.node.querySelector("p a"));
      if (canLeave || (mode === "edit" && isBox(cell))) onTab(event, cell);
    } else if (isSelected && isBox(cell) && opens) {
      openBox(content, cell); // The key's own character then goes where the focus now is.
      if (event.key === "Enter") event.preventDefault();
    }
  }
  content.node.addEventListener("keydown", onKey, { capture: true });
}
