// The menu of lessons at the top of a page: its scores, Start afresh, and when it closes.

import { create, dataOf, find, findAll } from "./dom.js";
import { mergeAnswers } from "./progress.js";
import {
  isPersistent,
  load,
  loadBookmark,
  loadScore,
  onChange,
  save,
  savePlace,
  seesOtherPages,
} from "./storage.js";

/** @import { Answers, Bookmark } from "./progress.js" */

const ONLY_THIS_PAGE = "Only this page is counted here, and Start afresh clears only this page.";
const NOT_KEPT = "This browser will not keep your answers.";

/** @param {HTMLElement} nav */
export function startContents(nav) {
  /** @type {HTMLDetailsElement} */
  const menu = find(nav, "details");
  offerStartAfresh(menu);
  onChange(() => showScores(menu));
  showScores(menu);

  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !menu.open) return;
    menu.open = false;
    find(menu, "summary").focus();
  });
  for (const type of ["focusin", "pointerdown"]) {
    document.addEventListener(type, (event) => {
      menu.open &&= event.composedPath().includes(menu);
    });
  }
}

/**
 * Put each lesson's score beside its link in the menu, and once it is begun, in any table.
 * @param {HTMLElement} menu
 */
function showScores(menu) {
  for (const link of findAll(menu, "a")) {
    const { words, isBegun, further, rightInFurther } = loadScore(dataOf(link, "page"));
    const text = [words, rightInFurther && further].filter(Boolean).join("\n");
    const selector = `main:not(#glossary) td a[href="${link.getAttribute("href")}"]`;
    for (const each of [link, ...findAll(document, selector)]) {
      each.querySelector(".score")?.remove();
      if (text && (isBegun || each === link)) {
        each.append(create("span", { className: "score", textContent: ` ${text}` }));
      }
    }
  }
  const limit = isPersistent() ? ONLY_THIS_PAGE : NOT_KEPT;
  find(menu, ".limits").textContent = seesOtherPages() ? "" : limit;
}

/**
 * Let the reader clear their answers and their bookmark. Undo is a button of its own, so that a
 * second tap on Start afresh changes nothing.
 * @param {HTMLDetailsElement} menu
 */
function offerStartAfresh(menu) {
  const [clear, undo, status] = [".clear", ".undo", ".said"].map((name) => find(menu, name));
  /** @type {{answers: Answers, bookmark?: Bookmark}} */
  let cleared = { answers: {} };

  clear.addEventListener("click", () => {
    cleared = {
      answers: mergeAnswers(cleared.answers, load().answers),
      bookmark: loadBookmark() ?? cleared.bookmark,
    };
    save({ answers: {} });
    savePlace("reading", undefined);
    undo.hidden = !Object.keys(cleared.answers).length && !cleared.bookmark;
    status.textContent = undo.hidden ? "Nothing to clear." : "Cleared.";
  });
  undo.addEventListener("click", () => {
    save({ answers: mergeAnswers(cleared.answers, load().answers) });
    savePlace("reading", loadBookmark() ?? cleared.bookmark);
    cleared = { answers: {} };
    undo.hidden = true;
    status.textContent = "Brought back.";
    clear.focus();
  });
  menu.addEventListener("toggle", () => menu.open || status.replaceChildren());
  find(menu, ".afresh").hidden = false;
}
