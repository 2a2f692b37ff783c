// Works out a reader's progress from what is stored. Nothing here touches the page.

/** @import { ScoredKeys } from "./data.js" */

/** @typedef {{page: string, typed?: string, right: boolean}} Answer */
/** @typedef {Record<string, Answer | undefined>} Answers */

/**
 * Where the reader stopped: the last heading passed, and whether the lesson had come to an end.
 * @typedef {{page: string, heading: string, atEnd?: boolean}} Bookmark
 */

/**
 * @typedef {object} Score
 * @property {string} words Such as "1 of 2 right".
 * @property {string} further Such as "Further: 0 of 1".
 * @property {number} rightInFurther
 * @property {boolean} isBegun
 * @property {boolean} isDone
 */

/** @type {Score} */
export const NO_SCORE = {
  words: "",
  further: "",
  rightInFurther: 0,
  isBegun: false,
  isDone: false,
};

/**
 * Return the key under which a lesson is stored as read.
 * @param {string} page
 */
export const readKey = (page) => `read:${page}`;

/**
 * Return whether a lesson has nothing to answer before its "Further", so that reading completes it.
 * @param {ScoredKeys} keys
 */
export const isDoneByReading = ({ boxes, games, problems }) => !(boxes.length || games || problems);

/**
 * @param {Answers} answers
 * @param {string[]} keys
 */
export const countRight = (answers, keys) => keys.filter((key) => answers[key]?.right).length;

/**
 * Return both sets of answers as one. A newer answer wins, unless only the older is right.
 * @param {Answers} older
 * @param {Answers} newer
 * @returns {Answers}
 */
export function mergeAnswers(older, newer) {
  const kept = Object.entries(newer).filter(([key, answer]) => answer?.right || !older[key]?.right);
  return { ...older, ...Object.fromEntries(kept) };
}

/**
 * Return a lesson's score. That of lesson 12 is its best game's, or on a tie the picked game's.
 * @param {string} page
 * @param {ScoredKeys} scored
 * @param {Answers} answers
 * @param {string} pickedGame
 * @returns {Score}
 */
export function scoreOf(page, scored, answers, pickedGame = "") {
  const { boxes, further, games = {}, problems = {} } = scored;
  const outOf = (/** @type {string[]} */ keys) => `${countRight(answers, keys)} of ${keys.length}`;
  const [game] = [pickedGame, ...Object.keys(games)]
    .filter((each) => each in games)
    .sort((a, b) => countRight(answers, games[b]) - countRight(answers, games[a]));
  const keys = [...boxes, ...(games[game] ?? []), ...Object.values(problems)];
  if (isDoneByReading(scored)) keys.push(readKey(page));
  const right = countRight(answers, keys);
  const isDone = right === keys.length;

  let words = `${game ? `Player ${game}: ` : ""}${outOf(keys)} right${isDone ? " ✓" : ""}`;
  if (scored.problems) words = right ? `${right} right` : "";
  if (isDoneByReading(scored)) words = isDone ? "Read ✓" : "";
  return {
    words,
    further: further.length ? `Further: ${outOf(further)}` : "",
    rightInFurther: countRight(answers, further),
    isBegun: [...keys, ...further].some((key) => answers[key]),
    isDone,
  };
}

/**
 * Return where "Go on" leads, or nothing if the reader has not begun.
 *
 * It leads to where the reader stopped. Only from the end of a lesson that is done does it lead
 * on, to the next one that is not.
 * @param {{page: string, isBegun: boolean, isDone: boolean}[]} lessons
 * @param {Bookmark} [bookmark]
 * @returns {Bookmark | undefined}
 */
export function whereToResume(lessons, bookmark) {
  const marked = lessons.findIndex(({ page }) => page === bookmark?.page);
  if (marked >= 0 && !(bookmark?.atEnd && lessons[marked].isDone)) return bookmark;
  const last = marked >= 0 ? marked : lessons.findLastIndex(({ isBegun }) => isBegun);
  if (last < 0) return undefined;
  const { page } = lessons.slice(last).find(({ isDone }) => !isDone) ?? lessons[last];
  return { page, heading: "" };
}
