// The reader's answers and places, in local storage. docs/maintaining.md has the format.

import { SCORED } from "./data.js";
import { create, dataOf, isFromFolder } from "./dom.js";
import { mergeAnswers, NO_SCORE, scoreOf } from "./progress.js";

/** @import { Answer, Answers, Bookmark } from "./progress.js" */

/**
 * @typedef {object} Stored
 * @property {number} version
 * @property {Answers} answers
 * @property {Record<string, string | Bookmark | undefined>} places
 * @property {Record<string, boolean>} [opened] The pages that were opened from a folder.
 * @property {boolean} [fetched] Whether lesson 00 has fetched what it stored as index.html.
 */

/** The name of the open page, such as "04-the-chance". */
export const PAGE = dataOf(document.body, "page");

const VERSION = 1;
const CHANGED = "hazard-storage";
// Until 1.5, lesson 00 was index.html.
const FORMER_INDEX = "00-start-here";

// Copies on one site share its storage, so each has a key of its own, and starts from what is
// under the plain key. A folder may move, so it keeps the plain key.
const PLAIN_KEY = "hazard-course";
const KEY = isFromFolder ? PLAIN_KEY : `${PLAIN_KEY}:${new URL(".", location.href).pathname}`;

/** @returns {Stored} */
const empty = () => ({ version: VERSION, answers: {}, places: {} });

// Where storage is refused, this copy is all that there is.
let inMemory = empty();
let canPersist = true;
let isShared = !isFromFolder;

/** Return all that is stored. It is read afresh, since another tab may have added to it. */
export function load() {
  if (!canPersist) return inMemory;
  try {
    const text = localStorage.getItem(KEY) ?? localStorage.getItem(PLAIN_KEY);
    const stored = JSON.parse(text ?? "null");
    if (stored?.version > VERSION) canPersist = false; // A later release's is left as it is.
    else inMemory = stored?.answers && stored.places ? stored : empty();
  } catch (error) {
    if (!(error instanceof SyntaxError)) canPersist = false;
  }
  return inMemory;
}

/**
 * Replace these parts of what is stored, and tell the listeners.
 * @param {Partial<Stored>} parts
 */
export function save(parts) {
  inMemory = { ...load(), ...parts };
  try {
    if (canPersist) localStorage.setItem(KEY, JSON.stringify(inMemory));
  } catch {
    canPersist = false;
  }
  document.dispatchEvent(new Event(CHANGED));
}

/**
 * @param {string} key
 * @param {Omit<Answer, "page">} answer
 */
export function saveAnswer(key, answer) {
  save({ answers: { ...load().answers, [key]: { page: PAGE, ...answer } } });
}

/**
 * @param {string} key
 * @param {string | Bookmark | undefined} place
 */
export function savePlace(key, place) {
  save({ places: { ...load().places, [key]: place } });
}

/**
 * Return what was last picked from this menu of games or problems, or "".
 * @param {string} key
 */
export function lastPicked(key) {
  const place = load().places[key];
  return typeof place === "string" ? place : "";
}

/** Return where the reader stopped, if anywhere. */
export function loadBookmark() {
  const place = load().places.reading;
  return typeof place === "object" ? place : undefined;
}

/**
 * Call a function when this tab or another saves, and when the page is back from the history.
 * @param {() => void} listener
 */
export function onChange(listener) {
  document.addEventListener(CHANGED, listener);
  addEventListener("storage", listener);
  addEventListener("pageshow", listener);
}

/** Return whether what is saved will outlast this page. */
export const isPersistent = () => canPersist;

/**
 * Return whether this page can read what the others stored. From a folder, Firefox gives each file
 * a storage of its own, so the answer is no until a trace of another page is seen.
 */
export function seesOtherPages() {
  const { opened = {}, answers } = load();
  const own = PAGE === "index" ? [PAGE, FORMER_INDEX] : [PAGE];
  const pages = [...Object.keys(opened), ...Object.values(answers).map((answer) => answer?.page)];
  isShared ||= pages.some((page) => page && !own.includes(page));
  isShared ||= PAGE === "index" && Boolean(loadBookmark());
  return canPersist && isShared;
}

/**
 * Return a page's score, which is empty if it has none or this page cannot know it.
 * @param {string} page
 */
export function loadScore(page) {
  if (!SCORED[page] || !(page === PAGE || seesOtherPages())) return NO_SCORE;
  return scoreOf(page, SCORED[page], load().answers, lastPicked("games"));
}

/** In a folder, leave this page's trace, and bring lesson 00 what it stored as index.html. */
export function startStorage() {
  if (!isFromFolder) return;
  const { opened, answers, fetched } = load();
  if (!opened?.[PAGE]) save({ opened: { ...opened, [PAGE]: true } });
  if (PAGE === "index" && parent !== window) parent.postMessage(answers, "*");
  if (PAGE !== FORMER_INDEX || seesOtherPages() || fetched) return;

  const frame = create("iframe", { src: "index.html", hidden: true });
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    save({ fetched: true, answers: mergeAnswers(data, load().answers) });
    frame.remove();
  });
  document.body.append(frame);
}
