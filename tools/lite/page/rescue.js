// Releases 1.4 and 1.5 took typing inside another site's frame, whose storage no tab can see. This
// reads that work straight from IndexedDB, so that the reader can take it out.

import { LAB } from "./config.js";
import { applyDraft } from "./drafts.js";
import { element } from "./elements.js";
import { holdsWork } from "./stamps.js";

/** @import { StoredFile } from "./jupyter.d.ts" */

/** @returns {Promise<(StoredFile & {path: string, name: string})[]>} */
function readStoredFiles() {
  return new Promise((resolve) => {
    const opening = indexedDB.open(`JupyterLite Storage - ${LAB.pathname}`);
    opening.onupgradeneeded = () => opening.transaction?.abort(); // There is no such database.
    opening.onerror = () => resolve([]);
    opening.onsuccess = () => {
      const reading = opening.result.transaction("files").objectStore("files").getAll();
      reading.onsuccess = () => resolve(reading.result);
      opening.result.close();
    };
  });
}

/** Returns a link that downloads each stored notebook that holds work. */
export async function downloadLinksForStoredWork() {
  const links = [];
  for (const { content, path, name } of await readStoredFiles()) {
    if (!content?.cells) continue;
    applyDraft(content, path);
    if (!(await holdsWork(content))) continue;
    const href = URL.createObjectURL(new Blob([JSON.stringify(content, null, 1)]));
    links.push(element("a", { href, download: name, textContent: `Download ${name}` }));
  }
  return links;
}
