// A reader's work on a notebook may be in a file of another name. This leads them to it.

import { addressOf, isNotebook } from "./addresses.js";
import { CONFIG } from "./config.js";
import { exists } from "./contents.js";
import { localStore } from "./local-storage.js";
import { saveAndGo } from "./navigation.js";
import { joined, stampOn } from "./notebook-json.js";
import { dropNotice, showNotice } from "./notices.js";
import { holdsWork } from "./stamps.js";

/** @import { Notebook } from "./formats.d.ts" */
/** @import { Contents, Context } from "./jupyter.d.ts" */

/** @type {(contents: Contents, path: string) => Promise<string>} */
async function freeName(contents, path) {
  for (let count = 1;; count++) {
    const name = path.replace(/\.ipynb$/i, ` (my work${count > 1 ? ` ${count}` : ""}).ipynb`);
    if (!(await exists(contents, name))) return name;
  }
}

/**
 * Saves the open notebook under a new name, as a copy that no correction will change.
 * @type {(contents: Contents, context: Context) => Promise<void>}
 */
export async function keepCopy(contents, context) {
  const content = context.model.toJSON();
  content.metadata.hazard_published = { path: context.path, ...stampOn(content), frozen: true };
  const name = await freeName(contents, context.path);
  await contents.save(name, { type: "notebook", format: "json", content });
}

/** @param {Notebook} notebook */
const firstLine = ({ cells }) => joined(cells?.[0]?.source ?? "").split("\n")[0];

/**
 * Returns the paths of the stored files that hold work on a published notebook, the newest first.
 * @type {(contents: Contents, path: string, notebook: Notebook) => Promise<string[]>}
 */
async function findCopies(contents, path, notebook) {
  const stored = await (await contents.defaultDrive.storage).keys();
  const copies = [];
  for (
    const name of stored.filter((each) => isNotebook(each) && !CONFIG.published.includes(each))
  ) {
    const file = await contents.get(name, { content: true }).catch(() => undefined);
    if (!file || name === path) continue;
    // Before release 1.6 a copy did not say where it came from, so its title must tell.
    const origin = stampOn(file.content)?.path;
    const isCopy = origin ? origin === path : firstLine(file.content) === firstLine(notebook);
    if (isCopy && (await holdsWork(file.content))) copies.push({ name, time: file.last_modified });
  }
  return copies.sort((a, b) => Date.parse(b.time ?? "") - Date.parse(a.time ?? ""))
    .map(({ name }) => name);
}

/**
 * Shows a notice if work on the open notebook is in another file. Once dismissed, it comes back
 * only while the open notebook is blank.
 * @type {(contents: Contents, context: Context) => Promise<void>}
 */
export async function pointToCopies(contents, context) {
  dropNotice("copies");
  if (!CONFIG.published.includes(context.path)) return;
  const notebook = context.model.toJSON();
  const copies = await findCopies(contents, context.path, notebook);
  const dismissedKey = `copies:${context.path}`;
  const seen = (await holdsWork(notebook)) ? localStore.get(dismissedKey) ?? [] : [];
  const [newest, ...others] = copies.filter((name) => !seen.includes(name));
  if (!newest) return;

  function dismiss() {
    localStore.set(dismissedKey, copies);
    dropNotice("copies");
  }
  const more = others.length ? " File ▸ Open… lists your other copies." : "";
  showNotice("copies", `You have work on this notebook in “${newest}”.${more}`, {
    "Open it": () => saveAndGo(context, addressOf(newest)),
    OK: dismiss,
  });
}
