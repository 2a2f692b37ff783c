// The list of lessons: its scores, its Start afresh, and when it closes.
"use strict";

{
  const list = document.querySelector(".contents details");
  const [clear, undo, said, limits] = ["clear", "undo", "said", "limits"].map((name) =>
    list.querySelector(`.${name}`),
  );
  let cleared = {}; // the answers that Undo would bring back

  function showScores() {
    const seesAll = memory.seesOtherPages();
    for (const link of list.querySelectorAll("a")) {
      const { page } = link.dataset;
      const isKnown = seesAll || page === memory.page;
      const { words, isBegun, further, rightInFurther } = isKnown ? scoreOf(page) : {};
      const both = [words, rightInFurther && further].filter(Boolean).join("\n");
      const href = link.getAttribute("href");
      const inTable = document.querySelectorAll(`main:not(#glossary) td a[href="${href}"]`);
      for (const each of [link, ...inTable]) {
        each.querySelector(".score")?.remove();
        const score = { className: "score", textContent: ` ${both}` };
        if (both && (isBegun || each === link)) {
          each.append(Object.assign(document.createElement("span"), score));
        }
      }
    }
    const apart = "Only this page is counted here, and Start afresh clears only this page.";
    const forgetful = "This browser will not keep your answers.";
    limits.textContent = seesAll ? "" : memory.isKept() ? apart : forgetful;
  }

  // Undo is a button of its own, so that a second tap on Start afresh changes nothing.
  function setAnswers(answers, nowCleared) {
    cleared = nowCleared;
    memory.write({ ...memory.read(), answers });
    undo.hidden = !Object.keys(cleared).length;
  }
  clear.addEventListener("click", () => {
    setAnswers({}, { ...cleared, ...memory.read().answers });
    said.textContent = undo.hidden ? "Nothing to clear." : "Cleared.";
  });
  undo.addEventListener("click", () => {
    const since = Object.entries(memory.read().answers);
    const newer = since.filter(([key, answer]) => answer?.right || !cleared[key]?.right);
    setAnswers({ ...cleared, ...Object.fromEntries(newer) }, {});
    said.textContent = "Brought back.";
    clear.focus();
  });
  list.addEventListener("toggle", () => list.open || said.replaceChildren());
  document.addEventListener("remembered", showScores);
  list.querySelector(".afresh").hidden = false;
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
