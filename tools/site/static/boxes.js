// Answer boxes: check what is typed, show the reply, and remember it.
"use strict";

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

function showRemembered(exercise) {
  const typed = memory.read().answers[exercise.id]?.typed;
  showAnswer(exercise, typeof typed === "string" ? typed : undefined);
}

function openBoxes(within) {
  for (const exercise of within.querySelectorAll("[data-box]")) {
    const form = exercise.querySelector("form");
    exercise.box = JSON.parse(exercise.dataset.box);
    form.hidden = false;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const typed = (form.querySelector("input") ?? event.submitter).value;
      const right = showAnswer(exercise, typed) === "Right";
      memory.note("answers", exercise.id, { page: document.querySelector("main").id, typed, right });
    });
    // A reply belongs to what was checked, and not to what is being typed over it.
    form.addEventListener("input", () => exercise.querySelector(".reply").replaceChildren());
    showRemembered(exercise);
  }
}

openBoxes(document);
document.addEventListener("replaced", () => {
  document.querySelectorAll("[data-box]").forEach(showRemembered);
});
