// Starts Python before Jupyter asks for it, and tells the reader how it stands.

const python = { state: "starting", cellsRun: new Set(), report() {} };

function startPythonEarly() {
  const PlainWorker = Worker;
  const options = { type: "module", name: COURSE.drawing.includes(OPENED) ? "draws" : "" };

  function newPython() {
    const worker = new PlainWorker(new URL("python/worker.js", LAB), options);
    const become = (state) => Object.assign(python, { state }).report();
    worker.addEventListener("message", ({ data }) => data.python && become(data.python));
    worker.addEventListener("error", () => python.state === "starting" && become("failed"));
    python.cellsRun.clear();
    become("starting");
    return worker;
  }

  let early = newPython();
  // On an isolated host the kernel would want another kind of worker.
  Object.defineProperty(window, "crossOriginIsolated", { value: false });
  window.Worker = function (address, ...rest) {
    if (!String(address).includes("comlink.worker")) return new PlainWorker(address, ...rest);
    const worker = early ?? newPython();
    early = undefined;
    return worker;
  };
}

// For a moment a notebook has no kernel. Jupyter would drop a cell run then, or start a second one.
function holdEarlyRuns({ commands }, { sessionContext }) {
  const execute = commands.execute.bind(commands);
  commands.execute = (command, options) => {
    const mustWait = /^(notebook|runmenu):run/.test(command) && !sessionContext.isReady;
    const run = () => execute(command, options);
    return mustWait ? sessionContext.ready.then(run) : run();
  };
}

const codeCells = (panel) => panel.content.widgets.filter(({ model }) => model.type === "code");

// Jupyter's own Run All would leave the reader at the foot of the notebook.
async function runInPlace(panel) {
  await panel.sessionContext.ready;
  const run = (cell) => cell.constructor.execute(cell, panel.sessionContext);
  await Promise.allSettled(codeCells(panel).map(run));
}

// Little works until the cells have run as far as the one that imports the course.
function isRunFromTheTop(panel) {
  const cells = codeCells(panel).filter(({ model }) => model.sharedModel.source.trim());
  const last = cells.findIndex(({ model }) => model.sharedModel.source.includes("hazard_lib"));
  const soFar = cells.slice(0, Math.min(last + 1, python.cellsRun.size));
  return soFar.every(({ model }) => python.cellsRun.has(model.id));
}

function reportOnPython(panel) {
  const runAll = { "Run all cells": () => runInPlace(panel) };
  const tryAgain = { "Try again": () => panel.context.save().then(() => location.reload()) };

  python.report = () => {
    if (python.state === "failed") {
      const advice = "Check your connection. What you have typed is kept.";
      tell("python", `Python could not start. ${advice}`, tryAgain);
    } else if (!python.cellsRun.size) {
      tell("python", `Python is ${python.state}. Nothing has been run yet.`, runAll);
    } else if (!isRunFromTheTop(panel)) {
      tell("python", `Python is ${python.state}. The cells need to be run from the top.`, runAll);
    } else if (python.state === "starting") {
      tell("python", "Python is starting. Your cells will run as soon as it is ready.");
    } else {
      dropNotice("python");
    }
  };

  const noteRun = (_, { msg }) => {
    if (msg.header.msg_type !== "execute_request") return;
    python.cellsRun.add(msg.metadata.cellId);
    python.report();
  };
  const listen = () => panel.sessionContext.session?.kernel?.anyMessage.connect(noteRun);
  panel.sessionContext.kernelChanged.connect(listen);
  listen();
  python.report();
}

// The cells on the screen are no longer the ones that this Python ran.
function forgetRun() {
  if (python.cellsRun.size) python.cellsRun = new Set(["an earlier copy's"]);
  python.report();
}
