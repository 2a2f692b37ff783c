// The worker in which Python runs: JupyterLite's own, with what the course needs of it.

import { started } from "./start.js";
// @ts-types="./kernel.d.ts"
import { PyodideComlinkKernel as Kernel } from "./kernel.js";

started.then(
  () => postMessage({ python: "ready" }),
  (error) => {
    console.error(error);
    postMessage({ python: "failed" });
  },
);

// JupyterLite cancels the waiting cells after any error. A cell tagged raises-exception asks it
// not to. The error has been shown by now.
const { execute } = Kernel.prototype;
/** @type {typeof execute} */
Kernel.prototype.execute = async function (request, parent) {
  const reply = await execute.call(this, request, parent);
  return request.stop_on_error === false ? { ...reply, status: "ok" } : reply;
};
