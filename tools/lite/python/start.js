// Starts Python as soon as the worker exists. The kernel takes this module for Pyodide's own.

import { addressOf, fetchAfresh, fetchSync, openPack, pruneCache, untar } from "./packs.js";

/**
 * @typedef {{file: string, needed: "always" | "drawing" | "seldom", modules: string[]}} Package
 * @typedef {{pyodide: string, info: object, wasm: string, library: string, packages: Package[]}}
 *   Manifest What ../packs.py writes in manifest.json.
 */

const draws = self.name === "draws";

/**
 * Answers Pyodide's requests for its two large files from packs. It has no setting for that.
 * @param {string} core The address of Pyodide's folder.
 * @param {Manifest} manifest
 */
function serveCoreFromPacks(core, { wasm, library }) {
  const ours = {
    [`${core}pyodide.asm.wasm`]: openPack(wasm, "application/wasm"),
    [`${core}python_stdlib.zip`]: openPack(library),
  };
  const plainFetch = fetch;
  self.fetch = (address, options) => ours[String(address)] ?? plainFetch(address, options);
  // Pyodide would wait for ever on a file that is cut short. This promise is rejected instead.
  return Promise.all(Object.values(ours).map(async (each) => (await each).clone().arrayBuffer()));
}

/** @type {(core: string, manifest: Manifest) => Promise<any>} */
async function loadCore(core, { info }) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${core}pyodide.js`),
    import(`${core}pyodide.asm.js`),
  ]);
  const lockFileContents = { info, packages: {} };
  return loadPyodide({ indexURL: core, createPyodideModule, lockFileContents });
}

async function start() {
  /** @type {Manifest} */
  const manifest = await (await fetchAfresh("manifest.json")).json();
  const { packages, wasm, library } = manifest;
  const core = addressOf(`${manifest.pyodide}/`);
  /** @param {Package} package */
  const isWanted = ({ needed }) => needed === "always" || (draws && needed === "drawing");
  /** @param {Package} package */
  const tarOf = async ({ file }) => (await openPack(file)).arrayBuffer();

  const coreFiles = serveCoreFromPacks(core, manifest);
  const [pyodide, tars, setup] = await Promise.all([
    loadCore(core, manifest),
    Promise.all(packages.filter(isWanted).map(tarOf)),
    fetchAfresh("prepare.py").then((response) => response.text()),
    coreFiles,
  ]);
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const tar of tars) untar(tar, pyodide.FS, folder);

  /** @param {string} file */
  function unpackOnImport(file) {
    const options = { extractDir: folder };
    try {
      pyodide.unpackArchive(fetchSync(file), "gztar", options);
    } catch {
      // The HTTP cache may hold a damaged copy, and a new address gets past it.
      pyodide.unpackArchive(fetchSync(`${file}?${Date.now()}`), "gztar", options);
    }
  }

  const later = packages.filter((each) => !isWanted(each));
  const packOf = later.flatMap(({ file, modules }) => modules.map((module) => [module, file]));
  pyodide.FS.writeFile(`${folder}/prepare.py`, setup);
  const { prepare } = pyodide.pyimport("prepare");
  prepare(pyodide.toPy(Object.fromEntries(packOf)), unpackOnImport, draws);
  pruneCache([wasm, library, ...packages.map(({ file }) => file)]);
  return pyodide;
}

export const started = start();
export const loadPyodide = () => started;
