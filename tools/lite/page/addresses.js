// Where things are. lab.py joins these files in order, under COURSE, which holds what Python knows.

const LAB = new URL(".", document.currentScript.src);
const OPENED = new URLSearchParams(location.search).get("path");

const isNotebook = (path) => path.toLowerCase().endsWith(".ipynb");
const inUrl = (path) => path.split("/").map(encodeURIComponent).join("/");

// JupyterLite would show the glossary as raw Markdown. The book has it as a page.
function addressOf(path) {
  if (path === "glossary.md") return new URL("../glossary.html", LAB);
  return new URL(`${isNotebook(path) ? "notebooks" : "edit"}/index.html?path=${inUrl(path)}`, LAB);
}

// A host may let a browser keep the list of files for minutes, which would hide a new week.
function alwaysAskTheHost() {
  const plainFetch = fetch;
  window.fetch = (address, options) => {
    if (options || address instanceof Request) return plainFetch(address, options);
    const withNoNetwork = () => plainFetch(address, { cache: "force-cache" });
    return plainFetch(address, { cache: "no-cache" }).catch(withNoNetwork);
  };
}
