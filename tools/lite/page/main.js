// The entry point. Each of JupyterLite's pages runs this module before it starts Jupyter.

import { addressOf, revalidateFetches } from "./addresses.js";
import { explainIfBlocked } from "./blockers.js";
import { styleSheetCells } from "./boxes.js";
import { LAB, OPENED } from "./config.js";
import { patchReading, patchRenamingAndDeleting, patchSaving } from "./contents.js";
import { pointToCopies } from "./copies.js";
import { readNotebook } from "./corrections.js";
import { keepDrafts } from "./drafts.js";
import { dropLetterShortcuts, letBoxesTakeKeys } from "./keyboard.js";
import {
  followLinksInPlace,
  keepAddressTrue,
  linkToFrontPage,
  patchCopying,
  scrollToHeading,
} from "./navigation.js";
import { attachNotices } from "./notices.js";
import { requestPersistentStorage } from "./persistent-storage.js";
import { letAClickEdit, letAClickOpenABox, letADoubleClickEdit, letTapsChoose } from "./pointer.js";
import { python, startPythonEarly } from "./python-worker.js";
import { holdEarlyRuns, watchPython } from "./running.js";
import { lockOpenFile, queueSaves, refuseCommandsWithoutLock } from "./tab-lock.js";

/** @import { App, Panel } from "./jupyter.d.ts" */

/** @type {(app: App, panel: Panel) => Promise<void>} */
async function onFileOpened(app, panel) {
  const { context } = panel;
  const { contents } = app.serviceManager;
  const isText = !panel.content.widgets;
  attachNotices(panel);
  queueSaves(context);
  keepAddressTrue(context);
  patchCopying(app, panel);
  if (isText) return context.ready.then(() => lockOpenFile(panel, () => context.revert()));

  watchPython(panel);
  holdEarlyRuns(app, panel);
  refuseCommandsWithoutLock(app);
  letBoxesTakeKeys(panel);
  letAClickEdit(panel);
  letAClickOpenABox(panel);
  letADoubleClickEdit(panel);
  followLinksInPlace(app, context);
  if (location.hash) scrollToHeading(panel);
  await context.ready;
  styleSheetCells(panel);
  keepDrafts(context);
  requestPersistentStorage(app, context);
  let readings = 0;
  lockOpenFile(panel, () => readNotebook(contents, panel, !readings++), () => {
    python.onChange();
    pointToCopies(contents, context);
  });
}

/** @param {App} app */
function onAppCreated(app) {
  const { contents } = app.serviceManager;
  patchReading(contents);
  patchSaving(contents);
  patchRenamingAndDeleting(contents);
  dropLetterShortcuts(app);
  app.started.then(() => linkToFrontPage(app));
  const seen = new WeakSet();
  app.shell.currentChanged.connect(({ currentWidget }) => {
    if (!currentWidget?.context || seen.has(currentWidget)) return;
    seen.add(currentWidget);
    onFileOpened(app, currentWidget);
  });
}

/**
 * Prepares the page, and then starts Jupyter.
 * @param {() => Promise<unknown>} startJupyter
 */
export function start(startJupyter) {
  if (OPENED === "glossary.md") return location.replace(addressOf(OPENED));
  if (explainIfBlocked()) return;
  if (OPENED && location.pathname.startsWith(`${LAB.pathname}notebooks`)) startPythonEarly();
  revalidateFetches();
  letTapsChoose();
  // JupyterLite names its application here before it opens any file.
  Object.defineProperty(window, "jupyterapp", {
    configurable: true,
    set(app) {
      Object.defineProperty(window, "jupyterapp", { value: app, writable: true });
      onAppCreated(app);
    },
  });
  return startJupyter();
}
