// Throws two dice, and animates them.

import { find, findAll } from "./dom.js";

/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + Math.random() * (high - low);

/** Return the faces of two fair dice. */
export const throwDice = () => [1, 2].map(() => Math.floor(between(1, 7)));

/**
 * Roll a die so that this face ends on top, and return the animations that were started.
 * @param {HTMLElement} die
 * @param {number} top
 * @param {number} index The second die lands a little after the first.
 */
export function roll(die, top, index) {
  // The cube always rests the same way up, and its faces are numbered to suit.
  const [near, side] = [1, 2, 3].filter((pips) => pips !== top && pips !== 7 - top);
  const faces = [top, near, side, 7 - near, 7 - side, 7 - top];
  findAll(die, "i").forEach((face, n) => (face.dataset.pips = String(faces[n])));
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return [];

  die.style.setProperty("--turn", `${between(-32, 32)}deg`);
  die.style.translate = `${between(-8, 8)}px ${between(-6, 6)}px`;
  const timing = { duration: 620 + 110 * index, easing: "cubic-bezier(.2, .6, .35, 1)" };
  const flight = [
    `translate(${between(-230, -170)}px, ${between(-20, 50)}px) scale(1.45)`,
    `translate(-50px, ${between(-16, 16)}px) scale(0.97)`,
    "translate(-6px, -8px) scale(1.14)",
    "none",
  ];
  const spin = [between(1, 1.5), 0].map((n) => `rotateX(${n * 360}deg) rotateY(${n * -540}deg)`);
  return [
    die.animate({ transform: flight }, timing),
    find(die, ".cube").animate({ transform: spin }, timing),
  ];
}
