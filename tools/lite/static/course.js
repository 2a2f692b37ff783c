// What the course needs of JupyterLite. STILLS holds the names that saving.py uses.
"use strict";

// A saved widget needs the Python that made it. This does the work of saving.py's keep_stills.
function keepStills(notebook) {
  for (const { data } of notebook.cells.flatMap((cell) => cell.outputs ?? [])) {
    if (data?.[STILLS.mark]) delete data[STILLS.view];
  }
}

// This kernel sends a result with nothing in it after an object that has displayed itself.
function dropEmptyResults(notebook) {
  const isEmpty = ({ data }) => data && !Object.keys(data).length;
  for (const cell of notebook.cells.filter(({ outputs }) => outputs)) {
    cell.outputs = cell.outputs.filter((output) => !isEmpty(output));
  }
}

function tidyEachSave(contents) {
  const save = contents.save.bind(contents);
  let hasAsked = false;
  contents.save = (path, model) => {
    if (model?.type === "notebook" && Array.isArray(model.content?.cells)) {
      model = structuredClone(model);
      keepStills(model.content);
      dropEmptyResults(model.content);
    }
    // Without this, a browser that is short of room may clear the reader's work.
    if (!hasAsked) navigator.storage?.persist?.();
    hasAsked = true;
    return save(path, model);
  };
}

// If a save began during an autosave, the reader would be told that the file had changed on disk.
function saveInTurn(context) {
  const save = context.save.bind(context);
  let last = Promise.resolve();
  context.save = () => (last = last.then(save, save));
  context.savesInTurn = true;
}

// JupyterLite would show the glossary as raw Markdown. The book has it as a page.
if (new URLSearchParams(location.search).get("path") === "glossary.md") {
  location.replace(new URL("../glossary.html", document.currentScript.src));
}

// JupyterLite names its application here before it opens any file.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app, writable: true });
    tidyEachSave(app.serviceManager.contents);
    app.shell.currentChanged.connect(({ currentWidget }) => {
      if (currentWidget?.context && !currentWidget.context.savesInTurn) {
        saveInTurn(currentWidget.context);
      }
    });
  },
});
