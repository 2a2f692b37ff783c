// The lines under a notebook's toolbar, in which the page speaks to its reader.

const notices = Object.assign(document.createElement("div"), { className: "course-notices" });
notices.setAttribute("role", "status");

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

// One notice on each topic. `actions` has a function for each button, under its words.
function tell(topic, words, actions = {}) {
  const old = notices.querySelector(`[data-topic="${topic}"]`);
  if (old?.firstChild.textContent === words) return;
  const notice = element("p");
  notice.dataset.topic = topic;
  notice.append(element("span", { textContent: words }));
  for (const [textContent, onclick] of Object.entries(actions)) {
    notice.append(element("button", { textContent, onclick }));
  }
  if (old) old.replaceWith(notice);
  else notices.append(notice);
}

const dropNotice = (topic) => notices.querySelector(`[data-topic="${topic}"]`)?.remove();

function showNotices({ contentHeader, content }) {
  notices.addEventListener("click", ({ target }) => target.onclick && content.activate());
  const holder = new contentHeader.constructor();
  holder.node.append(notices);
  contentHeader.addWidget(holder);
  new ResizeObserver(() => {
    requestAnimationFrame(() => {
      holder.node.style.minHeight = `${notices.offsetHeight}px`;
      contentHeader.fit();
    });
  }).observe(notices);
}

// Small facts that outlast the page, such as that a notice has been read.
const jottings = {
  prefix: `hazard-lab:${LAB.pathname}:`,
  get: (key) => JSON.parse(localStorage.getItem(jottings.prefix + key)),
  set: (key, value) => localStorage.setItem(jottings.prefix + key, JSON.stringify(value)),
  remove: (key) => localStorage.removeItem(jottings.prefix + key),
  clear() {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(jottings.prefix)) localStorage.removeItem(key);
    }
  },
};
