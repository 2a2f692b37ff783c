// What every part of a page shares: loading a view, a sign on what scrolls, and the link that runs it.
"use strict";

const loadedViews = new Map();
window.hazardViews = ([key, views]) => loadedViews.set(key, views);

const NOT_LOADED =
  "<p>This did not load. Check your connection, or that the book has its whole folder.</p>";

// The views, or nothing if they could not be had.
function loadViews(key) {
  return new Promise((resolve) => {
    if (loadedViews.has(key)) return resolve(loadedViews.get(key));
    const script = Object.assign(document.createElement("script"), {
      src: `views/${key}.js`,
      onload: () => resolve(loadedViews.get(key)),
      onerror: () => resolve(),
    });
    document.head.append(script);
  });
}

const signs = new ResizeObserver((changes) => {
  requestAnimationFrame(() => {
    for (const { target } of changes) {
      const scrolls = target.scrollWidth > target.clientWidth + 1;
      target.classList.toggle("scrolls", scrolls);
      if (scrolls) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });
});
const watchWidths = (within) =>
  within.querySelectorAll("pre, .diagram, .table").forEach((part) => signs.observe(part));
watchWidths(document);

// A browser starts no Python for a page that comes straight from a folder.
if (location.protocol === "file:") {
  for (const offer of document.querySelectorAll(".run")) {
    offer.textContent = "Running a lesson needs a server, and this copy was opened from a folder.";
  }
}

function fill(part, html) {
  part.innerHTML = html;
  watchWidths(part);
}
