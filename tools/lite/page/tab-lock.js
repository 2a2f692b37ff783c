// One tab at a time may write a file: the one that opened it last, or asked for it. A Web Lock
// says which that is.

import { KEY_PREFIX } from "./local-storage.js";
import { dropNotice, showNotice } from "./notices.js";

/** @import { App, Context, Panel } from "./jupyter.d.ts" */

/** The file that is open in this tab, and whether the tab holds its lock. */
export const tab = { path: "", mayWrite: false };

/** @param {string} path */
const lockName = (path) => KEY_PREFIX + path;

/**
 * Takes a file's lock for one action, such as an upload. A tab that had it reads the file again.
 * @template Result
 * @param {string} path
 * @param {() => Promise<Result>} action
 */
export function withFileLock(path, action) {
  if (path === tab.path && tab.mayWrite) return action();
  return navigator.locks.request(lockName(path), { steal: true }, action);
}

/**
 * Makes saves wait for one another, so that an earlier one cannot land last.
 * @param {Context} context
 */
export function queueSaves(context) {
  const save = context.save.bind(context);
  const saveIfAllowed = () => (tab.mayWrite ? save() : undefined);
  let last = Promise.resolve();
  context.save = () => (last = last.then(saveIfAllowed, saveIfAllowed));
  document.addEventListener("visibilitychange", () => context.model.dirty && context.save());
}

/**
 * Drops each run and download in a tab that has no lock. Its cells may be out of date, so the page
 * and the file would differ.
 * @param {App} app
 */
export function refuseCommandsWithoutLock({ commands }) {
  const execute = commands.execute.bind(commands);
  commands.execute = (id, args) => {
    const isRefused = !tab.mayWrite && /^(notebook|runmenu):|download/.test(id);
    return isRefused ? Promise.resolve() : execute(id, args);
  };
}

/**
 * Takes the lock on an open file, and greys the file out whenever another tab has taken it.
 * @param {Panel} panel
 * @param {() => Promise<void>} read Brings the tab up to date, each time that it gets the lock.
 * @param {() => unknown} [onWritable] Is called after that, when the reader may type.
 */
export function lockOpenFile({ context, content, toolbar }, read, onWritable) {
  const menus = /** @type {HTMLElement} */ (document.querySelector("#jp-MainMenu"));
  /** @type {AbortController | undefined} */
  let latestRequest;

  /** @param {boolean} isAllowed */
  function allowWriting(isAllowed) {
    Object.assign(tab, { path: context.path, mayWrite: isAllowed });
    content.node.inert = toolbar.node.inert = menus.inert = !isAllowed;
  }

  /**
   * Holds the lock until this request is aborted, or until another tab steals it.
   * @param {AbortSignal} request
   */
  async function hold(request) {
    if (!tab.mayWrite) await read();
    if (request.aborted) return;
    allowWriting(true);
    dropNotice("tabs");
    if (document.activeElement === document.body) content.activate(); // Being inert lost the focus.
    context.save();
    onWritable?.();
    await new Promise((release) => request.addEventListener("abort", release));
  }

  /** @param {Error} error */
  function onLost(error) {
    content.mode &&= "command"; // Otherwise its first cell would come back open for editing.
    allowWriting(false);
    if (error.name === "AbortError") {
      const workHere = { "Work here instead": () => requestLock({ steal: true }) };
      const words = "This file is open in another tab, with all that you typed here.";
      showNotice("tabs", words, workHere);
      requestLock({ steal: false });
    } else {
      showNotice(
        "tabs",
        "This file could not be read again. It may have been renamed, or deleted.",
      );
    }
  }

  /** @param {{steal: boolean}} options */
  function requestLock({ steal }) {
    latestRequest?.abort();
    const { signal } = (latestRequest = new AbortController());
    navigator.locks
      .request(lockName(context.path), steal ? { steal } : { signal }, () => hold(signal))
      .catch((error) => signal.aborted || onLost(error));
  }

  context.pathChanged.connect(() => {
    tab.path = context.path;
    requestLock({ steal: true });
  });
  allowWriting(false);
  requestLock({ steal: true });
}
