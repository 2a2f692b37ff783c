// What stops the site from keeping a reader's work. The page then says so, and starts no Jupyter.

import { element } from "./elements.js";
import { downloadLinksForStoredWork } from "./rescue.js";

/** @param {(Node | string)[][]} paragraphs */
function showInsteadOfJupyter(...paragraphs) {
  const main = element("main", { className: "course-blocked" });
  for (const content of paragraphs) main.appendChild(element("p")).append(...content);
  document.body.replaceChildren(main);
  return main;
}

function isInAnotherSitesFrame() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true; // A browser lets no page read the address of another site's.
  }
}

function isStorageBlocked() {
  try {
    return !localStorage || !indexedDB;
  } catch {
    return true;
  }
}

async function offerOwnTab() {
  const { href } = location;
  const link = element("a", { href, target: "_blank", textContent: "Open it in a new tab" });
  const main = showInsteadOfJupyter(
    ["This notebook needs a tab of its own. Inside another site's page, your work could be lost."],
    [link],
    [`If that does nothing, copy this address into a new tab: ${href}`],
  );
  const links = isStorageBlocked() ? [] : await downloadLinksForStoredWork();
  if (!links.length) return;
  const words = "You typed some work here before. Download it. Then, in the new tab, choose " +
    "File ▸ Open…, and drag the file into the list.";
  main.append(element("p", { textContent: words }), ...links);
}

/** Returns whether the page cannot keep work. If so, it has told the reader what to do. */
export function explainIfBlocked() {
  if (isInAnotherSitesFrame()) {
    offerOwnTab();
  } else if (!isSecureContext) {
    // Elsewhere a browser gives the page no locks, no cache and no hashes.
    showInsteadOfJupyter(["This site works only at an https:// address."]);
  } else if (isStorageBlocked()) {
    showInsteadOfJupyter([
      "Your browser does not let this site store your work, so allow cookies and site data for " +
      `${location.host} in its settings, and reload this page.`,
    ]);
  } else {
    return false;
  }
  return true;
}
