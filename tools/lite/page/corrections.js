// A stored copy of a notebook hides the site's own. This brings the teacher's corrections past it.

import { addressOf, encodePath } from "./addresses.js";
import { LAB } from "./config.js";
import { exists } from "./contents.js";
import { joinLines, stampOn, textsOf } from "./notebook-json.js";
import { dropNotice, showNotice } from "./notices.js";
import { forgetRuns } from "./running.js";
import { hashOfSources } from "./stamps.js";
import { tab } from "./tab-lock.js";

/** @import { Notebook, Stamp } from "./formats.d.ts" */
/** @import { Contents, Context } from "./jupyter.d.ts" */

/** @type {(path: string) => Promise<Notebook | undefined>} */
async function fetchPublished(path) {
  try {
    const notebook = await (await fetch(new URL(`files/${encodePath(path)}`, LAB))).json();
    joinLines(notebook);
    return stampOn(notebook) && notebook;
  } catch {
    return undefined; // It is the reader's own file, or there is no network.
  }
}

// Release 1.4 stamped nothing. But JupyterLite's first checkpoint is the file as it came, until
// five saves push it out. Only that one has the plain JSON type.
/** @type {(contents: Contents, path: string) => Promise<Stamp>} */
async function stampFromCheckpoint(contents, path) {
  const [first] = (await (await contents.defaultDrive.checkpoints).getItem(path)) ?? [];
  const isAsItCame = first?.mimetype === "application/json" && first.format === "json";
  return isAsItCame ? { sources: await hashOfSources(first.content) } : {};
}

/** @type {(context: Context, notebook: Notebook) => void} */
function show(context, notebook) {
  context.model.fromJSON(notebook);
  context.model.sharedModel.clearUndoHistory();
  forgetRuns();
}

/** @type {(contents: Contents, path: string) => Promise<string>} */
async function freeName(contents, path) {
  for (let count = 1;; count++) {
    const name = path.replace(/\.ipynb$/i, ` (my work${count > 1 ? ` ${count}` : ""}).ipynb`);
    if (!(await exists(contents, name))) return name;
  }
}

/** @type {(contents: Contents, context: Context, published: Notebook, news: string) => void} */
function offerNewVersion(contents, context, published, news) {
  const dismiss = () => dropNotice("version");
  async function openIt() {
    if (!tab.mayWrite) return;
    dismiss();
    const mine = await freeName(contents, context.path);
    await contents.save(mine, {
      type: "notebook",
      format: "json",
      content: context.model.toJSON(),
    });
    show(context, published);
    await context.save();
    const words = `This is the new version. Your work is kept beside it, as “${mine}”.`;
    showNotice("version", words, {
      "Open my work": () => window.open(addressOf(mine)),
      OK: dismiss,
    });
  }
  const words = `${news} If you open it, your work here is kept beside it.`;
  showNotice("version", words, { "Open the new version": openIt, "Not now": dismiss });
}

// Shows the stored copy, or the site's if that is newer and the copy holds no work.
/** @type {(contents: Contents, context: Context, isFirstReading: boolean) => Promise<void>} */
export async function readNotebook(contents, context, isFirstReading) {
  const [{ content: stored }, published] = await Promise.all([
    contents.get(context.path, { content: true }),
    fetchPublished(context.path),
  ]);
  const isShown = isFirstReading && textsOf(stored.cells) === textsOf(context.model.toJSON().cells);
  if (!isShown) show(context, stored);
  dropNotice("version");
  if (!published) return;

  const ours = stampOn(stored) ?? (await stampFromCheckpoint(contents, context.path));
  const latest = stampOn(published) ?? {};
  const holdsWork = ![ours.sources, latest.sources].includes(await hashOfSources(stored));
  if (!holdsWork) {
    if (ours.file !== latest.file) show(context, published);
    return;
  }
  context.model.setMetadata("hazard_published", ours);
  if (ours.sources !== latest.sources) {
    const news = `A newer version of this notebook ${ours.sources ? "is" : "may be"} out.`;
    offerNewVersion(contents, context, published, news);
  }
}
