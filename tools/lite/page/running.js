// Runs cells, and tells the reader what has still to be run.

import { dropNotice, showNotice } from "./notices.js";
import { python } from "./python-worker.js";

/** @import { App, Message, Panel } from "./jupyter.d.ts" */

/**
 * Makes a run wait until the notebook has a kernel. Jupyter would drop it, or start a second one.
 * @param {App} app
 * @param {Panel} panel
 */
export function holdEarlyRuns({ commands }, { sessionContext }) {
  const execute = commands.execute.bind(commands);
  commands.execute = (id, args) => {
    const mustWait = /^(notebook|runmenu):run/.test(id) && !sessionContext.isReady;
    const run = () => execute(id, args);
    return mustWait ? sessionContext.ready.then(run) : run();
  };
}

/** @param {Panel} panel */
const codeCells = (panel) => panel.content.widgets.filter(({ model }) => model.type === "code");

/**
 * Runs every cell. Jupyter's own Run All would leave the reader at the foot of the notebook.
 * @param {Panel} panel
 */
async function runInPlace(panel) {
  await panel.sessionContext.ready;
  const runs = codeCells(panel).map((cell) => cell.constructor.execute(cell, panel.sessionContext));
  await Promise.allSettled(runs);
}

/**
 * Returns whether the reader began at the top. Little works until the course has been imported.
 * @param {Panel} panel
 */
function isRunFromTheTop(panel) {
  const cells = codeCells(panel).filter(({ model }) => model.sharedModel.source.trim());
  const last = cells.findIndex(({ model }) => model.sharedModel.source.includes("hazard_lib"));
  const soFar = cells.slice(0, Math.min(last + 1, python.cellsRun.size));
  return soFar.every(({ model }) => python.cellsRun.has(model.id));
}

/**
 * Shows a notice on how Python stands, until it is ready and the notebook is being run in order.
 * @param {Panel} panel
 */
export function reportOnPython(panel) {
  const runAll = { "Run all cells": () => runInPlace(panel) };
  const tryAgain = { "Try again": () => panel.context.save().then(() => location.reload()) };

  python.onChange = () => {
    const { state, cellsRun } = python;
    if (state === "failed") {
      const advice = "Check your connection. What you have typed is kept.";
      showNotice("python", `Python could not start. ${advice}`, tryAgain);
    } else if (!cellsRun.size) {
      showNotice("python", `Python is ${state}. Nothing has been run yet.`, runAll);
    } else if (!isRunFromTheTop(panel)) {
      showNotice("python", `Python is ${state}. The cells need to be run from the top.`, runAll);
    } else if (state === "starting") {
      showNotice("python", "Python is starting. Your cells will run as soon as it is ready.");
    } else {
      dropNotice("python");
    }
  };

  /** @type {(kernel: unknown, sent: {msg: Message}) => void} */
  function noteRun(_, { msg }) {
    if (msg.header.msg_type !== "execute_request") return;
    python.cellsRun.add(msg.metadata.cellId);
    python.onChange();
  }
  const listen = () => panel.sessionContext.session?.kernel?.anyMessage.connect(noteRun);
  panel.sessionContext.kernelChanged.connect(listen);
  listen();
  python.onChange();
}

/** Notes that the cells on the screen are no longer the ones that this Python ran. */
export function forgetRuns() {
  if (python.cellsRun.size) python.cellsRun = new Set(["an earlier copy's"]);
  python.onChange();
}
