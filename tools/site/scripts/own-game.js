// Lesson 12: shows the game that the reader picks, and how many of its rows are right.

import { SCORED } from "./data.js";
import { find } from "./dom.js";
import { dropHash, startPicker } from "./picker.js";
import { countRight } from "./progress.js";
import { lastPicked, load, onChange, PAGE, savePlace } from "./storage.js";

/** @param {HTMLElement} root */
export function startOwnGame(root) {
  /** @type {HTMLSelectElement} */
  const menu = find(root, "select");
  const show = startPicker(root);
  const savePick = () => savePlace("games", menu.value);
  let shown = menu.options[0].value;

  /** @param {string} game */
  async function pick(game) {
    menu.value = game;
    if (!menu.value) menu.selectedIndex = 0;
    savePick();
    if (shown === menu.value) return;
    shown = menu.value;
    await show(`game-${shown}`);
  }

  async function followLink() {
    const linked = location.hash.match(/^#game-(\d+)/)?.[1];
    await pick(linked ?? lastPicked("games"));
    if (linked) (document.getElementById(location.hash.slice(1)) ?? root).scrollIntoView();
  }

  onChange(() => {
    const rows = SCORED[PAGE].games?.[menu.value] ?? [];
    const right = countRight(load().answers, rows);
    find(root, ".tally").textContent = `${right} of ${rows.length} right.`;
  });
  menu.addEventListener("change", () => {
    dropHash();
    pick(menu.value);
  });
  root.addEventListener("submit", savePick); // Another tab may have picked another game.
  addEventListener("hashchange", followLink);
  followLink();
}
