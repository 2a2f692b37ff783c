// One tab at a time may write a file. It is the one that opened the file last, or asked for it.

const tab = { path: undefined, mayWrite: false };
const lockOn = (path) => `${jottings.prefix}${path}`;

// For an upload, a rename or a deletion. A tab that has the file open reads it again afterwards.
function borrowFile(path, action) {
  if (path === tab.path && tab.mayWrite) return action();
  return navigator.locks.request(lockOn(path), { steal: true }, action);
}

// Saves wait for one another, so that an earlier one cannot land last.
function saveInTurn(context) {
  const save = context.save.bind(context);
  const saveIfOurs = async () => (tab.mayWrite ? save() : undefined);
  let last = Promise.resolve();
  context.save = () => (last = last.then(saveIfOurs, saveIfOurs));
  document.addEventListener("visibilitychange", () => context.model.dirty && context.save());
}

// `read` brings the tab up to date, each time that the file becomes its own.
function takeTurns({ context, content }, read) {
  let latest;

  function allowWriting(isAllowed) {
    Object.assign(tab, { path: context.path, mayWrite: isAllowed });
    content.node.inert = !isAllowed;
  }

  // The lock is held until this ends, or until another tab steals it.
  async function hold(turn) {
    if (!tab.mayWrite) await read();
    if (turn.aborted) return;
    allowWriting(true);
    dropNotice("tabs");
    if (document.activeElement === document.body) content.activate(); // being inert lost the focus
    context.save();
    await new Promise((release) => turn.addEventListener("abort", release));
  }

  function lose(trouble) {
    content.mode &&= "command"; // or its first cell would come back open for editing
    allowWriting(false);
    if (trouble.name === "AbortError") {
      const workHere = { "Work here instead": () => ask({ steal: true }) };
      tell("tabs", "This file is open in another tab, with all that you typed here.", workHere);
      ask({ steal: false });
    } else {
      tell("tabs", "This file could not be read again. It may have been renamed, or deleted.");
    }
  }

  function ask({ steal }) {
    latest?.abort();
    const { signal } = (latest = new AbortController());
    navigator.locks
      .request(lockOn(context.path), steal ? { steal } : { signal }, () => hold(signal))
      .catch((trouble) => signal.aborted || lose(trouble));
  }

  context.pathChanged.connect(() => {
    tab.path = context.path;
    ask({ steal: true });
  });
  allowWriting(false);
  ask({ steal: true });
}
