// A widget switches between views that the build drew. It works out no odds itself.

import { dataOf, find, findAll } from "./dom.js";
import { loadViews, NOT_LOADED, showView } from "./views.js";

/** @param {HTMLElement} widget */
export function startWidget(widget) {
  /** @type {HTMLSelectElement[]} */
  const menus = findAll(widget, "select");
  // Only a recorded run has steps, and so these.
  const [stepButton, status] = [".step", ".status"].map((name) => widget.querySelector(name));
  const currentKey = () =>
    `${dataOf(widget, "name")}/at${menus.map((menu) => `-${menu.selectedIndex}`).join("")}`;
  let step = 0;

  /** @param {number} newStep */
  async function show(newStep) {
    const key = currentKey();
    step = newStep;
    const views = await loadViews(key);
    if (key !== currentKey()) return; // The reader has moved on while it loaded.
    // After a failure, the next press tries for the same step.
    step = views ? Math.min(step, views.length - 1) : Math.max(newStep - 1, 0);
    showView(find(widget, ".view"), views?.[step] ?? NOT_LOADED);
    const isOver = step + 1 === views?.length;
    if (status) status.textContent = isOver ? "The recording ends here." : "";
    stepButton?.setAttribute("aria-disabled", String(isOver));
  }

  for (const menu of menus) menu.addEventListener("change", () => show(0));
  stepButton?.addEventListener("click", () => show(step + 1));
  widget.querySelector(".again")?.addEventListener("click", () => show(0));
  find(widget, "fieldset").removeAttribute("disabled");
}
