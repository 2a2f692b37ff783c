// The entry point of book.js, which every page loads. It starts each part that the page has.

import { startBookmark } from "./bookmark.js";
import { startBoxes } from "./boxes.js";
import { startContents } from "./contents.js";
import { SCORED } from "./data.js";
import { findAll, isFromFolder } from "./dom.js";
import { startFrontPage } from "./front.js";
import { startGame } from "./game.js";
import { markWideParts } from "./overflow.js";
import { startOwnGame } from "./own-game.js";
import { startPractice } from "./practice.js";
import { PAGE, startStorage } from "./storage.js";
import { startWidget } from "./widgets.js";

startStorage();
findAll(document, "nav.contents").forEach(startContents);
findAll(document, '[data-page="index"] ol.lessons').forEach(startFrontPage);
findAll(document, "form.game").forEach(startGame);
findAll(document, ".widget[data-name]").forEach(startWidget);
startBoxes(document);
findAll(document, ".picker#games").forEach(startOwnGame);
findAll(document, ".picker#practice").forEach(startPractice);
markWideParts(document);
if (SCORED[PAGE]) startBookmark(SCORED[PAGE]);

// A browser starts no Python for a page that comes straight from a folder.
if (isFromFolder) {
  for (const link of findAll(document, "a.run")) link.removeAttribute("href");
  for (const offer of findAll(document, ":is(p, span).run")) {
    offer.textContent =
      "Running a notebook needs a server, and this copy was opened from a folder.";
  }
}
