// What every part of a page shares: loading a view, and a sign on whatever scrolls sideways.
"use strict";

const loadedViews = new Map();
window.hazardViews = ([key, views]) => loadedViews.set(key, views);

function loadViews(key) {
  return new Promise((resolve) => {
    if (loadedViews.has(key)) return resolve(loadedViews.get(key));
    const script = Object.assign(document.createElement("script"), {
      src: `views/${key}.js`,
      onload: () => resolve(loadedViews.get(key)),
      onerror: () => resolve(["<p>This did not load. The book needs its whole folder.</p>"]),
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

function fill(part, html) {
  part.innerHTML = html;
  watchWidths(part);
}
