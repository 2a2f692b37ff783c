import { ok } from "node:assert/strict";
import { mayRunUnasked } from "../../tools/lite/page/trust.js";

/** @import { Cell } from "../../tools/lite/page/formats.d.ts" */

/** @type {(...sources: string[]) => Cell[]} */
const sheet = (...sources) =>
  sources.map((source) => ({
    id: source,
    cell_type: "code",
    source,
    metadata: { tags: ["run-at-start"] },
  }));

const [POOL, QUESTION] = ["sheet = start_sheet(POOL)", 'sheet.show("a")'];
const PUBLISHED = sheet(POOL, "my_name = ...", QUESTION, "answer_a = ...");

Deno.test("a sheet with a name and answers runs by itself", () => {
  ok(mayRunUnasked(PUBLISHED, PUBLISHED));
  ok(mayRunUnasked(sheet(POOL, "my_name = Zoë", QUESTION, "Answer_A=1-(5/6)^4\n"), PUBLISHED));
});

Deno.test("any other Python waits to be asked for", () => {
  for (const more of ["; f()", "\nf()", "\rf()", "\ff()", "\u2028f()"]) {
    ok(!mayRunUnasked(sheet(POOL, `answer_a = 1${more}`), PUBLISHED), more);
  }
  ok(!mayRunUnasked(sheet(`${POOL}\nf()`), PUBLISHED));
  ok(!mayRunUnasked(sheet("answer_a = f()", POOL), PUBLISHED)); // Nothing keeps it from Python yet.
  ok(!mayRunUnasked(PUBLISHED, []));
});
