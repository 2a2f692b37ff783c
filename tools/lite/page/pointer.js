// Clicks and taps that Jupyter would take otherwise than the reader meant them.

import { isBox, openBox, selectPlaceholder } from "./boxes.js";

/** @import { Panel } from "./jupyter.d.ts" */

/**
 * Makes a click on a code cell open it, even after a dialog or a menu has left nothing with the
 * focus. In Firefox that click would only select the cell.
 * @param {Panel} panel
 */
export function letAClickEdit({ node, content }) {
  content.node.addEventListener("pointerdown", () => {
    if (node.contains(document.activeElement)) return;
    content.activeCell?.node.focus({ preventScroll: true });
  });
}

/**
 * Makes a text cell take typing once a double click has opened it. Jupyter shows its editor, but
 * stays in command mode.
 * @param {Panel} panel
 */
export function letADoubleClickEdit({ content }) {
  content.node.addEventListener("dblclick", () => {
    if (content.activeCell?.rendered === false) content.mode = "edit";
  });
}

/**
 * Makes one click on a sheet's box ready it for typing, even if the box is rendered Markdown.
 * @param {Panel} panel
 */
export function letAClickOpenABox({ content }) {
  content.node.addEventListener("click", ({ target }) => {
    const cell = content.activeCell;
    if (!cell || !isBox(cell) || !(target instanceof Element)) return;
    if (target.closest(".cm-editor")) selectPlaceholder(cell);
    else if (target.closest(".jp-InputArea")) openBox(content, cell);
  });
}

/** Makes a tap choose the menu item under it, and not the one that the pointer last moved over. */
export function letTapsChoose() {
  /** @param {PointerEvent} event */
  function onPress(event) {
    const { target, pointerType } = event;
    if (!(target instanceof Element) || pointerType === "mouse") return;
    const menu = target.closest(".lm-Menu");
    if (!menu) return;
    menu.dispatchEvent(new PointerEvent("pointermove", event));
    // The click that follows a tap would fall on whatever the item has opened, and close it.
    target.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), {
      once: true,
    });
  }
  addEventListener("pointerdown", onPress, { capture: true });
}
