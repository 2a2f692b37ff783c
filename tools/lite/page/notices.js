// The lines under a notebook's toolbar, in which the page speaks to its reader.

import { element } from "./elements.js";

/** @import { Panel } from "./jupyter.d.ts" */

const notices = element("div", { className: "course-notices", role: "status" });

// The most pressing comes first. A phone has room to show only that one.
const TOPICS = ["tabs", "version", "copies", "python", "keeping"];

/** @param {string} topic */
const noticeOn = (topic) => notices.querySelector(`[data-topic="${topic}"]`);

/**
 * Shows a notice, in place of any other on the same topic.
 * @param {string} topic
 * @param {string} words
 * @param {Record<string, () => unknown>} buttons What each button does, under its label.
 */
export function showNotice(topic, words, buttons = {}) {
  const old = noticeOn(topic);
  if (old?.firstChild?.textContent === words) return;
  const notice = element("p");
  notice.dataset.topic = topic;
  notice.append(element("span", { textContent: words }));
  for (const [textContent, onclick] of Object.entries(buttons)) {
    notice.append(element("button", { textContent, onclick }));
  }
  old?.remove();
  const next = TOPICS.slice(TOPICS.indexOf(topic)).map(noticeOn).find(Boolean);
  notices.insertBefore(notice, next ?? null);
}

/** @param {string} topic */
export const dropNotice = (topic) => noticeOn(topic)?.remove();

/**
 * Puts the notices above an open file, and keeps their strip as tall as they are.
 * @param {Panel} panel
 */
export function attachNotices({ contentHeader, content }) {
  notices.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) content.activate();
  });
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
