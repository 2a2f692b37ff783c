// node compile.mjs PYODIDE FOLDER SCRIPT: runs SCRIPT in Pyodide, with FOLDER as /folder.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [distribution, root, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(distribution, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/folder", root);
pyodide.runPython(script);
