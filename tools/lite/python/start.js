// Starts Python as soon as the worker exists. The kernel takes this module for Pyodide's own.

import { addressOf, fetched, fetchedAtOnce, forgetAllBut, opened, untar } from "./packs.js";

const draws = self.name === "draws";

// Pyodide has no setting for where these two files come from.
function serveCore(core, { wasm, library }) {
  const ours = {
    [`${core}pyodide.asm.wasm`]: opened(wasm, "application/wasm"),
    [`${core}python_stdlib.zip`]: opened(library),
  };
  const plainFetch = fetch;
  self.fetch = (address, options) => ours[address] ?? plainFetch(address, options);
  // Pyodide would wait for ever on a file that is cut short.
  return Promise.all(Object.values(ours).map(async (each) => (await each).clone().arrayBuffer()));
}

async function start() {
  const manifest = await (await fetched("manifest.json")).json();
  const { packages, info, wasm, library } = manifest;
  const core = addressOf(`${manifest.pyodide}/`);
  const isWanted = ({ needed }) => needed === "always" || (draws && needed === "drawing");

  const coreFiles = serveCore(core, manifest);
  const [pyodide, tars, setup] = await Promise.all([
    import(`${core}pyodide.mjs`).then(({ loadPyodide }) =>
      loadPyodide({ indexURL: core, lockFileContents: { info, packages: {} } }),
    ),
    Promise.all(packages.filter(isWanted).map(async ({ file }) => (await opened(file)).arrayBuffer())),
    fetched("prepare.py").then((response) => response.text()),
    coreFiles,
  ]);
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const tar of tars) untar(tar, pyodide.FS, folder);

  const later = packages.filter((each) => !isWanted(each));
  const fileOf = later.flatMap(({ file, modules }) => modules.map((module) => [module, file]));
  const unpack = (file) => pyodide.unpackArchive(fetchedAtOnce(file), "gztar", { extractDir: folder });
  pyodide.FS.writeFile(`${folder}/prepare.py`, setup);
  pyodide.pyimport("prepare").prepare(pyodide.toPy(Object.fromEntries(fileOf)), unpack, draws);
  forgetAllBut([wasm, library, ...packages.map(({ file }) => file)]);
  return pyodide;
}

export const started = start();
export const loadPyodide = () => started;
