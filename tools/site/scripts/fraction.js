// Exact fractions, so that an expression has the same value here as in Python.

/** @param {bigint} whole */
const magnitude = (whole) => (whole < 0n ? -whole : whole);

/** @param {bigint} whole */
const bitLength = (whole) => magnitude(whole).toString(2).length;

/** A fraction in lowest terms, whose denominator is positive. */
export class Fraction {
  /**
   * Throws a RangeError if the denominator is zero.
   * @param {bigint} numerator
   * @param {bigint} denominator
   */
  constructor(numerator, denominator = 1n) {
    if (!denominator) throw new RangeError("Division by zero");
    let [divisor, rest] = [magnitude(numerator), magnitude(denominator)];
    while (rest) [divisor, rest] = [rest, divisor % rest];
    if (denominator < 0n) divisor = -divisor;
    this.numerator = numerator / divisor;
    this.denominator = denominator / divisor;
  }

  /**
   * Return the value of a decimal such as "12", ".5" or "1.5e-3".
   * @param {string} text
   */
  static fromDecimal(text) {
    const [digits, exponent = "0"] = text.split("e");
    const [whole, decimals = ""] = digits.split(".");
    const scale = new Fraction(10n).toThe(BigInt(Number(exponent) - decimals.length));
    return new Fraction(BigInt(whole + decimals)).times(scale);
  }

  /**
   * Return the exact value of a float. Throws a RangeError if it is NaN or infinite.
   * @param {number} float
   */
  static fromFloat(float) {
    if (!Number.isFinite(float)) throw new RangeError("Not a finite number");
    let denominator = 1n;
    for (; !Number.isInteger(float); denominator *= 2n) float *= 2;
    return new Fraction(BigInt(float), denominator);
  }

  /** @param {Fraction} other */
  plus(other) {
    return new Fraction(
      this.numerator * other.denominator + other.numerator * this.denominator,
      this.denominator * other.denominator,
    );
  }

  negated() {
    return new Fraction(-this.numerator, this.denominator);
  }

  /** @param {Fraction} other */
  times(other) {
    return new Fraction(this.numerator * other.numerator, this.denominator * other.denominator);
  }

  /** @param {Fraction} other */
  over(other) {
    return new Fraction(this.numerator * other.denominator, this.denominator * other.numerator);
  }

  /** @param {bigint} exponent */
  toThe(exponent) {
    const top = this.numerator ** magnitude(exponent);
    const bottom = this.denominator ** magnitude(exponent);
    return exponent < 0n ? new Fraction(bottom, top) : new Fraction(top, bottom);
  }

  /** Return the base-10 logarithm of the numerator or the denominator, whichever is longer. */
  digits() {
    const top = magnitude(this.numerator);
    const longer = String(top > this.denominator ? top : this.denominator);
    return longer.length + Math.log10(Number(`0.${longer}`));
  }

  /** Return the nearest float, even if the numerator and denominator are too large for floats. */
  toFloat() {
    const shift = 64 - bitLength(this.numerator) + bitLength(this.denominator);
    const top = magnitude(this.numerator) << BigInt(Math.max(shift, 0));
    const bottom = this.denominator << BigInt(Math.max(-shift, 0));
    // The last bit records any remainder, so that a near tie rounds the right way.
    const quotient = (top / bottom) | (top % bottom ? 1n : 0n);
    const size = quotient ? Number(quotient) / 2 ** 64 * 2 ** (64 - shift) : 0;
    return this.numerator < 0n ? -size : size;
  }
}
