// deno run compile.js PYODIDE_URL FOLDER SCRIPT: runs SCRIPT in Pyodide, with FOLDER as /folder.

const [address, folder, script] = Deno.args;
const { loadPyodide } = await import(address);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/folder", folder);
pyodide.runPython(script);
