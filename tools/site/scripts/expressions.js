// A parser for arithmetic as people type it, such as 1-(5/6)^4.
//
// It follows hazard_course/exercises/expressions.py, and takes its patterns from there. Whatever
// Python finds ambiguous is refused here too. tests/book/test_reader.py compares the two.

import { FUNCTIONS, limited, power, squareRoot } from "./arithmetic.js";
import { READER } from "./data.js";
import { Fraction } from "./fraction.js";

const { CALL, CHOICE, DIGITS, MIXED, MODULE, NUMBER, RAISED, ROOT, TIMES } =
  READER.expressionPatterns;
const { IN_THOUSANDS, OPERATOR, WHOLE_CALL, WITH_A_COMMA } = READER.expressionPatterns;

/** The text is not an expression that this parser knows. */
export class Unreadable extends Error {}

/** The text could be meant in two ways. */
export class Ambiguous extends Error {}

/**
 * Return the exact value of an expression in lower case.
 * Throws Unreadable, Ambiguous, or a RangeError if a step has no value or is past a limit.
 * @param {string} typed
 */
export function evaluate(typed) {
  const plain = withPlainSigns(typed);
  if (!new RegExp(OPERATOR).test(plain)) throw new Unreadable();
  const text = withoutCommas(plain.replace(new RegExp(MODULE, "g"), "").trim());
  if (READER.ambiguousPatterns.some((pattern) => new RegExp(pattern).test(text))) {
    throw new Ambiguous();
  }
  return new Parser(text).whole();
}

/** @param {string} text */
function withPlainSigns(text) {
  return [...text].map((sign) => READER.expressionSigns[sign] ?? sign).join("");
}

/**
 * Return the text with no commas but those between a function's arguments.
 * @param {string} typed
 */
function withoutCommas(typed) {
  const text = typed.replace(new RegExp(WHOLE_CALL, "g"), (call) => call.replace(/,\s*/g, ", "));
  const pairs = [...text.matchAll(/(?<![t√])\(([1-9][0-9]*),([1-9][0-9]?)\)/g)];
  if (pairs.some(([, n, k]) => Number(n) > Number(k))) throw new Ambiguous(); // It may be a choice.

  const mayBeThousands = (/** @type {string} */ number) => isWholly(IN_THOUSANDS, number);
  const withAComma = new RegExp(WITH_A_COMMA, "g");
  const hasADecimalComma = !(text.match(withAComma) ?? []).every(mayBeThousands);
  return text.replace(withAComma, (number) => {
    const [asThousands, asDecimal] = [number.replaceAll(",", ""), number.replaceAll(",", ".")];
    if (!mayBeThousands(number)) return asDecimal.split(".").length === 2 ? asDecimal : number;
    if (text.includes(".") || /,.*,|00$/.test(number)) return asThousands;
    if (hasADecimalComma) return asDecimal;
    throw new Ambiguous();
  });
}

/**
 * @param {string} pattern
 * @param {string} text
 */
function isWholly(pattern, text) {
  return new RegExp(`^(?:${pattern})$`).test(text);
}

/**
 * Return the value of small signs, such as ¾ or ⁻³.
 * @param {string} signs
 */
function valueOfSmall(signs) {
  const [top, bottom = "1"] = withPlainSigns(signs.normalize("NFKC")).trim().split("/");
  return new Fraction(BigInt(top), BigInt(bottom));
}

/**
 * A recursive descent parser. Each method reads one kind of part, and returns its value.
 * From the loosest to the tightest, they are terms, product, signed, power and operand.
 */
class Parser {
  at = 0;
  depth = 0;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  whole() {
    const value = this.terms();
    if (this.at < this.text.length) throw new Unreadable();
    return value;
  }

  /** @returns {Fraction} */
  terms() {
    let value = this.product();
    for (let sign; (sign = this.take("[+-]"));) {
      const term = this.product();
      value = limited(value.plus(sign[0].endsWith("+") ? term : term.negated()));
    }
    return value;
  }

  product() {
    let value = this.signed();
    while (true) {
      if (this.take(TIMES) || this.isAtAFactor()) {
        value = limited(value.times(this.signed()));
        continue;
      }
      const slash = this.take("[/÷]\\s*");
      if (!slash) return value;
      value = limited(value.over(this.divisor(slash[0] === "/")));
    }
  }

