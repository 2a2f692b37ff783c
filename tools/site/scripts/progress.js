// How far the reader has come on a page. COUNTED has the keys of the answers that each page counts.
"use strict";

// A lesson with nothing to answer before its "Further" is done when it has been read.
const readKey = (page) => `read:${page}`;
const isDoneByReading = ({ boxes, games, problems }) => !(boxes.length || games || problems);

function scoreOf(page) {
  if (!COUNTED[page]) return {};
  const { boxes, further, games, problems } = COUNTED[page];
  const outOf = (keys) => `${memory.countRight(keys)} of ${keys.length}`;
  const picked = memory.read().places.games;
  const game = games?.[picked] ? picked : 1;
  const keys = [...boxes, ...(games?.[game] ?? []), ...Object.values(problems ?? {})];
  if (isDoneByReading(COUNTED[page])) keys.push(readKey(page));
  const right = memory.countRight(keys);
  const isDone = right === keys.length;

  let words = `${games ? `Player ${game}: ` : ""}${outOf(keys)} right${isDone ? " ✓" : ""}`;
  if (problems) words = right ? `${right} right` : "";
  if (isDoneByReading(COUNTED[page])) words = isDone ? "Read ✓" : "";
  return {
    words,
    isDone,
    isBegun: [...keys, ...further].some((key) => memory.read().answers[key]),
    further: further.length ? `Further: ${outOf(further)}` : "",
    rightInFurther: memory.countRight(further),
  };
}
