import assert from "node:assert/strict";
import { mergeAnswers, scoreOf, whereToResume } from "../../tools/site/scripts/progress.js";

const [right, wrong] = [{ page: "", right: true }, { page: "", right: false }];

Deno.test("a newer answer wins, unless only the older is right", () => {
  const newer = { ...wrong, typed: "newer" };
  assert.deepEqual(
    mergeAnswers({ a: right, b: wrong, c: wrong, d: wrong }, { a: newer, b: newer, c: right }),
    { a: right, b: newer, c: right, d: wrong },
  );
});

Deno.test("a lesson is done without its Further", () => {
  assert.deepEqual(scoreOf("03", { boxes: ["a"], further: ["b"] }, { a: right }), {
    words: "1 of 1 right ✓",
    further: "Further: 0 of 1",
    rightInFurther: 0,
    isBegun: true,
    isDone: true,
  });
});

Deno.test("a lesson with no box is done when it is read", () => {
  const scored = { boxes: [], further: [] };
  assert.equal(scoreOf("01", scored, {}).isDone, false);
  assert.equal(scoreOf("01", scored, { "read:01": right }).words, "Read ✓");
});

Deno.test("lesson 12 scores its best game, or on a tie the picked one", () => {
  const scored = { boxes: [], further: [], games: { 1: ["a"], 2: ["b"], 3: ["c"] } };
  assert.equal(scoreOf("12", scored, { b: right }, "3").words, "Player 2: 1 of 1 right ✓");
  assert.equal(scoreOf("12", scored, {}, "3").words, "Player 3: 0 of 1 right");
  assert.equal(scoreOf("12", scored, {}, "99").words, "Player 1: 0 of 1 right");
});

/** @param {string[]} states */
const lessons = (...states) =>
  states.map((state, n) => ({ page: `${n}`, isBegun: state !== "new", isDone: state === "done" }));

Deno.test("Go on leads to where the reader stopped", () => {
  const halfRead = { page: "0", heading: "Middle" };
  assert.equal(whereToResume(lessons("done", "new"), halfRead), halfRead);
  const unanswered = { page: "0", heading: "The-point", atEnd: true };
  assert.equal(whereToResume(lessons("begun", "new"), unanswered), unanswered);
});

Deno.test("from the end of a lesson that is done, Go on leads to the next that is not", () => {
  const atEnd = { page: "1", heading: "The-point", atEnd: true };
  const course = lessons("new", "done", "done", "begun");
  assert.deepEqual(whereToResume(course, atEnd), { page: "3", heading: "" });
  assert.equal(whereToResume(lessons("done", "done"), atEnd)?.page, "1");
});

Deno.test("with no bookmark in this book, the answers say where to go on", () => {
  assert.equal(whereToResume(lessons("new", "new")), undefined);
  assert.equal(whereToResume(lessons("done", "new"), { page: "gone", heading: "" })?.page, "1");
});
