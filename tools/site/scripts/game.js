// A game of Hazard. It knows no rule: it throws two dice, and looks their total up in STATES.
"use strict";

for (const game of document.querySelectorAll(".game:has(.mains:disabled)")) {
  const MANY = 100;
  const LONGEST_TRAIL = 4;
  const part = (name) => game.querySelector(`.${name}`);
  const between = (low, high) => low + Math.random() * (high - low);
  const twoDice = () => [1, 2].map(() => Math.floor(between(1, 7)));
  let landing; // what is to be shown when the dice come to rest

  // Each Main has its own score and its own game, which waits while another is played.
  const seats = {};
  const seat = () => {
    const { value } = game.elements.main;
    return (seats[value] ??= { main: value, state: value, trail: [], win: 0, lose: 0 });
  };
  const isOver = (move) => ["win", "lose"].includes(move.does);

  function play(at) {
    const [faces, from] = [twoDice(), at.state];
    const total = faces[0] + faces[1];
    const move = STATES[from].moves[total];
    at.trail = from === at.main ? [total] : [...at.trail, total];
    at.state = move.to;
    if (isOver(move)) at[move.does] += 1;
    return { faces, total, move, from };
  }

  function say({ name, says, does = "" }, total = "") {
    part("call").dataset.does = does;
    part("total").textContent = total;
    part("name").textContent = name;
    part("says").textContent = says;
  }

  function showTotals(state, trail = []) {
    const { stage, moves } = STATES[state];
    const latest = `${trail.length > LONGEST_TRAIL ? "… " : ""}${trail.slice(-LONGEST_TRAIL).join(", ")}`;
    part("stage").firstElementChild.textContent = stage;
    part("trail").textContent = latest && `Thrown: ${latest}`;
    for (const tile of part("totals").children) {
      const move = moves[tile.dataset.total];
      tile.dataset.does = move.does;
      tile.lastElementChild.textContent = isOver(move) ? move.does : "";
      tile.classList.toggle("thrown", Number(tile.dataset.total) === trail.at(-1));
    }
  }

  function showWaiting(at) {
    say(STATES[at.state]);
    showTotals(at.state, at.state === at.main ? [] : at.trail);
  }

  function showScore(at) {
    const [won, lost] = game.querySelectorAll(`[value="${at.main}"] ~ .record b`);
    [won.textContent, lost.textContent] = [at.win, at.lose];
  }

  // The cube always rests the same way up, and its faces are numbered to suit.
  function roll(die, top, place) {
    const [near, side] = [1, 2, 3].filter((pips) => pips !== top && pips !== 7 - top);
    const faces = [top, near, side, 7 - near, 7 - side, 7 - top];
    die.querySelectorAll("i").forEach((face, n) => (face.dataset.pips = faces[n]));
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return [];
    die.style.setProperty("--turn", `${between(-32, 32)}deg`);
    die.style.translate = `${between(-8, 8)}px ${between(-6, 6)}px`;
    const timing = { duration: 620 + 110 * place, easing: "cubic-bezier(.2, .6, .35, 1)" };
    const flight = [
      `translate(${between(-230, -170)}px, ${between(-20, 50)}px) scale(1.45)`,
      `translate(-50px, ${between(-16, 16)}px) scale(0.97)`,
      "translate(-6px, -8px) scale(1.14)",
      "none",
    ];
    const spin = (turns) => `rotateX(${turns * 360}deg) rotateY(${turns * -540}deg)`;
    return [
      die.animate({ transform: flight }, timing),
      die.querySelector(".cube").animate({ transform: [spin(between(1, 1.5)), spin(0)] }, timing),
    ];
  }

  // A press never waits: it brings the last throw to rest at once.
  function land() {
    landing?.();
    landing = undefined;
    for (const motion of part("dice").getAnimations({ subtree: true })) motion.finish();
  }

  async function rollThen(faces, show) {
    const motions = faces.flatMap((top, n) => roll(part("dice").children[n], top, n));
    landing = show;
    game.classList.add("rolling");
    await Promise.allSettled(motions.map((motion) => motion.finished));
    if (landing === show) land();
    if (!landing) game.classList.remove("rolling");
  }

  function throwOnce(event) {
    event.preventDefault();
    land();
    const at = seat();
    showTotals(at.state, at.state === at.main ? [] : at.trail);
    const { faces, total, move, from } = play(at);
    rollThen(faces, () => {
      say(move, total);
      showTotals(isOver(move) ? from : move.to, at.trail);
      showScore(at);
    });
  }

  function playMany() {
    land();
    const at = seat();
    const { win, lose } = at;
    let last;
    while (at.win + at.lose < win + lose + MANY) last = play(at);
    rollThen(last.faces, () => {
      const name = `Won ${at.win - win}, lost ${at.lose - lose}.`;
      say({ name, says: `That was ${MANY} games. Would the next ${MANY} agree?` });
      showTotals(at.state);
      showScore(at);
    });
  }

  game.addEventListener("submit", throwOnce);
  part("dice").addEventListener("click", throwOnce);
  part("many").addEventListener("click", playMany);
  game.addEventListener("change", () => {
    land();
    showWaiting(seat());
  });
  part("mains").disabled = part("throws").hidden = false;
  showWaiting(seat());
}
