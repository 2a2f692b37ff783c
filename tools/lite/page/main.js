// The entry point. Each of JupyterLite's pages runs this module before it starts Jupyter.

import { addressOf, revalidateFetches } from "./addresses.js";
import { LAB, OPENED } from "./config.js";
import { patchReading, patchRenamingAndDeleting, patchSaving } from "./contents.js";
import { readNotebook } from "./corrections.js";
import { keepDrafts } from "./drafts.js";
import {
  followLinksInPlace,
  keepAddressTrue,
  linkToFrontPage,
  patchCopying,
  scrollToHeading,
} from "./navigation.js";
import { attachNotices, showNotice } from "./notices.js";
import { requestPersistentStorage } from "./persistent-storage.js";
import { letAClickEdit, letADoubleClickEdit, letTapsChoose } from "./pointer.js";
import { startPythonEarly } from "./python-worker.js";
import { holdEarlyRuns, reportOnPython } from "./running.js";
import { lockOpenFile, queueSaves } from "./tab-lock.js";

/** @import { App, Panel } from "./jupyter.d.ts" */

/** @type {(app: App, panel: Panel) => Promise<void>} */
async function onFileOpened(app, panel) {
  const { context } = panel;
  const isText = !panel.content.widgets;
  attachNotices(panel);
  // Elsewhere a browser gives the page no locks and no cache.
  if (!isSecureContext) return showNotice("python", "This site works only at an https:// address.");
  queueSaves(context);
  keepAddressTrue(context);
  patchCopying(app, panel);
  if (isText) return context.ready.then(() => lockOpenFile(panel, () => context.revert()));

  reportOnPython(panel);
  holdEarlyRuns(app, panel);
  letAClickEdit(panel);
  letADoubleClickEdit(panel);
  followLinksInPlace(app, context);
  if (location.hash) scrollToHeading(panel);
  await context.ready;
  keepDrafts(context);
  requestPersistentStorage(app, context);
  let readings = 0;
  lockOpenFile(panel, () => readNotebook(app.serviceManager.contents, context, !readings++));
}

/** @param {App} app */
function onAppCreated(app) {
  const { contents } = app.serviceManager;
  patchReading(contents);
  if (isSecureContext) patchSaving(contents);
  patchRenamingAndDeleting(contents);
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
