// A stored copy hides the site's own. This brings the teacher's corrections past it.

// As stamps.py works it out. Work is a change to what the cells say.
async function hashOfSources(notebook) {
  const sources = notebook.cells.map((cell) => joined(cell.source)).filter((text) => text.trim());
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(sources.join("\0")));
  return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

const stampOn = (notebook) => notebook.metadata?.[COURSE.stampKey];

async function publishedAs(path) {
  try {
    const notebook = await (await fetch(new URL(`files/${inUrl(path)}`, LAB))).json();
    joinLines(notebook);
    return stampOn(notebook) && notebook;
  } catch {
    return undefined; // the reader's own file, or no network
  }
}

// Release 1.4 stamped nothing. But JupyterLite's first checkpoint is the file as it came, until
// five saves push it out. Only that one has the plain JSON type.
async function stampFromCheckpoint(contents, path) {
  const [first] = (await (await contents.defaultDrive.checkpoints).getItem(path)) ?? [];
  const isAsItCame = first?.mimetype === "application/json" && first.format === "json";
  return isAsItCame ? { sources: await hashOfSources(first.content) } : {};
}

function show(context, notebook) {
  context.model.fromJSON(notebook);
  context.model.sharedModel.clearUndoHistory();
  forgetRun();
}

async function freeName(contents, path) {
  for (let count = 1; ; count++) {
    const name = path.replace(/\.ipynb$/i, ` (my work${count > 1 ? ` ${count}` : ""}).ipynb`);
    if (!(await exists(contents, name))) return name;
  }
}

function offerNewVersion(contents, context, published, news) {
  const dismiss = () => dropNotice("version");
  async function openIt() {
    if (!tab.mayWrite) return;
    dismiss();
    const mine = await freeName(contents, context.path);
    await contents.save(mine, { type: "notebook", format: "json", content: context.model.toJSON() });
    show(context, published);
    await context.save();
    const words = `This is the new version. Your work is kept beside it, as “${mine}”.`;
    tell("version", words, { "Open my work": () => window.open(addressOf(mine)), OK: dismiss });
  }
  const words = `${news} If you open it, your work here is kept beside it.`;
  tell("version", words, { "Open the new version": openIt, "Not now": dismiss });
}

// Shows the stored copy, or the site's if that is newer and the copy holds no work.
async function readNotebook(contents, context, isFirstReading) {
  const [{ content: stored }, published] = await Promise.all([
    contents.get(context.path, { content: true }),
    publishedAs(context.path),
  ]);
  const isShown = isFirstReading && textsOf(stored.cells) === textsOf(context.model.toJSON().cells);
  if (!isShown) show(context, stored);
  dropNotice("version");
  if (!published) return;

  const ours = stampOn(stored) ?? (await stampFromCheckpoint(contents, context.path));
  const latest = stampOn(published);
  const holdsWork = ![ours.sources, latest.sources].includes(await hashOfSources(stored));
  if (!holdsWork) {
    if (ours.file !== latest.file) show(context, published);
    return;
  }
  context.model.setMetadata(COURSE.stampKey, ours);
  if (ours.sources !== latest.sources) {
    const news = `A newer version of this notebook ${ours.sources ? "is" : "may be"} out.`;
    offerNewVersion(contents, context, published, news);
  }
}
