// Finds the reply to a typed answer. Python has decided what is right, and this only looks it up.

import { READER } from "./data.js";
import { Ambiguous, evaluate, Unreadable } from "./expressions.js";
import { isExact, readNumber, stripped } from "./reading.js";

/** @import { Reading } from "./reading.js" */

/** @typedef {[mark: string, sentence: string]} Reply */

/**
 * The number line, cut into bands. Each has its lowest value, the index of its reply, and perhaps
 * that of another reply for a number which is plainly not rounded. See `box_data` in boxes.py.
 * @typedef {Reading & {bands: number[][], replies: Reply[]}} NumberBox
 */

/** @typedef {NumberBox | {words: Record<string, Reply>}} Box */

export const RIGHT = "Right";
export const BLANK = "Not answered yet";
const NOT_READ = "Not read";

/**
 * Return the reply to an answer. A word that is not among a box's choices has none.
 * @param {string} typed
 * @param {Box} box
 * @returns {Reply | undefined}
 */
export function replyTo(typed, box) {
  if ("words" in box) return Object.hasOwn(box.words, typed) ? box.words[typed] : undefined;
  if (/^[. ]*$/.test(typed)) return [BLANK, "Type a number or a sum in the box."];
  try {
    const { value, isUnrounded, working } = readAnswer(typed, box);
    const compared = Number(value.toPrecision(12));
    const [, reply, ifExact = reply] = box.bands.findLast(([low]) => low <= compared) ??
      box.bands[0];
    const [mark, sentence] = box.replies[isUnrounded ? ifExact : reply];
    return [mark, `${working} ${sentence}`.trim()];
  } catch (error) {
    return [NOT_READ, `“${[...typed].slice(0, 40).join("")}” ${whyUnread(error)}`];
  }
}

/**
 * Return the value of a number or an expression, with a sentence on what an expression came to.
 * Throws as `evaluate` does.
 * @param {string} typed
 * @param {Reading} reading
 */
export function readAnswer(typed, reading) {
  const number = readNumber(typed, reading);
  if (!Number.isNaN(number)) {
    return { value: inRange(number), isUnrounded: isExact(typed, reading), working: "" };
  }
  if ([...typed].length > READER.limits.longestExpression) throw new Unreadable();
  const exact = evaluate(stripped(typed, reading.suffixPattern));
  const value = inRange(exact.toFloat());
  const digits = Math.max(4, String(BigInt(Math.trunc(Math.abs(value)))).length + 2);
  const shown = exact.denominator === 1n ? exact.numerator : Number(value.toPrecision(digits));
  return { value, isUnrounded: true, working: `That comes to ${shown}.` };
}

/** @param {number} value */
function inRange(value) {
  if (Math.abs(value) > READER.limits.largest) throw new RangeError("Too large");
  return value;
}

/**
 * Return the rest of a sentence that begins with what was typed. It calls nothing wrong.
 * @param {unknown} error
 */
function whyUnread(error) {
  if (error instanceof Ambiguous) {
    return "could be read in two ways. Write it with brackets, * for times, and no commas.";
  }
  if (error instanceof RangeError) {
    return "has no value that this page can work out. Look for a division by zero, the root " +
      "of a negative number, a choice or factorial of what is not a count, or a huge step.";
  }
  if (!(error instanceof Unreadable)) throw error;
  return "does not read as a number here, so it has not been checked. Give one such as 2/9, " +
    "0.222 or 22.2%, or a sum with + - * / ^, brackets, sqrt(2), 5! or 10C4.";
}
