// Notes where the reader is, for the front page's "Go on", and that a lesson has been read.
"use strict";

if (COUNTED[memory.page]) {
  function notePlace() {
    const headings = [...document.querySelectorAll("main h2[id]")];
    const passed = headings.findLast((each) => each.getBoundingClientRect().top < innerHeight / 5);
    memory.note("places", "reading", { page: memory.page, heading: passed?.id ?? "" });
  }
  let pause;
  addEventListener("scroll", () => {
    clearTimeout(pause);
    pause = setTimeout(notePlace, 300);
  });
  notePlace();

  const end = new IntersectionObserver((seen) => {
    if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
    memory.note("answers", readKey(memory.page), { page: memory.page, right: true });
  });
  if (isDoneByReading(COUNTED[memory.page])) {
    document.querySelectorAll("#Further, main > .end").forEach((mark) => end.observe(mark));
  }
}
