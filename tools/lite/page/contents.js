// Wraps Jupyter's contents manager, through which every file is read, saved, renamed and deleted.

import { isNotebook } from "./addresses.js";
import { CONFIG } from "./config.js";
import { applyDraft, moveDraft, removeDraft, removeDraftIfSaved } from "./drafts.js";
import { localStore } from "./local-storage.js";
import {
  dropEmptyResults,
  dropStoredCommas,
  joinLines,
  keepStills,
  stampOn,
} from "./notebook-json.js";
import { tab, withFileLock } from "./tab-lock.js";

/** @import { Contents } from "./jupyter.d.ts" */

/** @type {(contents: Contents, path: string) => Promise<boolean>} */
export function exists(contents, path) {
  return contents.get(path, { content: false }).then(Boolean, () => false);
}

/**
 * Makes each notebook arrive repaired, and with what was typed since it was last saved.
 * @param {Contents} contents
 */
export function patchReading(contents) {
  const get = contents.get.bind(contents);
  contents.get = async (path, options = {}) => {
    // An upload is stored as base64, which Download would hand over as it stands.
    const isParsed = isNotebook(path) && options.content && (options.format ?? "json") === "json";
    const file = await get(path, isParsed ? { ...options, format: "json" } : options);
    if (isParsed) {
      joinLines(file.content);
      if (!stampOn(file.content)) dropStoredCommas(file.content);
      applyDraft(file.content, path);
    }
    // With equal hashes Jupyter never asks whether to overwrite. tab-lock.js sees that it need not.
    return { ...file, hash: "one writer" };
  };
}

/**
 * Lets only the tab that holds a file's lock save it, and removes the draft that a save replaces.
 * @param {Contents} contents
 */
export function patchSaving(contents) {
  const save = contents.save.bind(contents);
  contents.save = async (path, file) => {
    const cells = file?.type === "notebook" && file.content?.cells;
    if (cells) {
      file = structuredClone(file);
      keepStills(file.content, CONFIG);
      dropEmptyResults(file.content);
    }
    if (path === tab.path && !tab.mayWrite) return contents.get(path); // The lock was just lost.
    if (path !== tab.path) {
      return withFileLock(path, async () => {
        const saved = await save(path, file);
        removeDraft(path);
        return saved;
      });
    }
    const saved = await save(path, file);
    if (cells) removeDraftIfSaved(path, cells);
    return saved;
  };
}

/**
 * Refuses a new name that would lose a file, and makes a draft share the fate of its file.
 * @param {Contents} contents
 */
export function patchRenamingAndDeleting(contents) {
  const [rename, remove] = [contents.rename.bind(contents), contents.delete.bind(contents)];
  contents.rename = async (path, newPath) => {
    // JupyterLite could not open the first again, and would replace the second with no word.
    if (/[%#?]/.test(newPath)) throw new Error("A name cannot hold %, # or ?. Choose another.");
    if (await exists(contents, newPath)) throw new Error(`${newPath} exists. Choose another name.`);
    return withFileLock(path, async () => {
      const renamed = await rename(path, newPath);
      moveDraft(path, newPath);
      return renamed;
    });
  };
  contents.delete = (path) => withFileLock(path, () => remove(path).then(() => removeDraft(path)));

  const drive = contents.defaultDrive;
  const clear = drive.clearStorage.bind(drive);
  drive.clearStorage = () => clear().then(localStore.clear);
}
