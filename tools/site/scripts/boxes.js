// Answer boxes: check what is typed, show the reply, and remember it.
"use strict";

const drafts = new Map(); // what is typed but not yet checked, which nothing may overwrite

// Show this answer and its reply, or neither. Returns the mark.
function showAnswer(exercise, typed) {
  const reply = exercise.querySelector(".reply");
  const input = exercise.querySelector("input");
  const [mark, sentence] = (typed !== undefined && replyTo(typed, exercise.box)) || [];
  if (input) input.value = typed ?? "";
  for (const button of exercise.querySelectorAll("button[value]")) {
    button.setAttribute("aria-pressed", button.value === typed);
  }
  reply.replaceChildren();
  if (mark) {
    const tag = Object.assign(document.createElement("span"), { textContent: mark });
    tag.dataset.mark = mark;
    reply.append(tag, ` ${sentence}`);
  }
  return mark;
}

function keptAnswer(exercise) {
  const kept = memory.read().answers[exercise.dataset.key];
  return typeof kept?.typed === "string" ? kept : {};
}

function keep(exercise, typed, mark) {
  exercise.kept = typed;
  memory.note("answers", exercise.dataset.key, { page: memory.page, typed, right: mark === "Right" });
}

// Only a right answer replaces a right one, and an empty box replaces nothing.
function checkAnswer(exercise, typed) {
  drafts.delete(exercise.dataset.key);
  const [mark, kept] = [showAnswer(exercise, typed), keptAnswer(exercise)];
  if (kept.right && mark !== "Right") {
    const aside = { className: "aside", textContent: ` Your right answer, ${kept.typed}, is kept.` };
    exercise.querySelector(".reply").append(Object.assign(document.createElement("span"), aside));
  } else if (mark !== "Not answered yet") {
    keep(exercise, typed, mark);
  }
}

function showIfChanged(exercise) {
  const { typed } = keptAnswer(exercise);
  if (typed !== exercise.kept && !drafts.has(exercise.dataset.key)) showAnswer(exercise, typed);
  exercise.kept = typed;
}

function openBox(exercise) {
  const [form, input] = ["form", "input"].map((part) => exercise.querySelector(part));
  const { key, box } = exercise.dataset;
  exercise.box = JSON.parse(box);
  form.hidden = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    checkAnswer(exercise, (input ?? event.submitter).value);
  });
  // A reply belongs to what was checked, and not to what is being typed over it.
  form.addEventListener("input", () => {
    drafts.set(key, input.value);
    exercise.querySelector(".reply").replaceChildren();
  });
  const { typed, right } = keptAnswer(exercise);
  exercise.kept = typed;
  if (drafts.has(key)) return void (input.value = drafts.get(key));
  const mark = showAnswer(exercise, typed);
  // An earlier book may have read it otherwise, and the list must agree with the box.
  if (mark && right !== (mark === "Right")) keep(exercise, typed, mark);
}

const boxesIn = (part) => part.querySelectorAll("[data-box]");
boxesIn(document).forEach(openBox);
document.addEventListener("remembered", () => {
  for (const exercise of boxesIn(document)) if (exercise.box) showIfChanged(exercise);
});
