// Reads one typed number as hazard_course/exercises/reading.py does, with its patterns.

import { READER } from "./data.js";

/**
 * How the answers to one question are read.
 * @typedef {object} Reading
 * @property {number} size That of the right answer, which tells if 1,029 is near 1 or near 1000.
 * @property {boolean} isOdds Whether "3 to 2" means 3/2.
 * @property {string} suffixPattern A pattern for the unit that may follow the number.
 */

const PATTERNS = READER.numberPatterns;

/** @type {(pattern: string, text: string) => string[]} */
const fullMatch = (pattern, text) => text.match(new RegExp(`^(?:${pattern})$`)) ?? [];

/** @param {string} pattern */
const every = (pattern) => new RegExp(pattern, "g");

/**
 * Return the number that was typed, or NaN if the text is not just one number.
 * @param {string} typed
 * @param {Reading} reading
 */
export function readNumber(typed, { size, isOdds, suffixPattern }) {
  if ([...typed].length > READER.limits.longestNumber) return NaN;
  let text = withPlainSigns(typed, suffixPattern);
  if (every(PATTERNS.PER_CENT).test(text)) {
    text = text.replace(every(PATTERNS.PER_CENT), "");
    return (mixedNumber(text, 0) || decimal(text, 0)) / 100;
  }
  if (isOdds) text = text.replace(/ to |:/g, "/");
  if (every(PATTERNS.DIVIDED).test(text)) return mixedNumber(text, size) || fraction(text);
  return decimal(text, size);
}

/**
 * Return whether a number is plainly not rounded: 0.14 may be, but 7/50 and 0.140 are not.
 * @param {string} typed
 * @param {Reading} reading
 */
export function isExact(typed, { suffixPattern }) {
  return every(PATTERNS.EXACT).test(withPlainSigns(typed, suffixPattern));
}

/**
 * Return the text in lower case, without its quotes, its unit or a "p =" in front.
 * @param {string} typed
 * @param {string} suffixPattern
 */
export function stripped(typed, suffixPattern) {
  // Raised digits and the like stay as they are, or "2²" would become 22.
  let text = typed.replace(/[^\p{No}⁻]/gu, (sign) => sign.normalize("NFKC")).toLowerCase();
  for (const extra of [PATTERNS.INVISIBLE, PATTERNS.WRAPPING, PATTERNS.LEAD_IN, suffixPattern]) {
    text = text.replace(every(extra), "");
  }
  return text
    .replace(every(PATTERNS.FULL_STOP), "$1$2")
    .replace(every(PATTERNS.RAISED_POINT), (_, before) => `${before}0.`);
}

/**
 * Return the stripped text in the signs of a plain keyboard.
 * @param {string} typed
 * @param {string} suffixPattern
 */
function withPlainSigns(typed, suffixPattern) {
  const text = stripped(typed, suffixPattern)
    .replace(every(PATTERNS.SMALL_FRACTION), (found) => ` ${found.normalize("NFKC")}`);
  const plain = [...text].map((sign) => READER.numberSigns[sign] ?? sign).join("");
  return plain.replace(/^ +/, "").replace(every(PATTERNS.SIGN), "$1");
}

/**
 * Return the value of 0.25, 0,25 or 1,250.5, or else NaN. Read 1,029 the way nearer to `size`.
 * @param {string} text
 * @param {number} size
 */
function decimal(text, size) {
  const [withAPoint] = fullMatch(PATTERNS.DECIMAL, text.replaceAll(",", "."));
  const value = Number(withAPoint);
  const [grouped, whole, separator, decimals = ""] = fullMatch(PATTERNS.GROUPED, text);
  if (!grouped || Math.abs(value) * Math.sqrt(1000) > size) return value;
  return Number(whole.replaceAll(separator, "") + decimals.replace(",", "."));
}

/**
 * Return the value of 2/9 or "2 in 9", or else NaN.
 * @param {string} text
 */
function fraction(text) {
  const parts = text.split(every(PATTERNS.DIVIDED));
  const [top, bottom] = parts.map((part) => decimal(part, part.includes(",") ? Infinity : 0));
  return parts.length === 2 && bottom ? top / bottom : NaN;
}

/**
 * Return the value of 15 3/4, or else NaN. In 1 396/2835 the space may group thousands instead.
 * @param {string} text
 * @param {number} size
 */
function mixedNumber(text, size) {
  const [found, sign, whole, gap, top, bottom] = fullMatch(PATTERNS.MIXED, text);
  if (!found || Number(top) >= Number(bottom)) return NaN;
  const mixed = (Number(whole) * Number(bottom) + Number(top)) / Number(bottom);
  const runTogether = Number(whole + top) / Number(bottom);
  const isNearer = Math.abs(runTogether - size) < Math.abs(mixed - size);
  if (fullMatch(PATTERNS.GROUPED, whole + gap + top).length && isNearer) return NaN;
  return sign === "-" ? -mixed : mixed;
}
