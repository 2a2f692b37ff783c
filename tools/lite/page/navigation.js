// Links between notebooks, copies of one, and the page's own address.

import { addressOf } from "./addresses.js";
import { LAB } from "./config.js";

/** @import { App, Context, Panel } from "./jupyter.d.ts" */

/**
 * Saves the open file, and goes to another address in the same tab.
 * @param {Context} context
 * @param {URL | string} address
 */
export async function saveAndGo(context, address) {
  await context.save();
  context.model.dirty = false; // Otherwise a late output would have the browser ask about leaving.
  location.assign(address);
}

/**
 * Makes a link open in this tab, at its heading. Jupyter would open a new tab, at the top.
 * @param {App} app
 * @param {Context} context
 */
export function followLinksInPlace({ commands }, context) {
  const execute = commands.execute.bind(commands);
  commands.execute = (id, args) => {
    if (id !== "application:handle-local-link" || !args) return execute(id, args);
    return saveAndGo(context, addressOf(args.path) + (args.id ?? ""));
  };
}

/**
 * Keeps the address's heading in view until the reader moves. Cells grow as they are drawn.
 * @param {Panel} panel
 */
export function scrollToHeading({ content }) {
  const heading = `[data-jupyter-id="${CSS.escape(decodeURIComponent(location.hash.slice(1)))}"]`;
  const drawing = new MutationObserver(() => content.node.querySelector(heading)?.scrollIntoView());
  drawing.observe(content.node, { childList: true, subtree: true });
  for (const move of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(move, () => drawing.disconnect(), { capture: true, once: true });
  }
}

/**
 * Keeps the address one that reopens the file. After a rename, Jupyter would set one that only its
 * own server knows.
 * @param {Context} context
 */
export function keepAddressTrue(context) {
  const replaceState = history.replaceState.bind(history);
  /** @param {unknown} state */
  const setAddress = (state) => replaceState(state, "", addressOf(context.path));
  history.pushState = history.replaceState = setAddress;
  context.pathChanged.connect(() => setAddress(history.state));
}

/**
 * Turns JupyterLite's logo, which opens the list of files in a new tab, into a link home.
 * @param {App} app
 */
export function linkToFrontPage({ shell }) {
  const home = /** @type {HTMLAnchorElement} */ (shell.node.querySelector("#jp-NotebookLogo"));
  home.replaceChildren("← Course");
  Object.assign(home, { href: new URL("../index.html", LAB), target: "_self" });
}

/**
 * Makes Duplicate copy what is on the screen, and not what was last saved. It also reopens the
 * original after Save As, which opens its copy in a new tab and would leave this one blank.
 * @param {App} app
 * @param {Panel} panel
 */
export function patchCopying({ commands, serviceManager: { contents } }, panel) {
  const copy = contents.copy.bind(contents);
  contents.copy = (path, folder) => panel.context.save().then(() => copy(path, folder));
  /** @type {Promise<unknown> | undefined} */
  let opening;
  commands.commandExecuted.connect((_, { id, result }) => {
    if (id === "docmanager:open") opening = result;
  });
  panel.disposed.connect(() => opening?.finally(() => location.reload()));
}
