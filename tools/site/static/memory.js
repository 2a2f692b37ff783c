// What the browser remembers. docs/web-book.md has the format.
"use strict";

const memory = (() => {
  const KEY = "hazard-course";
  const VERSION = 1;
  const empty = () => ({ version: VERSION, answers: {}, places: {} });
  let held = empty(); // all that there is, where nothing can be stored
  let isKept = true;

  // Read afresh each time, since another tab may have added to it.
  function read() {
    if (!isKept) return held;
    try {
      const stored = JSON.parse(localStorage.getItem(KEY));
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
    document.dispatchEvent(new Event("remembered"));
  }

  function note(kind, key, value) {
    const all = read();
    write({ ...all, [kind]: { ...all[kind], [key]: value } });
  }

  return { read, write, note, empty, isKept: () => isKept };
})();
