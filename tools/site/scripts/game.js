// A game of Hazard. It knows no rule: it throws two dice, and looks their total up in STATES.

import { STATES } from "./data.js";
import { roll, throwDice } from "./dice.js";
import { dataOf, find, findAll } from "./dom.js";

/** @import { Move } from "./data.js" */

/**
 * One Main's score and its game in progress, which waits while another Main is played.
 * @typedef {{main: string, state: string, totals: number[], win: number, lose: number}} Session
 */

const MANY_GAMES = 100;
const TOTALS_SHOWN = 4;

/** @param {Move} move */
const endsTheGame = ({ does }) => does === "win" || does === "lose";

/**
 * Make one throw in a session, and return what happened.
 * @param {Session} session
 */
function play(session) {
  const [faces, from] = [throwDice(), session.state];
  const total = faces[0] + faces[1];
  const move = STATES[from].moves[total];
  session.totals = from === session.main ? [total] : [...session.totals, total];
  session.state = move.to;
  if (move.does === "win" || move.does === "lose") session[move.does] += 1;
  return { faces, total, move, from };
}

/** @param {HTMLElement} game */
export function startGame(game) {
  const part = (/** @type {string} */ name) => find(game, `.${name}`);
  /** @type {Record<string, Session>} */
  const sessions = {};
  /**
   * What is to be shown when the dice come to rest.
   * @type {(() => void) | undefined}
   */
  let onLanding;

  function currentSession() {
    const main = find(game, ":checked").getAttribute("value") ?? "";
    return (sessions[main] ??= { main, state: main, totals: [], win: 0, lose: 0 });
  }

  /** @param {{name: string, says: string, does?: string}} words */
  function announce({ name, says, does = "" }, total = "") {
    part("call").dataset.does = does;
    part("total").textContent = total;
    part("name").textContent = name;
    part("says").textContent = says;
  }

  /**
   * Show what each total does in a state, and the totals that this game has thrown.
   * @param {string} state
   * @param {number[]} thrown
   */
  function showTotals(state, thrown) {
    const { stage, moves } = STATES[state];
    const latest = thrown.slice(-TOTALS_SHOWN).join(", ");
    find(part("stage"), "span").textContent = stage;
    part("trail").textContent = latest &&
      `Thrown: ${thrown.length > TOTALS_SHOWN ? "… " : ""}${latest}`;
    for (const tile of findAll(part("totals"), "li")) {
      const total = Number(dataOf(tile, "total"));
      tile.dataset.does = moves[total].does;
      find(tile, "small").textContent = endsTheGame(moves[total]) ? moves[total].does : "";
      tile.classList.toggle("thrown", total === thrown.at(-1));
    }
  }

  /** @param {Session} session */
  function showBeforeThrow({ state, main, totals }) {
    showTotals(state, state === main ? [] : totals);
  }

  /** @param {Session} session */
  function showScore({ main, win, lose }) {
    const [won, lost] = findAll(game, `[value="${main}"] ~ .record b`);
    won.textContent = String(win);
    lost.textContent = String(lose);
  }

  /** Bring the last throw to rest at once, so that a press never waits. */
  function land() {
    onLanding?.();
    onLanding = undefined;
    for (const animation of part("dice").getAnimations({ subtree: true })) animation.finish();
  }

  /**
   * @param {number[]} faces
   * @param {() => void} showResult
   */
  async function rollThen(faces, showResult) {
    const animations = findAll(game, ".die").flatMap((die, n) => roll(die, faces[n], n));
    onLanding = showResult;
    game.classList.add("rolling");
    await Promise.allSettled(animations.map(({ finished }) => finished));
    if (onLanding === showResult) land();
    if (!onLanding) game.classList.remove("rolling");
  }

  /** @param {Event} event */
  function throwOnce(event) {
    event.preventDefault();
    land();
    const session = currentSession();
    showBeforeThrow(session);
    const { faces, total, move, from } = play(session);
    rollThen(faces, () => {
      announce(move, String(total));
      showTotals(endsTheGame(move) ? from : move.to, session.totals);
      showScore(session);
    });
  }

  function playMany() {
    land();
    const session = currentSession();
    const { win, lose } = session;
    let last = play(session);
    while (session.win + session.lose < win + lose + MANY_GAMES) last = play(session);
    rollThen(last.faces, () => {
      announce({
        name: `Won ${session.win - win}, lost ${session.lose - lose}.`,
        says: `That was ${MANY_GAMES} games. Would the next ${MANY_GAMES} agree?`,
      });
      showBeforeThrow(session);
      showScore(session);
    });
  }

  function showPickedMain() {
    land();
    announce(STATES[currentSession().state]);
    showBeforeThrow(currentSession());
  }

  game.addEventListener("submit", throwOnce);
  part("dice").addEventListener("click", throwOnce);
  part("many").addEventListener("click", playMany);
  game.addEventListener("change", showPickedMain);
  part("mains").removeAttribute("disabled");
  part("throws").hidden = false;
  showPickedMain();
}
