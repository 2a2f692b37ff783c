// The front page: each lesson's progress, and the one way on.
"use strict";

{
  const lessons = [...document.querySelectorAll(".lessons li")];
  const addressOf = (lesson) => lesson.querySelector(".read").getAttribute("href");
  const onward = document.querySelector(".onward");

  // The first lesson once stood at this address, so a link to a place in it goes on to there.
  function followOldLink() {
    const isOurs = document.querySelector(":target") || location.hash.length < 2;
    if (!isOurs) location.replace(addressOf(lessons[0]) + location.hash);
  }
  addEventListener("hashchange", followOldLink);
  addEventListener("load", followOldLink);

  function showProgress(lesson, { words, further, isDone, isBegun }) {
    const line = lesson.querySelector(".progress");
    const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
    line.replaceChildren();
    if (isBegun && words) line.append(element("b", words), " ");
    if (isBegun && further) line.append(element("span", further));
    lesson.classList.toggle("done", Boolean(isDone));
  }

  // To where the reader was, or past it to the next lesson that is not done.
  function showWayOn(scores, { page, heading } = {}) {
    const read = lessons.findIndex((lesson) => lesson.dataset.page === page);
    const last = read < 0 ? scores.findLastIndex(({ isBegun }) => isBegun) : read;
    const undone = scores.findIndex(({ isDone }, place) => place >= last && !isDone);
    const place = undone < 0 ? last : undone;
    onward.href = addressOf(lessons[place]) + (place === read && heading ? `#${heading}` : "");
    onward.firstElementChild.textContent = last < 0 ? "Start the course" : "Go on";
    onward.lastElementChild.textContent = lessons[place].dataset.title;
    lessons.forEach((lesson, each) => lesson.classList.toggle("next", last >= 0 && each === place));
  }

  function show() {
    const isKnown = memory.seesOtherPages();
    const scores = lessons.map((lesson) => (isKnown ? scoreOf(lesson.dataset.page) : {}));
    lessons.forEach((lesson, place) => showProgress(lesson, scores[place]));
    showWayOn(scores, memory.read().places.reading);
  }
  document.addEventListener("remembered", show);
  show();

  // A browser starts no Python for a page that comes straight from a folder.
  if (location.protocol === "file:") {
    for (const link of document.querySelectorAll("a.run")) link.removeAttribute("href");
    for (const offer of document.querySelectorAll("p.run")) {
      offer.textContent = "Running a notebook needs a server, and this copy was opened from a folder.";
    }
  }
}
