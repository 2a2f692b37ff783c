// Marks each listing, formula or table that scrolls sideways, and lets the keyboard reach it.

import { findAll } from "./dom.js";

const observer = new ResizeObserver((changes) => {
  requestAnimationFrame(() => {
    for (const { target } of changes) {
      const scrolls = target.scrollWidth > target.clientWidth + 1;
      target.classList.toggle("scrolls", scrolls);
      if (scrolls) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
});

/**
 * Keep that mark true in this part of the page, however its width changes.
 * @param {ParentNode} part
 */
export function markWideParts(part) {
  for (const element of findAll(part, "pre, .formula, .table")) observer.observe(element);
}
