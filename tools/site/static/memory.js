// What the browser remembers. docs/web-book.md has the format.
"use strict";

const memory = (() => {
  // Copies on one site share its storage, so each has a key. A folder may move, and keeps the
  // plain key, under which earlier books stored too. A served copy starts from what is there.
  const PLAIN_KEY = "hazard-course";
  const isFolder = location.protocol === "file:";
  const KEY = isFolder ? PLAIN_KEY : `${PLAIN_KEY}:${new URL(".", location).pathname}`;
  const VERSION = 1;
  const empty = () => ({ version: VERSION, answers: {}, places: {} });
  let held = empty(); // all that there is, where nothing can be stored
  let isKept = true;
  const announce = () => document.dispatchEvent(new Event("remembered"));

  // Read afresh each time, since another tab may have added to it.
  function read() {
    if (!isKept) return held;
    try {
      const stored = JSON.parse(localStorage.getItem(KEY) ?? localStorage.getItem(PLAIN_KEY));
      if (stored?.version > VERSION) isKept = false; // a newer book's, which is left as it is
      else held = stored?.answers && stored.places ? stored : empty();
    } catch (fault) {
      if (!(fault instanceof SyntaxError)) isKept = false;
    }
    return held;
  }

  function write(all) {
    held = all;
    try {
      if (isKept) localStorage.setItem(KEY, JSON.stringify(all));
    } catch {
      isKept = false;
    }
    announce();
  }

  function note(kind, key, value) {
    const all = read();
    write({ ...all, [kind]: { ...all[kind], [key]: value } });
  }

  function countRight(keys) {
    const { answers } = read();
    return keys.filter((key) => answers[key]?.right).length;
  }

  // From a folder, Firefox gives each page its own storage. A trace of another page rules that out.
  const { page } = document.querySelector(".contents [aria-current]").dataset;
  let isShared = !isFolder;
  function seesOtherPages() {
    const { opened, answers } = read();
    const pages = [...Object.keys(opened ?? {}), ...Object.values(answers).map((a) => a?.page)];
    isShared ||= pages.some((other) => other && other !== page);
    return isKept && isShared;
  }
  if (isFolder && !read().opened?.[page]) note("opened", page, true);

  // Another tab has written, or this page is back from the history.
  for (const event of ["storage", "pageshow"]) addEventListener(event, announce);

  return { page, read, write, note, countRight, seesOtherPages, isKept: () => isKept };
})();
