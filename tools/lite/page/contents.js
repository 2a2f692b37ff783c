// What goes into the browser's storage, and what comes out of it.

const joined = (text) => (Array.isArray(text) ? text.join("") : text);
const outputsOf = (notebook) => (notebook.cells ?? []).flatMap((cell) => cell.outputs ?? []);

// A file may hold a text as a list of lines. JupyterLite would show them with commas between.
function joinLines(notebook) {
  for (const output of outputsOf(notebook)) {
    const { data, text } = output;
    for (const type in data) if (!type.endsWith("json")) data[type] = joined(data[type]);
    if (text) output.text = joined(text);
  }
}

// Release 1.4 stored printed text with those commas in it, before each line but the first.
function dropStoredCommas(notebook) {
  for (const output of outputsOf(notebook)) {
    const { text } = output;
    if (text && !/\n[^,]/.test(text)) output.text = text.replaceAll("\n,", "\n");
  }
}

// A saved widget needs the Python that made it. This does the work of saving.py's keep_stills.
function keepStills(notebook) {
  for (const { data } of outputsOf(notebook)) {
    if (data?.[COURSE.stillMark]) delete data[COURSE.widgetView];
  }
}

// This kernel sends a result with nothing in it after an object that has displayed itself.
function dropEmptyResults(notebook) {
  const isEmpty = ({ data }) => data && !Object.keys(data).length;
  for (const cell of notebook.cells.filter(({ outputs }) => outputs)) {
    cell.outputs = cell.outputs.filter((output) => !isEmpty(output));
  }
}

// A save takes a moment, and a tab may close first. A draft of the cells is written at once.
const draftKey = (path) => `draft:${path}`;
const textsOf = (cells) => JSON.stringify(cells.map((cell) => [cell.cell_type, joined(cell.source)]));

function keepDrafts(context) {
  const { sharedModel } = context.model;
  const draft = () =>
    sharedModel.cells.map((cell) => {
      const { id, cell_type, source } = cell;
      return { id, cell_type, source, metadata: cell.getMetadata() };
    });
  let last = textsOf(draft());
  context.model.contentChanged.connect(() => {
    const [cells, before] = [draft(), last];
    last = textsOf(cells);
    if (tab.mayWrite && last !== before) jottings.set(draftKey(context.path), cells);
  });
}

function applyDraft(notebook, path) {
  const saved = new Map((notebook.cells ?? []).map((cell) => [cell.id, cell]));
  const whole = (cell) => {
    if (cell.cell_type !== "code") return { attachments: saved.get(cell.id)?.attachments, ...cell };
    const { outputs = [], execution_count = null } = saved.get(cell.id) ?? {};
    return { ...cell, outputs, execution_count };
  };
  notebook.cells = jottings.get(draftKey(path))?.map(whole) ?? notebook.cells;
}

function mendReading(contents) {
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
    // With equal hashes Jupyter never asks whether to overwrite. tabs.js sees that it need not.
    return { ...file, hash: "one writer" };
  };
}

function mendSaving(contents) {
  const save = contents.save.bind(contents);
  contents.save = async (path, file) => {
    const cells = file?.type === "notebook" && file.content?.cells;
    if (cells) {
      file = structuredClone(file);
      keepStills(file.content);
      dropEmptyResults(file.content);
    }
    if (path === tab.path && !tab.mayWrite) return contents.get(path); // it was lost on the way
    if (path !== tab.path) {
      return borrowFile(path, async () => {
        const saved = await save(path, file);
        jottings.remove(draftKey(path));
        return saved;
      });
    }
    const saved = await save(path, file);
    const draft = jottings.get(draftKey(path));
    if (cells && draft && textsOf(draft) === textsOf(cells)) jottings.remove(draftKey(path));
    return saved;
  };
}

const exists = (contents, path) => contents.get(path, { content: false }).then(Boolean, () => false);

function mendRenamingAndDeleting(contents) {
  const [rename, remove] = [contents.rename.bind(contents), contents.delete.bind(contents)];
  contents.rename = async (path, newPath) => {
    // JupyterLite could not open the first again, and would replace the second with no word.
    if (/[%#?]/.test(newPath)) throw new Error("A name cannot hold %, # or ?. Choose another.");
    if (await exists(contents, newPath)) throw new Error(`${newPath} exists. Choose another name.`);
    return borrowFile(path, async () => {
      const renamed = await rename(path, newPath);
      const draft = jottings.get(draftKey(path));
      if (draft) jottings.set(draftKey(newPath), draft);
      jottings.remove(draftKey(path));
      return renamed;
    });
  };
  contents.delete = (path) =>
    borrowFile(path, () => remove(path).then(() => jottings.remove(draftKey(path))));

  const drive = contents.defaultDrive;
  const clear = drive.clearStorage.bind(drive);
  drive.clearStorage = () => clear().then(jottings.clear);
}
