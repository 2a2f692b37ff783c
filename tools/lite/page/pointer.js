// Clicks and taps that Jupyter would take otherwise than the reader meant them.

// A dialog or a menu may leave nothing with the focus. In Firefox the next click on a cell would
// then only select it, and what the reader typed would be taken for Jupyter's shortcuts.
function letAClickEdit({ node, content }) {
  content.node.addEventListener("pointerdown", () => {
    if (node.contains(document.activeElement)) return;
    content.activeCell?.node.focus({ preventScroll: true });
  });
}

// Jupyter opens a text cell but goes on taking shortcuts, some of which cut or delete cells.
function letADoubleClickEdit({ content }) {
  content.node.addEventListener("dblclick", () => {
    if (content.activeCell?.rendered === false) content.mode = "edit";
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
