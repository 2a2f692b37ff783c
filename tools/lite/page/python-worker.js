// Starts Python's worker before Jupyter asks for it, and keeps track of how it stands.

import { CONFIG, LAB, OPENED } from "./config.js";

/** @typedef {"starting" | "ready" | "failed"} State */

export const python = {
  /** @type {State} */
  state: "starting",
  /** @type {Set<string>} The ids of the cells that have been sent to this worker. */
  cellsRun: new Set(),
  onChange() {},
};

/** Starts a worker now, and hands it to Jupyter when Jupyter makes its first kernel. */
export function startPythonEarly() {
  const PlainWorker = Worker;
  const name = CONFIG.drawing.includes(OPENED) ? "draws" : "";

  /** @param {State} state */
  function setState(state) {
    python.state = state;
    python.onChange();
  }

  function newWorker() {
    const worker = new PlainWorker(new URL("python/worker.js", LAB), { type: "module", name });
    worker.addEventListener("message", ({ data }) => data.python && setState(data.python));
    worker.addEventListener("error", () => python.state === "starting" && setState("failed"));
    python.cellsRun.clear();
    setState("starting");
    return worker;
  }

  const unclaimed = [newWorker()];
  // On a cross-origin isolated host the kernel would want another kind of worker.
  Object.defineProperty(window, "crossOriginIsolated", { value: false });
  window.Worker = new Proxy(PlainWorker, {
    construct(_, [address, options]) {
      if (!String(address).includes("comlink.worker")) return new PlainWorker(address, options);
      return unclaimed.pop() ?? newWorker();
    },
  });
}
