// A stored copy of a notebook hides the site's own. This brings the teacher's corrections into it.

import { encodePath } from "./addresses.js";
import { isOutputOnly } from "./boxes.js";
import { LAB } from "./config.js";
import { keepCopy, pointToCopies } from "./copies.js";
import { localStore } from "./local-storage.js";
import { merge } from "./merge.js";
import { joinLines, stampOn, textsOf } from "./notebook-json.js";
import { dropNotice, showNotice } from "./notices.js";
import { forgetRuns, original } from "./running.js";
import { hashesOfCells, hashOfSources, holdsWork } from "./stamps.js";
import { tab } from "./tab-lock.js";

/** @import { Notebook, Stamp } from "./formats.d.ts" */
/** @import { Contents, Context, Panel } from "./jupyter.d.ts" */

const NEW_QUESTIONS = "A new version has other questions. If you take it, you must work your " +
  "answers again. A copy of this one is kept.";
const NO_BASE = "A new version may be out. If you take it, your answers stay in it, and a copy " +
  "of this one is kept.";
const CONFLICT = "A new version changes a cell that you typed in. If you take it, your cell " +
  "stays there too.";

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

/**
 * Returns a copy's stamp, with the hashes of its cells if they can be found. Release 1.5 stamped
 * only the whole text, and 1.4 nothing. But the site may still publish that text. Failing that,
 * JupyterLite's first checkpoint is the file as it came, until five more push it out.
 * @type {(contents: Contents, path: string, stamp: Stamp, published: Notebook) => Promise<Stamp>}
 */
async function completeStamp(contents, path, stamp, published) {
  if (stamp.cells) return stamp;
  const checkpoints = (await (await contents.defaultDrive.checkpoints).getItem(path)) ?? [];
  // Only a file that came from the host has the plain JSON type.
  const asItCame = checkpoints
    .filter(({ mimetype, format }) => mimetype === "application/json" && format === "json")
    .map(({ content }) => content);
  for (const candidate of stamp.sources ? [...asItCame, published] : asItCame) {
    const sources = await hashOfSources(candidate);
    if (sources === (stamp.sources ?? sources)) {
      return { ...stamp, sources, cells: await hashesOfCells(candidate) };
    }
  }
  return stamp;
}

/** @type {(context: Context, notebook: Notebook) => void} */
function show(context, notebook) {
  context.model.fromJSON(notebook);
  context.model.sharedModel.clearUndoHistory();
  forgetRuns();
}

/** @param {Context} context */
const correctedKey = ({ path }) => `corrected:${path}`;

/**
 * Says that the notebook was corrected, and marks its new cells, until the reader dismisses that.
 * @param {Panel} panel
 */
function announceCorrection({ context, content }) {
  /** @type {string[] | null} */
  const ids = localStore.get(correctedKey(context));
  if (!ids) return;
  const cells = content.widgets.filter((cell) =>
    ids.includes(cell.model.id) && !isOutputOnly(cell)
  );
  for (const { node } of cells) node.classList.add("course-corrected");

  let shown = 0;
  async function showNext() {
    const cell = cells[shown++ % cells.length];
    await cell.ready;
    content.activeCellIndex = content.widgets.indexOf(cell);
    cell.node.scrollIntoView({ block: "center" });
  }
  function dismiss() {
    localStore.remove(correctedKey(context));
    for (const { node } of cells) node.classList.remove("course-corrected");
    dropNotice("version");
  }
  const words = "This notebook has been corrected. What you typed is still in it.";
  showNotice("version", words, { ...(cells.length && { "Show me": showNext }), OK: dismiss });
}

/**
 * Merges the published notebook into the open one: at once if that is safe, or else on request.
 * @type {(contents: Contents, panel: Panel, stamp: Stamp, published: Notebook) => Promise<void>}
 */
async function correct(contents, panel, stamp, published) {
  const { context } = panel;
  const mergeOpenCopy = () => merge(context.model.toJSON(), stamp.cells, published);
  const isNewText = stamp.sources !== stampOn(published)?.sources;

  /** @param {{notebook: Notebook, corrected: string[]}} merged */
  function apply({ notebook, corrected }) {
    const unseen = localStore.get(correctedKey(context)) ?? [];
    if (isNewText) localStore.set(correctedKey(context), [...unseen, ...corrected]);
    show(context, notebook);
  }

  const merged = await mergeOpenCopy();
  const needsCopy = merged.hasNewQuestions || !stamp.cells;
  if (!needsCopy && !merged.hasConflict) {
    apply(merged);
    return announceCorrection(panel);
  }

  async function accept() {
    if (!tab.mayWrite) return;
    dropNotice("version");
    if (needsCopy) await keepCopy(contents, context);
    apply(await mergeOpenCopy()); // The reader may have typed since the offer.
    announceCorrection(panel);
    await context.save();
    await pointToCopies(contents, context);
  }
  context.model.setMetadata("hazard_published", stamp);
  const words = merged.hasNewQuestions ? NEW_QUESTIONS : stamp.cells ? CONFLICT : NO_BASE;
  showNotice("version", words, { "Take it": accept, "Not now": () => dropNotice("version") });
}

/**
 * Shows the stored copy of the open notebook, brought up to date with the published one.
 * @type {(contents: Contents, panel: Panel, isFirstReading: boolean) => Promise<void>}
 */
export async function readNotebook(contents, panel, isFirstReading) {
  const { context } = panel;
  const [{ content: stored }, published] = await Promise.all([
    contents.get(context.path, { content: true }),
    fetchPublished(stampOn(context.model.toJSON())?.path ?? context.path),
  ]);
  original.cells = published?.cells ?? [];
  const isShown = isFirstReading && textsOf(stored.cells) === textsOf(context.model.toJSON().cells);
  if (!isShown) show(context, stored);
  dropNotice("version");
  // The copy that was corrected may have been deleted since, to get the notebook afresh.
  if (!(await holdsWork(stored))) localStore.remove(correctedKey(context));

  const [own, latest] = [stampOn(stored) ?? {}, published && stampOn(published)];
  const isUpToDate = own.cells && own.file === latest?.file;
  if (!published || isUpToDate || own.frozen) return announceCorrection(panel);

  const stamp = await completeStamp(contents, context.path, own, published);
  const isEdited = ![stamp.sources, latest?.sources].includes(await hashOfSources(stored));
  if (isEdited) await correct(contents, panel, stamp, published);
  else show(context, published);
}
