// The practice page: shows one problem at a time, from the list that the reader picks.

import { SCORED } from "./data.js";
import { dataOf, find } from "./dom.js";
import { dropHash, startPicker } from "./picker.js";
import { countRight } from "./progress.js";
import { lastPicked, load, onChange, PAGE, savePlace } from "./storage.js";

/** @param {HTMLElement} root */
export function startPractice(root) {
  /** @type {HTMLSelectElement} */
  const menu = find(root, "select");
  const [back, missing] = [find(root, ".back"), find(root, ".missing")];
  const show = startPicker(root);
  const keyOf = SCORED[PAGE].problems ?? {};
  /**
   * Each list and problem that was shown, ending with those on the screen.
   * @type {{list: string, number: string}[]}
   */
  const trail = [];
  const numbers = () => dataOf(menu.selectedOptions[0], "numbers").split(" ");
  const currentIndex = () => numbers().indexOf(trail[trail.length - 1].number);

  /**
   * Return the first problem that is not yet right, going round the list from this index.
   * @param {number} index
   */
  function firstUnsolved(index) {
    const { answers } = load();
    const round = [...numbers().slice(index), ...numbers().slice(0, index)];
    return round.find((number) => !answers[keyOf[number]]?.right) ?? round[0];
  }

  /** @param {string} number */
  function showProblem(number) {
    const [list, last] = [menu.value, trail.at(-1)];
    if (last?.list !== list || last.number !== number) trail.push({ list, number });
    back.setAttribute("aria-disabled", String(trail.length === 1 && !currentIndex()));
    missing.replaceChildren();
    savePlace("practice", list);
    savePlace(list, number);
    return show(`problem-${number}`);
  }

  /** Go back along the trail, and where that ends, up the list. */
  function goBack() {
    const above = { list: menu.value, number: numbers()[Math.max(currentIndex() - 1, 0)] };
    trail.pop();
    const { list, number } = trail.pop() ?? above;
    menu.value = list;
    return showProblem(number);
  }

  function resume(wanted = lastPicked(menu.value)) {
    // A link may name a problem that the lists skip.
    const isListed = menu.value === "mixed" ? keyOf[wanted] : numbers().includes(wanted);
    showProblem(isListed ? wanted : firstUnsolved(0));
  }

  function followLink() {
    const link = location.hash.slice(1).toLowerCase().replace(/^lesson-(\d)$/, "lesson-0$1");
    const number = link.match(/^problem-0*(\d+)$/)?.[1];
    const lists = [...menu.options].map(({ value }) => value);
    const isFound = number ? number in keyOf : lists.includes(link);
    const list = isFound ? (number ? "mixed" : link) : lastPicked("practice");
    menu.value = lists.includes(list) ? list : "mixed";
    resume(isFound ? number : undefined);
    if (!isFound && /^(problem|lesson|idea)-/.test(link)) {
      missing.textContent = `This book has no “${link}”. Here is another problem.`;
    }
    if (link) dropHash();
  }

  onChange(() => {
    const right = countRight(load().answers, numbers().map((number) => keyOf[number]));
    find(root, ".tally").textContent = `${right} right, of the ${numbers().length} here.`;
  });
  const focusProblem = () => find(root, ".picked").focus();
  back.addEventListener("click", () => goBack().then(focusProblem));
  find(root, ".another").addEventListener("click", () => {
    showProblem(firstUnsolved(currentIndex() + 1)).then(focusProblem);
  });
  menu.addEventListener("change", () => resume());
  addEventListener("hashchange", followLink);
  followLink();
}
