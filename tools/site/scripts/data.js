// What Python works out for the scripts. The build writes it at the top of book.js.

/**
 * The patterns and limits of Python's reader of numbers. See `reader_data` in boxes.py.
 * @typedef {object} Reader
 * @property {Record<string, string>} numberPatterns
 * @property {Record<string, string>} expressionPatterns
 * @property {string[]} ambiguousPatterns
 * @property {Record<string, string>} numberSigns Each sign, and its form on a plain keyboard.
 * @property {Record<string, string>} expressionSigns The same, within an expression.
 * @property {Record<string, "comb" | "perm" | "factorial" | "fraction">} functions
 * @property {Record<string, number>} limits
 */

/**
 * What one total does in one state of the game. See `move` in game.py.
 * @typedef {object} Move
 * @property {"win" | "lose" | "chance" | "idle"} does
 * @property {string} name
 * @property {string} says
 * @property {string} to The name of the next state.
 */

/** @typedef {{stage: string, name: string, says: string, moves: Record<string, Move>}} State */

/**
 * The storage keys of the answers that make up one lesson's score.
 * @typedef {object} ScoredKeys
 * @property {string[]} boxes Those before the heading "Further".
 * @property {string[]} further Those after it.
 * @property {Record<string, string[]>} [games] The rows of each of lesson 12's games.
 * @property {Record<string, string>} [problems] The practice problems, by number.
 */

/** @type {{reader: Reader, states: Record<string, State>, scored: Record<string, ScoredKeys>}} */
const data = Reflect.get(globalThis, "hazardData");

export const READER = data.reader;
export const STATES = data.states;
export const SCORED = data.scored;
