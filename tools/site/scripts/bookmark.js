// Stores where the reader is in a lesson, for the front page's "Go on", and that it has been read.

import { find, findAll } from "./dom.js";
import { isDoneByReading, readKey } from "./progress.js";
import { PAGE, saveAnswer, savePlace } from "./storage.js";

/** @import { ScoredKeys } from "./data.js" */

const PAUSE_MS = 300;

/** @param {Element} element */
const isReached = (element) => element.getBoundingClientRect().bottom <= innerHeight;

/** @param {Element} heading */
const isPassed = (heading) => heading.getBoundingClientRect().top < innerHeight / 5;

/** @param {ScoredKeys} scored */
export function startBookmark(scored) {
  const foot = find(document, "main > .end");
  const further = document.getElementById("Further");
  // Sources and links may follow a lesson's last sentence, which stands under "The point".
  const conclusion = document.querySelector("#The-point + p") ?? further ?? foot;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pending;

  function store() {
    clearTimeout(pending);
    pending = undefined;
    const heading = findAll(document, "main h2[id]").findLast(isPassed)?.id ?? "";
    const atEnd = isReached(further && isPassed(further) ? foot : conclusion);
    savePlace("reading", { page: PAGE, heading, atEnd });
    if (isReached(conclusion) && isDoneByReading(scored)) {
      saveAnswer(readKey(PAGE), { right: true });
    }
  }

  addEventListener("scroll", () => {
    pending ??= setTimeout(store, PAUSE_MS);
  });
  // The reader may leave, or open the menu to start afresh, before that pause is over.
  for (const type of ["click", "pagehide"]) addEventListener(type, () => pending && store(), true);
  // Until its pictures have loaded, a page is shorter than it will be.
  addEventListener("load", store);
}