  /**
   * Read what stands under a fraction's line. Spaces may show how far that reaches.
   * @param {boolean} isTight Whether the slash before it has no space on either side.
   */
  divisor(isTight) {
    const start = this.at;
    const value = this.signed();
    const first = this.text.slice(start, this.at).trim();
    const isPlain = isWholly(DIGITS, first);
    const isNextTight = this.peek("/\\s*")?.[0] === "/";

    if (this.isAtAFactor()) {
      if (isPlain && isTight && /\s/.test(this.text[this.at])) return value; // As in 1/6 (5/6).
      throw new Ambiguous();
    }
    if (isNextTight && !isTight) {
      if (!isPlain) throw new Ambiguous();
      this.take("/");
      return limited(value.over(this.signed())); // As in 5/36 / 11/36.
    }
    const bottom = this.peek("/\\s*([0-9]+)(?![0-9.!])");
    const mayBeAFraction = bottom && /^[0-9]+$/.test(first) && BigInt(first) < BigInt(bottom[1]);
    if (isTight === isNextTight && mayBeAFraction) throw new Ambiguous(); // As in 5/36/11/36.
    return value;
  }

  /** @returns {Fraction} */
  signed() {
    return this.take("[+-]")?.[0].endsWith("-") ? this.power().negated() : this.power();
  }

  /** @returns {Fraction} */
  power() {
    if (this.depth++ > READER.limits.deepest) throw new RangeError("Too deep");
    let value = this.operand();
    if (this.take("!")) value = limited(FUNCTIONS.factorial(value));
    if (this.take("%")) value = value.over(new Fraction(100n));
    const raised = this.take(RAISED);
    if (raised) value = limited(power(value, valueOfSmall(raised[0])));
    else if (this.take("\\^|\\*\\*")) value = limited(power(value, this.signed()));
    this.depth--;
    return value;
  }

  operand() {
    const choice = this.take(CHOICE);
    if (choice) {
      const count = choice[2].includes("p") ? FUNCTIONS.perm : FUNCTIONS.comb;
      return limited(count(Fraction.fromDecimal(choice[1]), Fraction.fromDecimal(choice[3])));
    }
    const mixed = this.take(MIXED);
    if (mixed) return new Fraction(BigInt(mixed[1])).plus(valueOfSmall(mixed[2]));
    const number = this.take(NUMBER);
    if (number) return Fraction.fromDecimal(number[0].replace(/[\s_]/g, ""));
    if (this.take(ROOT)) return squareRoot(this.peek("\\(") ? this.bracket() : this.underARoot());
    const call = this.take(CALL);
    return call ? this.call(FUNCTIONS[READER.functions[call[1]]]) : this.bracket();
  }

  bracket() {
    this.expect("\\(");
    const value = this.terms();
    this.expect("\\)");
    // A paste turns (5/6)⁴ into (5/6)4.
    if (this.peek("(?<=\\))[0-9]+(?![0-9.!c])")) throw new Ambiguous();
    return value;
  }

  /** @param {(...values: Fraction[]) => Fraction} called */
  call(called) {
    this.expect("\\(");
    const values = [this.terms()];
    while (this.take(",")) values.push(this.terms());
    this.expect("\\)");
    const most = called === FUNCTIONS.factorial ? 1 : 2;
    if (values.length < called.length || values.length > most) throw new Unreadable();
    return limited(called(...values));
  }

  /** Read what follows a root sign with no bracket. In print, a bar would show where it ends. */
  underARoot() {
    const value = this.power();
    if (this.peek(`(?:${TIMES}|[/÷(])(?!\\s*(?:${ROOT}))`)) throw new Ambiguous();
    return value;
  }

  /** Return whether what comes next multiplies with no sign, as in 5(1/6), 2√3 or 3! 7!. */
  isAtAFactor() {
    if (this.peek(`\\(|${ROOT}|${CALL}`)) return true;
    const isClosed = isWholly(`[)!]|${RAISED}`, this.text[this.at - 1]);
    return isClosed && Boolean(this.peek(`${NUMBER}|${MIXED}`));
  }

  /**
   * Return the match of a pattern that comes next, after any spaces.
   * @param {string} pattern
   */
  peek(pattern) {
    const sticky = new RegExp(`\\s*(?:${pattern})`, "y");
    sticky.lastIndex = this.at;
    return sticky.exec(this.text);
  }

  /**
   * Return the match of a pattern that comes next, and move past it.
   * @param {string} pattern
   */
  take(pattern) {
    const found = this.peek(pattern);
    this.at += found?.[0].length ?? 0;
    return found;
  }

  /** @param {string} pattern */
  expect(pattern) {
    if (!this.take(pattern)) throw new Unreadable();
  }
}
