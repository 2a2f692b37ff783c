// The list of lessons: its scores, its Start afresh, and when it closes.
"use strict";

{
  const list = document.querySelector(".contents details");
  const afresh = list.querySelector(".afresh");
  const [button, said] = afresh.children;
  let cleared = null; // what Undo would bring back

  function showScores() {
    const answers = Object.values(memory.read().answers);
    for (const link of list.querySelectorAll("a")) {
      const { page, boxes } = link.dataset;
      const right = answers.filter((answer) => answer?.page === page && answer.right).length;
      const tick = right === +boxes ? " ✓" : "";
      const words = +boxes ? `${right} of ${boxes} right${tick}` : right ? `${right} right` : "";
      const inTable = document.querySelectorAll(`main:not(#glossary) td a[href="${page}.html"]`);
      for (const each of [link, ...inTable]) {
        each.querySelector(".score")?.remove();
        const score = { className: "score", textContent: ` ${words}` };
        if (words && (right || each === link)) {
          each.append(Object.assign(document.createElement("span"), score));
        }
      }
    }
    if (answers.length) cleared = null;
    button.textContent = cleared ? "Undo" : "Start afresh";
    const forgetful = memory.isKept() ? "" : "This browser will not keep your answers.";
    said.textContent = cleared ? "Your answers are cleared." : forgetful;
  }

  button.addEventListener("click", () => {
    const next = cleared ?? memory.empty();
    cleared = cleared ? null : memory.read();
    memory.write(next);
    document.dispatchEvent(new Event("replaced"));
  });
  document.addEventListener("remembered", showScores);
  for (const event of ["pageshow", "storage"]) addEventListener(event, showScores);
  afresh.hidden = false;
  showScores();

  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !list.open) return;
    list.open = false;
    list.querySelector("summary").focus();
  });
  for (const event of ["focusin", "pointerdown"]) {
    document.addEventListener(event, ({ target }) => (list.open &&= list.contains(target)));
  }
}
