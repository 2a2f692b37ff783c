// The powers and counts in an expression, with the limits of hazard_course/exercises/arithmetic.py.
// Each throws a RangeError for a step that has no value or is past a limit.

import { READER } from "./data.js";
import { Fraction } from "./fraction.js";

const { mostDigits, largestFactorial } = READER.limits;

/**
 * Return the result of a step, unless it is too long to go on with.
 * @param {Fraction} value
 */
export function limited(value) {
  if (value.digits() > mostDigits) throw new RangeError("Too many digits");
  return value;
}

/**
 * Return a power: exactly if that is short enough, and otherwise as a float.
 * @param {Fraction} base
 * @param {Fraction} exponent
 */
export function power(base, exponent) {
  const isShort = Math.abs(exponent.toFloat()) * base.digits() <= mostDigits;
  if (exponent.denominator === 1n && isShort) return base.toThe(exponent.numerator);
  const result = base.toFloat() ** exponent.toFloat();
  if (base.numerator && !result) throw new RangeError("Too small for a float");
  return Fraction.fromFloat(result);
}

/** @param {Fraction} value */
export function squareRoot(value) {
  return Fraction.fromFloat(Math.sqrt(value.toFloat()));
}

/**
 * Return the number of ways to put `chosen` out of `things` in a row.
 * @param {Fraction} things
 * @param {Fraction} chosen
 */
function arrangements(things, chosen) {
  for (const { numerator, denominator } of [things, chosen]) {
    if (denominator > 1n || numerator < 0n || numerator > largestFactorial) {
      throw new RangeError("Not a count");
    }
  }
  let ways = 1n;
  for (let taken = 0n; taken < chosen.numerator; taken++) ways *= things.numerator - taken;
  return ways;
}

/**
 * The functions that an expression may call.
 * @satisfies {Record<string, (...values: Fraction[]) => Fraction>}
 */
export const FUNCTIONS = {
  comb: (n, k) => new Fraction(arrangements(n, k) / arrangements(k, k)),
  perm: (n, k = n) => new Fraction(arrangements(n, k)),
  factorial: (n) => new Fraction(arrangements(n, n)),
  fraction: (top, bottom = new Fraction(1n)) => top.over(bottom),
};
