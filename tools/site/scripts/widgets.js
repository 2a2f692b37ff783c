// Switches between views that were drawn when the site was built. It works out no odds itself.
"use strict";

for (const widget of document.querySelectorAll(".widget")) {
  const menus = [...widget.querySelectorAll("select")];
  const view = widget.querySelector(".view");
  const status = widget.querySelector(".status");
  const currentKey = () =>
    `${widget.dataset.name}/at${menus.map((menu) => `-${menu.selectedIndex}`).join("")}`;
  let step = 0;

  async function show(newStep) {
    const key = currentKey();
    step = newStep;
    const views = await loadViews(key);
    if (key !== currentKey()) return; // the reader has moved on while it loaded
    // After a failure, the next press tries for the same step.
    step = views ? Math.min(step, views.length - 1) : Math.max(newStep - 1, 0);
    fill(view, views?.[step] ?? NOT_LOADED);
    const isOver = step === views?.length - 1;
    if (status) status.textContent = isOver ? "The recording ends here." : "";
    widget.querySelector(".step")?.setAttribute("aria-disabled", isOver);
  }

  for (const menu of menus) menu.addEventListener("change", () => show(0));
  widget.querySelector(".step")?.addEventListener("click", () => show(step + 1));
  widget.querySelector(".again")?.addEventListener("click", () => show(0));
  widget.querySelector("fieldset").disabled = false;
}
