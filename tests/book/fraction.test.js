import assert from "node:assert/strict";
import { Fraction } from "../../tools/site/scripts/fraction.js";

Deno.test("a decimal is read exactly, in lowest terms", () => {
  assert.deepEqual(Fraction.fromDecimal(".25"), new Fraction(-2n, -8n));
  assert.deepEqual(Fraction.fromDecimal("1.5e-3"), new Fraction(3n, 2000n));
  assert.deepEqual(Fraction.fromDecimal("012.e+2"), new Fraction(1200n));
});

Deno.test("a fraction becomes the nearest float", () => {
  for (let top = -60; top <= 60; top++) {
    for (let bottom = 1; bottom <= 60; bottom++) {
      assert.equal(new Fraction(BigInt(top), BigInt(bottom)).toFloat(), top / bottom);
    }
  }
  assert.equal(new Fraction(10n ** 900n + 1n, 3n * 10n ** 900n).toFloat(), 1 / 3);
  assert.equal(new Fraction((2n ** 53n + 1n) * 10n ** 30n + 1n, 10n ** 30n).toFloat(), 2 ** 53 + 2);
});

Deno.test("a float survives the round trip", () => {
  for (const float of [0, -0.1, Math.SQRT2, 1e300, 1e-300]) {
    assert.equal(Fraction.fromFloat(float).toFloat(), float);
  }
});

Deno.test("what has no value is a RangeError", () => {
  assert.throws(() => new Fraction(0n).toThe(-1n), RangeError);
  assert.throws(() => Fraction.fromFloat(NaN), RangeError);
});
