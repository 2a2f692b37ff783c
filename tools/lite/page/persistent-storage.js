// A browser may clear a site's storage, unless it has agreed to make that storage persistent.

import { localStore } from "./local-storage.js";
import { dropNotice, showNotice } from "./notices.js";
import { holdsWork } from "./stamps.js";

/** @import { App, Context } from "./jupyter.d.ts" */

const BROWSER_MAY_ASK = "Your browser may ask whether this site may keep your work. " +
  "Allow it, or press Download when you stop.";
const REFUSED =
  "Your work is saved in this browser, but the browser will not promise to keep it. " +
  "Press Download when you stop.";

/**
 * Asks for persistent storage when work is first saved, and warns the reader if it is refused.
 * @param {App} app
 * @param {Context} context
 */
export function requestPersistentStorage(app, context) {
  const dismissedKey = () => `told:${context.path}`;
  let hasAsked = false;

  function dismiss() {
    localStore.set(dismissedKey(), true);
    dropNotice("keeping");
  }

  async function request() {
    const isNeeded = await holdsWork(context.model.toJSON());
    if (hasAsked || !isNeeded || localStore.get(dismissedKey())) return;
    hasAsked = true;
    if (await navigator.storage.persisted()) return;
    // Firefox puts the question to the reader. Other browsers answer at once, by themselves.
    const explaining = setTimeout(showNotice, 300, "keeping", BROWSER_MAY_ASK, { OK: dismiss });
    const isGranted = await navigator.storage.persist();
    clearTimeout(explaining);
    if (isGranted) dropNotice("keeping");
    else showNotice("keeping", REFUSED, { OK: dismiss });
  }

  context.saveState.connect((_, state) => state === "completed" && !hasAsked && request());
  app.commands.commandExecuted.connect((_, { id }) => {
    if (id === "docmanager:download" && hasAsked) dismiss();
  });
}
