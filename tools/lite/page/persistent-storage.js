// A browser may clear a site's storage, unless it has promised not to.

function warnOfUnkeptWork(app, context) {
  const toldKey = () => `told:${context.path}`;
  let hasAsked = false;

  function markAsTold() {
    jottings.set(toldKey(), true);
    dropNotice("keeping");
  }

  async function askForAPromise() {
    const notebook = context.model.toJSON();
    const holdsWork = (await hashOfSources(notebook)) !== stampOn(notebook)?.sources;
    if (hasAsked || !holdsWork || jottings.get(toldKey())) return;
    hasAsked = true;
    if (await navigator.storage.persisted()) return;
    // Firefox puts the question to the reader. Other browsers answer by themselves.
    const question = "Your browser may ask whether this site may keep your work.";
    const advice = "Allow it, or press Download when you stop.";
    const explain = setTimeout(tell, 300, "keeping", `${question} ${advice}`, { OK: markAsTold });
    const isPromised = await navigator.storage.persist();
    clearTimeout(explain);
    if (isPromised) return dropNotice("keeping");
    const words = "Your work is saved in this browser, but the browser will not promise to keep it.";
    tell("keeping", `${words} Press Download when you stop.`, { OK: markAsTold });
  }

  context.saveState.connect((_, state) => state === "completed" && !hasAsked && askForAPromise());
  app.commands.commandExecuted.connect((_, { id }) => {
    if (id === "docmanager:download" && hasAsked) markAsTold();
  });
}
