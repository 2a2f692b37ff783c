// The addresses of the site's files and pages.

import { LAB } from "./config.js";

/** @param {string} path */
export const isNotebook = (path) => path.toLowerCase().endsWith(".ipynb");

/** @param {string} path */
export const encodePath = (path) => path.split("/").map(encodeURIComponent).join("/");

/**
 * Returns the address of the page that opens a file.
 * @param {string} path
 */
export function addressOf(path) {
  // JupyterLite would show the glossary as raw Markdown. The book has it as a page.
  if (path === "glossary.md") return new URL("../glossary.html", LAB);
  const app = isNotebook(path) ? "notebooks" : "edit";
  return new URL(`${app}/index.html?path=${encodePath(path)}`, LAB);
}

/** Makes `fetch` check with the host. A cached list of files would hide a new week for minutes. */
export function revalidateFetches() {
  const plainFetch = fetch;
  window.fetch = (address, options) => {
    if (options || address instanceof Request) return plainFetch(address, options);
    const withNoNetwork = () => plainFetch(address, { cache: "force-cache" });
    return plainFetch(address, { cache: "no-cache" }).catch(withNoNetwork);
  };
}
