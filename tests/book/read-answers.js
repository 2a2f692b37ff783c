// Reads answers as the book's boxes do, for test_reader.py. JSON comes in, and JSON goes out.

/** @import { NumberBox } from "../../tools/site/scripts/replies.js" */

/** @type {{reader: unknown, boxes: {box: NumberBox, texts: string[]}[]}} */
const { reader, boxes } = await new Response(Deno.stdin.readable).json();
Object.assign(globalThis, { hazardData: { reader } });
const { readAnswer, replyTo } = await import("../../tools/site/scripts/replies.js");

/** @type {(text: string, box: NumberBox) => number | null} */
function valueOf(text, box) {
  try {
    return readAnswer(text, box).value;
  } catch {
    return null;
  }
}

console.log(JSON.stringify(
  boxes.map(({ box, texts }) => texts.map((text) => [valueOf(text, box), replyTo(text, box)])),
));
