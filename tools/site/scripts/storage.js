// What the browser remembers. docs/maintaining.md has the format.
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
  // The front page has the storage that lesson 00 filled when it stood at that address.
  const MOVED = "00-start-here";
  const { page } = document.body.dataset;
  const ours = page === "index" ? [page, MOVED] : [page];
  let isShared = !isFolder;
  function seesOtherPages() {
    const { opened, answers, places } = read();
    const pages = [...Object.keys(opened ?? {}), ...Object.values(answers).map((a) => a?.page)];
    isShared ||= pages.some((other) => other && !ours.includes(other));
    isShared ||= page === "index" && Boolean(places.reading);
    return isKept && isShared;
  }
  if (isFolder && !read().opened?.[page]) note("opened", page, true);

  // So that lesson fetches its answers from there, once, through a frame.
  if (isFolder && page === "index" && parent !== window) parent.postMessage(read().answers, "*");
  if (isFolder && page === MOVED && !seesOtherPages() && !read().fetched) {
    const frame = Object.assign(document.createElement("iframe"), { src: "index.html", hidden: true });
    addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      const all = read();
      const newer = Object.entries(all.answers).filter(([key, a]) => a?.right || !data[key]?.right);
      write({ ...all, fetched: true, answers: { ...data, ...Object.fromEntries(newer) } });
      frame.remove();
    });
    document.body.append(frame);
  }

  // Another tab has written, or this page is back from the history.
  for (const event of ["storage", "pageshow"]) addEventListener(event, announce);

  return { page, read, write, note, countRight, seesOtherPages, isKept: () => isKept };
})();
