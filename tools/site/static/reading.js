// Reads a typed number as reading.py does, with its patterns, and looks it up in the bands.
"use strict";

const matchesWhole = (pattern, text) => text.match(new RegExp(`^(?:${pattern})$`));
const swap = (text, pattern, by = "") => text.replace(new RegExp(pattern, "g"), by);

// Drop the marks that group thousands, and make a decimal comma a point.
function withAPoint(text, size) {
  const asDecimal = text.replaceAll(",", ".");
  const grouped = matchesWhole(FORMS.GROUPED, text);
  const isNearer = Math.abs(Number(asDecimal)) * Math.sqrt(1000) > size;
  if (!grouped || (matchesWhole(FORMS.DECIMAL, asDecimal) && isNearer)) return asDecimal;
  return grouped[1].replaceAll(grouped[2], "") + (grouped[3] ?? "").replace(",", ".");
}

// The top and bottom of "15 3/4". In "1 396/2835" the space may only group thousands.
function mixedNumber(text, size) {
  const [found, sign, above, whole, part, bottom] = matchesWhole(FORMS.MIXED, text) ?? [];
  if (!found || Number(part) >= Number(bottom)) return null;
  const top = BigInt(whole) * BigInt(bottom) + BigInt(part);
  const isNearer = Math.abs((whole + part) / bottom - size) < Math.abs(Number(top) / bottom - size);
  return matchesWhole(FORMS.GROUPED, above) && isNearer ? null : [`${sign}${top}`, bottom];
}

// In the signs of a plain keyboard, and without its unit.
function plain(typed, lastWord) {
  let text = typed.replace(/\P{No}/gu, (sign) => sign.normalize("NFKC"));
  text = swap(swap(swap(text, FORMS.UNSEEN).toLowerCase(), FORMS.DRESS), lastWord);
  text = swap(text, FORMS.SMALL_FRACTION, (found) => ` ${found.normalize("NFKC")}`);
  return swap([...text].map((sign) => FORMS.PLAIN_SIGNS[sign] ?? sign).join(""), "^ +");
}

// The number, or NaN.
function readNumber(typed, { size, isOdds, lastWord }) {
  if ([...typed].length > 100) return NaN;
  let text = swap(plain(typed, lastWord), FORMS.SIGN, "$1");
  const isPerCent = new RegExp(FORMS.PER_CENT).test(text);
  text = swap(text, FORMS.PER_CENT);
  let parts = (isOdds ? swap(text, " to |:", "/") : text).split(new RegExp(FORMS.DIVIDED));
  const mixed = mixedNumber(text, isPerCent ? 0 : size);
  if (mixed) {
    parts = [mixed[0], mixed[1] + (isPerCent ? "00" : "")];
  } else if (parts.length === 2 && !isPerCent) {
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
