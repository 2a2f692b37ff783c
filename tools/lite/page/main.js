// Puts the parts together.

async function onOpening(app, panel) {
  const { context } = panel;
  const isText = !panel.content.widgets;
  showNotices(panel);
  // Elsewhere a browser gives the page no locks and no cache.
  if (!isSecureContext) return tell("python", "This site works only at an https:// address.");
  saveInTurn(context);
  keepAddressTrue(context);
  mendCopying(app, panel);
  if (isText) return context.ready.then(() => takeTurns(panel, () => context.revert()));

  reportOnPython(panel);
  holdEarlyRuns(app, panel);
  letAClickEdit(panel);
  letADoubleClickEdit(panel);
  followLinksInPlace(app, context);
  if (location.hash) landOnHeading(panel);
  await context.ready;
  keepDrafts(context);
  warnOfUnkeptWork(app, context);
  let readings = 0;
  takeTurns(panel, () => readNotebook(app.serviceManager.contents, context, !readings++));
}

function onStarting(app) {
  const { contents } = app.serviceManager;
  mendReading(contents);
  if (isSecureContext) mendSaving(contents);
  mendRenamingAndDeleting(contents);
  app.started.then(() => linkToFrontPage(app));
  const seen = new WeakSet();
  app.shell.currentChanged.connect(({ currentWidget }) => {
    if (!currentWidget?.context || seen.has(currentWidget)) return;
    seen.add(currentWidget);
    onOpening(app, currentWidget);
  });
}

if (OPENED === "glossary.md") location.replace(addressOf(OPENED));
else if (OPENED && location.pathname.startsWith(`${LAB.pathname}notebooks`)) startPythonEarly();
alwaysAskTheHost();
letTapsChoose();

// JupyterLite names its application here before it opens any file.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app, writable: true });
    onStarting(app);
  },
});
