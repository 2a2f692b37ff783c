// Runs cells, and tells the reader what has still to be run.

import { runsAtStart } from "./cell-roles.js";
import { dropNotice, showNotice } from "./notices.js";
import { python } from "./python-worker.js";
import { tab } from "./tab-lock.js";
import { mayRunUnasked } from "./trust.js";

/** @import { Cell } from "./formats.d.ts" */
/** @import { App, CellWidget, Message, Panel } from "./jupyter.d.ts" */

/**
 * The cells of the open notebook as the site publishes it, once they have been fetched.
 * @type {{cells: Cell[]}}
 */
export const original = { cells: [] };

/** @param {Panel} panel */
const codeCells = (panel) => panel.content.widgets.filter(({ model }) => model.type === "code");

/** @param {Panel} panel */
const startCells = (panel) => codeCells(panel).filter(({ model }) => runsAtStart(model.metadata));

/**
 * Sends cells to Python, and leaves the reader where they are. Jupyter's Run All would scroll.
 * @type {(panel: Panel, cells: CellWidget[]) => void}
 */
function runInPlace(panel, cells) {
  if (!tab.mayWrite) return;
  for (const { model } of cells) python.cellsRun.add(model.id);
  Promise.allSettled(cells.map((cell) => cell.constructor.execute(cell, panel.sessionContext)));
}

/**
 * Runs each of a sheet's own cells that this Python has not run, so that its questions appear.
 * @param {Panel} panel
 */
function runStartCells(panel) {
  runInPlace(panel, startCells(panel).filter(({ model }) => !python.cellsRun.has(model.id)));
}

/**
 * Runs one cell of a sheet, after any of the sheet's own that it needs.
 * @type {(panel: Panel, cell: CellWidget) => Promise<void>}
 */
export async function runCell(panel, cell) {
  await panel.sessionContext.ready;
  runStartCells(panel);
  runInPlace(panel, [cell]);
}

/**
 * Makes a run wait for the notebook's kernel, and for a sheet's own cells. With no kernel, Jupyter
 * would drop the run or start a second one.
 * @param {App} app
 * @param {Panel} panel
 */
export function holdEarlyRuns({ commands }, panel) {
  const { sessionContext } = panel;
  const execute = commands.execute.bind(commands);
  commands.execute = (id, args) => {
    if (!/^(notebook|runmenu):run/.test(id)) return execute(id, args);
    function run() {
      if (!id.includes("run-all")) runStartCells(panel);
      return execute(id, args);
    }
    return sessionContext.isReady ? run() : sessionContext.ready.then(run);
  };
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
 * Runs a sheet's own cells whenever Python is ready, if that is safe. Otherwise it shows a notice on
 * how Python stands, until it is ready and the cells are being run in order.
 * @param {Panel} panel
 */
export function watchPython(panel) {
  const { ready } = panel.sessionContext;
  const runAll = { "Run all cells": () => ready.then(() => runInPlace(panel, codeCells(panel))) };
  const tryAgain = { "Try again": () => panel.context.save().then(() => location.reload()) };

  const mayRun = () => mayRunUnasked(panel.context.model.toJSON().cells, original.cells);

  python.onChange = () => {
    const { state, cellsRun } = python;
    if (state === "failed") {
      const advice = "Check your connection. What you have typed is kept.";
      showNotice("python", `Python could not start. ${advice}`, tryAgain);
    } else if (startCells(panel).length && state === "starting") {
      showNotice("python", "Python is starting. You can type while you wait.");
    } else if (startCells(panel).length && mayRun()) {
      dropNotice("python");
      // A run clears a cell's output, so it waits until Python can put the questions back.
      ready.then(() => mayRun() && runStartCells(panel));
    } else if (!cellsRun.size) {
      const how = "To run a cell, select it and press Run, or Shift+Enter.";
      showNotice("python", `Python is ${state}. ${how}`, runAll);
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
