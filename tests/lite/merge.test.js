import { deepStrictEqual as equal, ok } from "node:assert/strict";
import { merge } from "../../tools/lite/page/merge.js";
import { hashesOfCells } from "../../tools/lite/page/stamps.js";

/** @import { Cell, Notebook } from "../../tools/lite/page/formats.d.ts" */

const ADDED = "0b0e7a52-3c1d-4e55-9f6a-7d8c9b0a1f2e"; // As Jupyter names a new cell.
const TO_FILL_IN = { deletable: false };

/** @type {(id: string, source: string, metadata?: Cell["metadata"]) => Cell} */
const text = (id, source, metadata = {}) => ({ id, cell_type: "markdown", source, metadata });

/** @type {(id: string, source: string, metadata?: Cell["metadata"], printed?: string) => Cell} */
function code(id, source, metadata = {}, printed = "") {
  return { id, cell_type: "code", source, metadata, outputs: printed ? [{ text: printed }] : [] };
}

/** @type {(cells: Cell[]) => Notebook} */
const notebookOf = (cells) => ({ cells, metadata: {} });

/** @type {(first: Cell[] | undefined, mine: Cell[], theirs: Cell[]) => Promise<any>} */
async function merged(first, mine, theirs) {
  const base = first && (await hashesOfCells(notebookOf(first)));
  const result = await merge(notebookOf(mine), base, notebookOf(theirs));
  const { cells } = result.notebook;
  return { ...result, cells, sources: cells.map(({ source }) => source) };
}

const FIRST = [text("intro", "Teh sheet"), code("a", "a = ...", TO_FILL_IN), text("end", "End")];
const CORRECTED = [text("intro", "The sheet"), ...FIRST.slice(1)];
const ANSWER = code("a", "a = 1/6", TO_FILL_IN, "Right");

Deno.test("an answer and its reply stay in place under a corrected sentence", async () => {
  const result = await merged(FIRST, [FIRST[0], ANSWER, FIRST[2]], CORRECTED);
  equal(result.cells, [CORRECTED[0], ANSWER, FIRST[2]]);
  equal([result.corrected, result.hasConflict, result.hasNewQuestions], [["intro"], false, false]);
});

Deno.test("an added cell follows the cell that it followed, or the one before that", async () => {
  const mine = [
    code("top", "0"),
    FIRST[0],
    code("x", "1"),
    FIRST[1],
    code("y", "2"),
    code("z", " "),
  ];
  const { sources, hasConflict } = await merged(FIRST, mine, [FIRST[2], CORRECTED[0]]);
  equal([sources, hasConflict], [["0", "End", "The sheet", "1", "2"], false]);
});

Deno.test("a cell that was deleted, emptied or made raw comes back", async () => {
  /** @type {Cell[]} */
  const mine = [text("intro", ""), { id: "a", cell_type: "raw", source: "a = ...", metadata: {} }];
  equal((await merged(FIRST, mine, FIRST)).cells, FIRST);
});

Deno.test("an untouched cell keeps the student's output, and a corrected one does not", async () => {
  const first = [code("kept", "1", {}, "ours"), code("new", "2", {}, "ours")];
  const mine = [code("kept", "1", {}, "mine"), code("new", "2", {}, "mine")];
  const theirs = [first[0], code("new", "3", {}, "ours")];
  equal((await merged(first, mine, theirs)).cells, [mine[0], theirs[1]]);
});

Deno.test("where both changed a cell, or the teacher removed it, the student's stays", async () => {
  const both = await merged(FIRST, [ANSWER], [code("a", "a = ...  # in coins")]);
  equal([both.sources, both.hasConflict], [["a = ...  # in coins", "a = 1/6"], true]);
  const removed = await merged(FIRST, [FIRST[0], ANSWER], [FIRST[0]]);
  equal([removed.sources, removed.hasConflict], [["Teh sheet", "a = 1/6"], true]);
});

Deno.test("the same change by both is no conflict", async () => {
  const result = await merged(FIRST, CORRECTED, CORRECTED);
  equal([result.cells, result.corrected, result.hasConflict], [CORRECTED, [], false]);
});

Deno.test("an answer finds its cell when the ids have moved along", async () => {
  const first = [code("cell-0", "a = ..."), code("cell-1", "b = ...")];
  const theirs = [text("cell-0", "New"), code("cell-1", "a = ..."), code("cell-2", "b = ...")];
  const result = await merged(first, [code("cell-0", "a = 1"), code("cell-1", "b = 2")], theirs);
  equal([result.sources, result.hasConflict], [["New", "a = 1", "b = 2"], false]);
});

Deno.test("another pool or label means new questions, and no old one is left on show", async () => {
  /** @type {(hash: string, label: string, note?: string) => Cell} */
  const pool = (hash, label, note = "") =>
    code("pool", `${note}POOL = {"hash": "${hash}"}\nstart_sheet(POOL, label="${label}")`);
  const [first, mine] = [[pool("1", "w"), FIRST[1]], [pool("1", "w"), ANSWER]];
  for (const changed of [pool("2", "w"), pool("1", "resit")]) {
    const { hasNewQuestions, cells } = await merged(first, mine, [changed, FIRST[1]]);
    equal([hasNewQuestions, cells[1].source, cells[1].outputs], [true, "a = 1/6", []]);
  }
  ok(!(await merged(first, mine, [pool("1", "w", "# Note\n"), FIRST[1]])).hasNewQuestions);
});

Deno.test("with no base, the prose is the teacher's and all else that differs is kept", async () => {
  const written = { ...TO_FILL_IN, tags: ["written-answer"] };
  const mine = [
    FIRST[0],
    ANSWER,
    text(ADDED, "Note"),
    code("c", "mine"),
    text("w", "Since", written),
  ];
  const theirs = [...CORRECTED, code("c", "theirs"), text("w", "Write here", written)];
  equal(
    (await merged(undefined, mine, theirs)).sources,
    ["The sheet", "a = 1/6", "Note", "End", "theirs", "mine", "Since"],
  );
});

Deno.test("no edits by the two lose a typed or a corrected text, or repeat an id", async () => {
  let seed = 1;
  /** @param {number} count */
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  /** @type {(cells: Cell[], who: string) => Cell[]} */
  function edited(cells, who) {
    const result = cells.flatMap((cell, at) => {
      const [changed, added] = [code(cell.id, `${who} ${at}`), code(who + at, `${who} new ${at}`)];
      return [[], [changed], [cell, added], [cell], [cell]][random(5)];
    });
    return random(3) ? result : result.reverse();
  }

  for (let round = 0; round < 200; round++) {
    const first = Array.from({ length: 6 }, (_, at) => code(`id-${at}`, `first ${random(5)}`));
    const [mine, theirs] = [edited(first, "student"), edited(first, "teacher")];
    const { cells, sources } = await merged(random(4) ? first : undefined, mine, theirs);
    for (const { source } of [...mine, ...theirs]) {
      ok(String(source).startsWith("first") || sources.includes(source), `${round}: ${source}`);
    }
    equal(new Set(cells.map((/** @type {Cell} */ { id }) => id)).size, cells.length);
  }
});
