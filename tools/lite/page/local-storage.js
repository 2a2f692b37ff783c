// JSON values in the browser's local storage, under keys that belong to this copy of the site.

import { LAB } from "./config.js";

export const KEY_PREFIX = `hazard-lab:${LAB.pathname}:`;

export const localStore = {
  /** @param {string} key */
  get: (key) => JSON.parse(localStorage.getItem(KEY_PREFIX + key) ?? "null"),
  /** @type {(key: string, value: unknown) => void} */
  set: (key, value) => localStorage.setItem(KEY_PREFIX + key, JSON.stringify(value)),
  /** @param {string} key */
  remove: (key) => localStorage.removeItem(KEY_PREFIX + key),
  clear() {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(KEY_PREFIX)) localStorage.removeItem(key);
    }
  },
};
