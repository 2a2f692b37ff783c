// Answer boxes: each checks what is typed, shows the reply, and stores the answer.

import { create, dataOf, find, findAll } from "./dom.js";
import { BLANK, replyTo, RIGHT } from "./replies.js";
import { load, onChange, saveAnswer } from "./storage.js";

/** @import { Box } from "./replies.js" */

/**
 * What is typed but not yet checked, by the box's key. Nothing may overwrite it.
 * @type {Map<string, string>}
 */
const drafts = new Map();

class AnswerBox {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.key = dataOf(element, "key");
    /** @type {Box} */
    this.box = JSON.parse(dataOf(element, "box"));
    /** @type {HTMLFormElement} */
    this.form = find(element, "form");
    this.input = this.form.querySelector("input"); // A choice of words has only buttons.
    this.reply = find(element, ".reply");
    /** The stored answer as this box last saw it, so that it can tell a change. */
    this.lastSeen = this.stored()?.typed;
  }

  start() {
    this.form.hidden = false;
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.check(this.input?.value ?? event.submitter?.getAttribute("value") ?? "");
    });
    // A reply belongs to what was checked, and not to what is being typed over it.
    this.form.addEventListener("input", () => {
      drafts.set(this.key, this.input?.value ?? "");
      this.reply.replaceChildren();
    });
    onChange(() => this.form.isConnected && this.refresh());
    const draft = drafts.get(this.key);
    if (this.input && draft !== undefined) this.input.value = draft;
    else this.showStored();
  }

  stored() {
    const answer = load().answers[this.key];
    return typeof answer?.typed === "string" ? { ...answer, typed: answer.typed } : undefined;
  }

  showStored() {
    const answer = this.stored();
    const mark = this.show(answer?.typed);
    // The release that stored it may have read it otherwise, and the score must agree with the box.
    if (answer && mark && answer.right !== (mark === RIGHT)) this.store(answer.typed, mark);
  }

  /** Follow a change that another tab, or Start afresh, made to the stored answer. */
  refresh() {
    const typed = this.stored()?.typed;
    if (typed !== this.lastSeen && !drafts.has(this.key)) this.show(typed);
    this.lastSeen = typed;
  }

  /**
   * Reply to an answer. Only a right answer replaces a right one, and a blank replaces nothing.
   * @param {string} typed
   */
  check(typed) {
    drafts.delete(this.key);
    const [mark, earlier] = [this.show(typed), this.stored()];
    if (earlier?.right && mark !== RIGHT) {
      const textContent = ` Your right answer, ${earlier.typed}, is kept.`;
      this.reply.append(create("span", { className: "aside", textContent }));
    } else if (mark && mark !== BLANK) {
      this.store(typed, mark);
    }
  }

  /**
   * @param {string} typed
   * @param {string} mark
   */
  store(typed, mark) {
    this.lastSeen = typed;
    saveAnswer(this.key, { typed, right: mark === RIGHT });
  }

  /**
   * Show an answer and its reply, or clear both. Return the mark.
   * @param {string | undefined} typed
   */
  show(typed) {
    if (this.input) this.input.value = typed ?? "";
    for (const button of findAll(this.form, "button[value]")) {
      button.setAttribute("aria-pressed", String(button.getAttribute("value") === typed));
    }
    this.reply.replaceChildren();
    const reply = typed === undefined ? undefined : replyTo(typed, this.box);
    if (!reply) return undefined;
    const [mark, sentence] = reply;
    const tag = create("span", { textContent: mark });
    tag.dataset.mark = mark;
    // A reply that holds a formula was typeset when the book was built.
    const typeset = [...findAll(this.form, "[data-sentence]")]
      .find((each) => each.dataset.sentence === sentence);
    this.reply.append(tag, " ", ...typeset?.cloneNode(true).childNodes ?? [sentence]);
    return mark;
  }
}

/**
 * Make every box in this part of the page take answers.
 * @param {ParentNode} part
 */
export function startBoxes(part) {
  for (const element of findAll(part, "[data-box]")) new AnswerBox(element).start();
}
