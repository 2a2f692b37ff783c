// Getting about: links between notebooks, copies of one, and the page's own address.

// Jupyter would open a new tab, at the top of the notebook.
function followLinksInPlace({ commands }, context) {
  const execute = commands.execute.bind(commands);
  commands.execute = async (command, options) => {
    if (command !== "application:handle-local-link") return execute(command, options);
    await context.save();
    context.model.dirty = false; // or a late output would have the browser ask about leaving
    location.assign(addressOf(options.path) + (options.id ?? ""));
  };
}

// Cells are drawn one by one, and grow as they are. So hold the heading until the reader moves.
function landOnHeading({ content }) {
  const heading = `[data-jupyter-id="${CSS.escape(decodeURIComponent(location.hash.slice(1)))}"]`;
  const land = () => content.node.querySelector(heading)?.scrollIntoView();
  const drawing = new MutationObserver(land);
  drawing.observe(content.node, { childList: true, subtree: true });
  for (const move of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(move, () => drawing.disconnect(), { capture: true, once: true });
  }
}

// After a rename, Jupyter sets an address that only its own server knows.
function keepAddressTrue(context) {
  for (const change of ["pushState", "replaceState"]) {
    history[change] = (state) => {
      History.prototype.replaceState.call(history, state, "", addressOf(context.path));
    };
  }
  context.pathChanged.connect(() => history.replaceState(history.state));
}

// In place of JupyterLite's logo, which opens the list of files in a new tab.
function linkToFrontPage({ shell }) {
  const home = shell.node.querySelector("#jp-NotebookLogo");
  home.replaceChildren("← Course");
  Object.assign(home, { href: new URL("../index.html", LAB), target: "_self" });
}

// Duplicate copies what is stored. Save As opens its copy in a new tab, and leaves this one blank.
function mendCopying({ commands, serviceManager: { contents } }, panel) {
  const copy = contents.copy.bind(contents);
  contents.copy = (path, folder) => panel.context.save().then(() => copy(path, folder));
  let opening;
  commands.commandExecuted.connect((_, { id, result }) => {
    if (id === "docmanager:open") opening = result;
  });
  panel.disposed.connect(() => opening?.finally(() => location.reload()));
}
