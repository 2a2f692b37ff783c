// Getting about: links between notebooks, the page's own address, clicks and taps.

// Jupyter would open a new tab, at the top of the notebook.
function followLinksInPlace({ commands }, context) {
  const execute = commands.execute.bind(commands);
  commands.execute = async (command, options) => {
    if (command !== "application:handle-local-link") return execute(command, options);
    await context.save();
    context.model.dirty = false; // or a late output would have the browser ask about leaving
    location.assign(addressOf(options.path) + (options.id ?? ""));
  };
}

// Cells are drawn one by one, and grow as they are. So hold the heading until the reader moves.
function landOnHeading({ content }) {
  const heading = `[data-jupyter-id="${CSS.escape(decodeURIComponent(location.hash.slice(1)))}"]`;
  const land = () => content.node.querySelector(heading)?.scrollIntoView();
  const drawing = new MutationObserver(land);
  drawing.observe(content.node, { childList: true, subtree: true });
  for (const move of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(move, () => drawing.disconnect(), { capture: true, once: true });
  }
}

// After a rename, Jupyter sets an address that only its own server knows.
function keepAddressTrue(context) {
  for (const change of ["pushState", "replaceState"]) {
    history[change] = (state) => {
      History.prototype.replaceState.call(history, state, "", addressOf(context.path));
    };
  }
  context.pathChanged.connect(() => history.replaceState(history.state));
}

// In place of JupyterLite's logo, which opens the list of files in a new tab.
function linkToFrontPage({ shell }) {
  const home = shell.node.querySelector("#jp-NotebookLogo");
  home.replaceChildren("← Course");
  Object.assign(home, { href: new URL("../index.html", LAB), target: "_self" });
}

// A notice that goes leaves nothing with the focus. In Firefox the next click on a cell would then
// only select it, and what the reader typed would be taken for Jupyter's shortcuts.
function letAClickEdit({ node, content }) {
  content.node.addEventListener("pointerdown", () => {
    if (node.contains(document.activeElement)) return;
    content.activeCell?.node.focus({ preventScroll: true });
  });
}

// A menu runs the item that the pointer last moved over, and a tap does not move. The click that
// follows a tap would then fall on whatever the item has opened, and close it.
function letTapsChoose() {
  const onPress = (event) => {
    const menu = event.target.closest(".lm-Menu");
    if (!menu || event.pointerType === "mouse") return;
    menu.dispatchEvent(new PointerEvent("pointermove", event));
    event.target.addEventListener("touchend", dropClick, { once: true });
  };
  const dropClick = (touch) => touch.cancelable && touch.preventDefault();
  addEventListener("pointerdown", onPress, { capture: true });
}
