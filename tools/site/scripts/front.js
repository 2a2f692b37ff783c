// The front page: each lesson's progress, and the link to start or go on.

import { SCORED } from "./data.js";
import { create, dataOf, find, findAll } from "./dom.js";
import { whereToResume } from "./progress.js";
import { loadBookmark, loadScore, onChange } from "./storage.js";

/** @param {HTMLElement} row */
const addressOf = (row) => find(row, ".read").getAttribute("href") ?? "";

/** @param {HTMLElement} list */
export function startFrontPage(list) {
  const rows = findAll(list, "li");
  function show() {
    rows.forEach(showProgress);
    showWayOn(rows);
  }
  onChange(show);
  show();

  // Until 1.5 the first lesson stood at this address, so a link to a place in it goes on to there.
  function followOldLink() {
    const isOnThisPage = document.querySelector(":target") || location.hash.length < 2;
    if (!isOnThisPage) location.replace(addressOf(rows[0]) + location.hash);
  }
  addEventListener("hashchange", followOldLink);
  addEventListener("load", followOldLink);
}

/** @param {HTMLElement} row */
function showProgress(row) {
  const { words, further, isDone, isBegun } = loadScore(dataOf(row, "page"));
  const line = find(row, ".progress");
  line.replaceChildren();
  if (isBegun && words) line.append(create("b", { textContent: words }), " ");
  if (isBegun && further) line.append(create("span", { textContent: further }));
  row.classList.toggle("done", isDone);
}

/** @param {HTMLElement[]} rows */
function showWayOn(rows) {
  const pages = rows.map((row) => dataOf(row, "page")).filter((page) => SCORED[page]);
  const place = whereToResume(pages.map((page) => ({ page, ...loadScore(page) })), loadBookmark());
  const next = rows.find((row) => dataOf(row, "page") === place?.page);
  const link = find(document, ".onward");
  link.setAttribute(
    "href",
    addressOf(next ?? rows[0]) + (place?.heading ? `#${place.heading}` : ""),
  );
  find(link, "b").textContent = next ? "Go on" : "Start the course";
  find(link, "span").textContent = dataOf(next ?? rows[0], "title");
  for (const row of rows) row.classList.toggle("next", row === next);
}
