// Reads a typed number as reading.py does, with its patterns, and looks it up in the bands.
"use strict";

const matchesWhole = (pattern, text) => text.match(new RegExp(`^(?:${pattern})$`));

// Drop the marks that group thousands, and make a decimal comma a point.
function withAPoint(text, size) {
  const asDecimal = text.replaceAll(",", ".");
  const grouped = matchesWhole(FORMS.GROUPED, text);
  const isNearer = Math.abs(Number(asDecimal)) * Math.sqrt(1000) > size;
  if (!grouped || (matchesWhole(FORMS.DECIMAL, asDecimal) && isNearer)) return asDecimal;
  return grouped[1].replaceAll(grouped[2], "") + (grouped[3] ?? "").replace(",", ".");
}

// The number, or NaN.
function readNumber(typed, { size, is_odds: isOdds }) {
  if ([...typed].length > 100) return NaN;
  const swap = (text, pattern, by = "") => text.replace(new RegExp(pattern, "g"), by);
  let text = swap(swap(typed.toLowerCase(), FORMS.DRESS), FORMS.UNIT);
  if (!/[0-9]/.test(text)) text = text.normalize("NFKC");
  text = swap([...text].map((sign) => FORMS.PLAIN_SIGNS[sign] ?? sign).join(""), FORMS.SIGN, "$1");
  if (isOdds) text = swap(text, " to |:", "/");
  const isPerCent = new RegExp(FORMS.PER_CENT).test(text);
  text = swap(text, FORMS.PER_CENT);
  let parts = text.split(new RegExp(FORMS.DIVIDED));
  if (parts.length === 2 && !isPerCent) {
    parts = parts.map((part) => withAPoint(part, part.includes(",") ? Infinity : 0));
  } else {
    parts = [withAPoint(text, isPerCent ? 0 : size), isPerCent ? "100" : "1"];
  }
  const isRead = parts.every((part) => matchesWhole(FORMS.DECIMAL, part)) && Number(parts[1]);
  return isRead ? Number(parts[0]) / Number(parts[1]) : NaN;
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
  return box.replies[box.bands.filter(([start]) => start <= compared).pop()[1]];
}
