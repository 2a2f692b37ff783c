// Functions that read or repair a notebook's JSON. They need no browser.

/** @import { Cell, Notebook, Text } from "./formats.d.ts" */

/** @param {Text} text */
export const joined = (text) => (Array.isArray(text) ? text.join("") : text);

/** @param {Notebook} notebook */
const outputsOf = (notebook) => (notebook.cells ?? []).flatMap((cell) => cell.outputs ?? []);

/** @param {Notebook} notebook */
export const stampOn = (notebook) => notebook.metadata?.hazard_published;

/**
 * Returns a string that is equal for two lists of cells when they have the same types and texts.
 * @param {Cell[]} cells
 */
export function textsOf(cells) {
  return JSON.stringify(cells.map((cell) => [cell.cell_type, joined(cell.source)]));
}

/**
 * Joins each output that is a list of lines. JupyterLite would show it with commas between them.
 * @param {Notebook} notebook
 */
export function joinLines(notebook) {
  for (const output of outputsOf(notebook)) {
    const { data = {}, text } = output;
    for (const type in data) if (!type.endsWith("json")) data[type] = joined(data[type]);
    if (text) output.text = joined(text);
  }
}

/**
 * Removes the comma that release 1.4 stored before each line of printed text but the first.
 * @param {Notebook} notebook
 */
export function dropStoredCommas(notebook) {
  for (const output of outputsOf(notebook)) {
    const text = joined(output.text ?? "");
    if (text && !/\n[^,]/.test(text)) output.text = text.replaceAll("\n,", "\n");
  }
}

/**
 * Leaves only the still view of a widget that has one, as `keep_stills` does in saving.py. A saved widget
 * would need the Python that made it.
 * @param {Notebook} notebook
 * @param {{stillMark: string, widgetView: string}} mediaTypes
 */
export function keepStills(notebook, { stillMark, widgetView }) {
  for (const { data } of outputsOf(notebook)) {
    if (data?.[stillMark] || data?.["text/html"]) delete data[widgetView];
  }
}

/**
 * Removes the empty result that Pyodide's kernel sends after an object has displayed itself.
 * @param {Notebook} notebook
 */
export function dropEmptyResults(notebook) {
  for (const cell of notebook.cells) {
    cell.outputs &&= cell.outputs.filter(({ data }) => !data || Object.keys(data).length);
  }
}
