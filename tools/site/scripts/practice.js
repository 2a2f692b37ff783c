// The practice page and lesson 12: load the problem or the game that the reader picks.
"use strict";

function picker(root) {
  const picked = root.querySelector(".picked");
  let latest;
  for (const row of root.querySelectorAll(".controls")) row.hidden = false;
  return async (name) => {
    latest = name;
    const [html] = (await loadViews(`${root.id}/${name}`)) ?? [NOT_LOADED];
    if (name !== latest) return; // the reader has moved on while it loaded
    fill(picked, html);
    boxesIn(picked).forEach(openBox);
  };
}

// From here on the page remembers its place, and a reload must not undo that.
const dropLink = () => history.replaceState(null, "", location.href.split("#")[0]);

function offerGames(root) {
  const [menu, show] = [root.querySelector("select"), picker(root)];
  const notePlace = () => memory.note("places", "games", menu.value);
  let shown = menu.options[0].value;

  async function go(game) {
    menu.value = game;
    if (!menu.value) menu.selectedIndex = 0;
    notePlace();
    if (shown !== menu.value) await show(`game-${(shown = menu.value)}`);
  }

  async function followLink() {
    const linked = location.hash.match(/^#game-(\d+)/)?.[1];
    await go(linked ?? memory.read().places.games);
    if (linked) (document.getElementById(location.hash.slice(1)) ?? root).scrollIntoView();
  }

  document.addEventListener("remembered", () => {
    const rows = COUNTED[memory.page].games[menu.value];
    root.querySelector(".tally").textContent = `${memory.countRight(rows)} of ${rows.length} right.`;
  });
  menu.addEventListener("change", () => {
    dropLink();
    go(menu.value);
  });
  root.addEventListener("submit", notePlace); // another tab may have picked another game
  addEventListener("hashchange", followLink);
  followLink();
}

function offerPractice(root) {
  const [menu, show] = [root.querySelector("select"), picker(root)];
  const [back, missing] = [root.querySelector(".back"), root.querySelector(".missing")];
  const keys = COUNTED[memory.page].problems;
  const numbers = () => menu.selectedOptions[0].dataset.numbers.split(" ");
  const trail = []; // each menu and problem shown, ending with those on the screen
  const placeNow = () => numbers().indexOf(trail.at(-1)[1]);

  // The first that is not yet right, going round from this place.
  function from(place) {
    const turn = [...numbers().slice(place), ...numbers().slice(0, place)];
    return turn.find((number) => !memory.countRight([keys[number]])) ?? turn[0];
  }

  function go(number) {
    if (String(trail.at(-1)) !== String([menu.value, number])) trail.push([menu.value, number]);
    back.setAttribute("aria-disabled", trail.length === 1 && !placeNow());
    missing.replaceChildren();
    memory.note("places", "practice", menu.value);
    memory.note("places", menu.value, number);
    return show(`problem-${number}`);
  }

  // Along the trail, and where that ends, up the list.
  function goBack() {
    const above = [menu.value, numbers()[Math.max(placeNow() - 1, 0)]];
    trail.pop();
    const [choice, number] = trail.pop() ?? above;
    menu.value = choice;
    return go(number);
  }

  function resume(wanted = memory.read().places[menu.value]) {
    // A link may name a problem that the lists skip.
    const isHere = menu.value === "mixed" ? keys[wanted] : numbers().includes(wanted);
    go(isHere ? wanted : from(0));
  }

  function followLink() {
    const link = location.hash.slice(1).toLowerCase().replace(/^lesson-(\d)$/, "lesson-0$1");
    const number = link.match(/^problem-0*(\d+)$/)?.[1];
    const offers = (choice) => [...menu.options].some(({ value }) => value === choice);
    const isFound = number ? number in keys : offers(link);
    const choices = [isFound && (number ? "mixed" : link), memory.read().places.practice, "mixed"];
    menu.value = choices.find(offers);
    resume(isFound ? number : undefined);
    if (!isFound && /^(problem|lesson|idea)-/.test(link)) {
      missing.textContent = `This book has no “${link}”. Here is another problem.`;
    }
    if (link) dropLink();
  }

  document.addEventListener("remembered", () => {
    const right = memory.countRight(numbers().map((number) => keys[number]));
    root.querySelector(".tally").textContent = `${right} right, of the ${numbers().length} here.`;
  });
  menu.addEventListener("change", () => resume());
  for (const [button, move] of [
    [back, goBack],
    [root.querySelector(".another"), () => go(from(placeNow() + 1))],
  ]) {
    button.addEventListener("click", async () => {
      await move();
      root.querySelector(".picked").focus();
    });
  }
  addEventListener("hashchange", followLink);
  followLink();
}

document.querySelectorAll("#games").forEach(offerGames);
document.querySelectorAll("#practice").forEach(offerPractice);
