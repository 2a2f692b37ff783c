// The practice page and lesson 12: load the problem or the game that the reader picks.
"use strict";

function picker(root) {
  const picked = root.querySelector(".picked");
  let latest;
  for (const row of root.querySelectorAll(".controls")) row.hidden = false;
  return async (name) => {
    latest = name;
    const [html] = await loadViews(`${root.id}/${name}`);
    if (name !== latest) return; // the reader has moved on while it loaded
    picked.innerHTML = html;
    openBoxes(picked);
  };
}

function offerGames(root) {
  const [menu, show] = [root.querySelector("select"), picker(root)];
  menu.value = location.hash.match(/^#game-(\d+)/)?.[1] ?? memory.read().places.games;
  if (!menu.value) menu.selectedIndex = 0;
  if (menu.selectedIndex) show(`game-${menu.value}`);
  menu.addEventListener("change", () => {
    memory.note("places", "games", menu.value);
    show(`game-${menu.value}`);
  });
}

function offerPractice(root) {
  const [menu, show] = [root.querySelector("select"), picker(root)];
  const numbers = () => menu.selectedOptions[0].dataset.numbers.split(" ");
  const isRight = (number) => memory.read().answers[`problem-${number}`]?.right;
  let current;

  // The first that is not yet right, going round from this place.
  function from(place) {
    const turn = [...numbers().slice(place), ...numbers().slice(0, place)];
    return turn.find((number) => !isRight(number)) ?? turn[0];
  }

  function go(number) {
    current = number;
    memory.note("places", "practice", menu.value);
    memory.note("places", menu.value, number);
    return show(`problem-${number}`);
  }

  function resume(wanted = memory.read().places[menu.value]) {
    go(numbers().includes(wanted) ? wanted : from(0));
  }

  function followLink() {
    const linked = location.hash.match(/^#problem-(\d+)$/)?.[1];
    menu.value = linked ? "mixed" : location.hash.slice(1) || memory.read().places.practice;
    if (!menu.value) menu.selectedIndex = 0;
    resume(linked);
    // From here on the page remembers its place, and a reload must not undo that.
    if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
  }

  document.addEventListener("remembered", () => {
    const { answers } = memory.read();
    const right = numbers().filter((number) => answers[`problem-${number}`]?.right).length;
    root.querySelector(".controls .aside").textContent = `${right} right, of the ${numbers().length} here.`;
  });
  menu.addEventListener("change", () => resume());
  root.querySelector(".controls button").addEventListener("click", async () => {
    await go(from(numbers().indexOf(current) + 1));
    root.querySelector(".picked").focus();
  });
  addEventListener("hashchange", followLink);
  followLink();
}

document.querySelectorAll("#games").forEach(offerGames);
document.querySelectorAll("#practice").forEach(offerPractice);
