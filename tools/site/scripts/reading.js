// Reads a typed number as reading.py does, with its patterns, and looks it up in the bands.
"use strict";

const matchesWhole = (pattern, text) => text.match(new RegExp(`^(?:${pattern})$`));
const swap = (text, pattern, by = "") => text.replace(new RegExp(pattern, "g"), by);
const finds = (pattern, text) => new RegExp(pattern).test(text);

// Each reader below gives NaN for text that is not of its form.

function decimal(text, size) {
  const withAPoint = text.replaceAll(",", ".");
  const value = matchesWhole(FORMS.DECIMAL, withAPoint) ? Number(withAPoint) : NaN;
  const [grouped, whole, mark, decimals = ""] = matchesWhole(FORMS.GROUPED, text) ?? [];
  if (!grouped || Math.abs(value) * Math.sqrt(1000) > size) return value;
  return Number(whole.replaceAll(mark, "") + decimals.replace(",", "."));
}

function fraction(text) {
  const parts = text.split(new RegExp(FORMS.DIVIDED));
  const [top, bottom] = parts.map((part) => decimal(part, part.includes(",") ? Infinity : 0));
  return parts.length === 2 && bottom ? top / bottom : NaN;
}

function mixedNumber(text, size) {
  const [found, sign, whole, gap, top, bottom] = matchesWhole(FORMS.MIXED, text) ?? [];
  if (!found || Number(top) >= Number(bottom)) return NaN;
  const mixed = (whole * bottom + Number(top)) / bottom;
  const runTogether = (whole + top) / bottom;
  const isNearer = Math.abs(runTogether - size) < Math.abs(mixed - size);
  if (matchesWhole(FORMS.GROUPED, whole + gap + top) && isNearer) return NaN;
  return sign === "-" ? -mixed : mixed;
}

function inPlainSigns(typed, lastWord) {
  let text = typed.replace(/[^\p{No}⁻]/gu, (sign) => sign.normalize("NFKC")).toLowerCase();
  for (const extra of [FORMS.UNSEEN, FORMS.DRESS, FORMS.LEAD_IN, lastWord]) {
    text = swap(text, extra);
  }
  text = swap(text, FORMS.FULL_STOP, "$1$2");
  text = swap(text, FORMS.RAISED_POINT, (_, before) => `${before}0.`);
  text = swap(text, FORMS.SMALL_FRACTION, (found) => ` ${found.normalize("NFKC")}`);
  text = [...text].map((sign) => FORMS.PLAIN_SIGNS[sign] ?? sign).join("");
  return swap(swap(text, "^ +"), FORMS.SIGN, "$1");
}

function readNumber(typed, { size, isOdds, lastWord }) {
  if ([...typed].length > FORMS.LONGEST) return NaN;
  let text = inPlainSigns(typed, lastWord);
  if (finds(FORMS.PER_CENT, text)) {
    text = swap(text, FORMS.PER_CENT);
    return (mixedNumber(text, 0) || decimal(text, 0)) / 100;
  }
  if (isOdds) text = swap(text, " to |:", "/");
  if (finds(FORMS.DIVIDED, text)) return mixedNumber(text, size) || fraction(text);
  return decimal(text, size);
}

// A mark and a sentence.
function replyTo(typed, box) {
  if (box.words) return box.words[typed];
  if (/^[. ]*$/.test(typed)) return ["Not answered yet", "Type a number in the box."];
  const value = readNumber(typed, box);
  const quoted = [...typed].slice(0, 40).join("");
  if (Number.isNaN(value)) return ["Not yet", `“${quoted}” ${FORMS.UNREAD}`];
  if (Math.abs(value) > FORMS.LARGEST) return ["Not yet", FORMS.OUT_OF_RANGE];
  const compared = Number(value.toPrecision(12));
  const [, reply, ifExact = reply] = box.bands.filter(([start]) => start <= compared).pop();
  return box.replies[finds(FORMS.EXACT, inPlainSigns(typed, box.lastWord)) ? ifExact : reply];
}
