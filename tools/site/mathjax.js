// Sets TeX as SVG while the book is built. formulas.py runs it under Deno, and names MathJax's folder.
// It reads the texts of one page as a JSON list, and writes a list with {html} or {error} for each.

import { createRequire } from "node:module";

/** @typedef {ReturnType<typeof load>} Untyped MathJax is loaded by its path, so it has no types. */

/** @param {string} path */
const load = (path) => createRequire(import.meta.url)(`${Deno.args[0]}/js/${path}.js`);

// These are JupyterLab's, less chemistry and the two that would print a fault on the page.
const PACKAGES = `Base Action Ams AmsCd Bbox Boldsymbol Braket Bussproofs Cancel Cases Centernot
  Color Colortbl ConfigMacros Empheq Enclose Extpfeil Gensymb Html Mathtools Newcommand TagFormat
  Textcomp TextMacros Unicode Upgreek Verb`.split(/\s+/);
const BREAKS_BEFORE = ["=", "≈", "+"];
const FOR_SCREEN_READERS =
  "position:fixed;top:0;left:0;width:1px;height:1px;overflow:hidden;opacity:0";
const RAW_TEX = /\\begin\{|\$\$[^]*\\[a-z]|\\[a-z][^]*\$\$/;

/** @type {string[]} */
const texts = await new Response(Deno.stdin.readable).json();
/** @type {Map<Untyped, string>} The first fault in each text, by the element that holds the text. */
const errors = new Map();

for (const name of PACKAGES) load(`input/tex/${name.toLowerCase()}/${name}Configuration`);
load("util/entities/all");
const dom = load("adaptors/liteAdaptor").liteAdaptor();
load("handlers/html").RegisterHTMLHandler(dom);
const mathml = new (load("core/MmlTree/SerializedMmlVisitor").SerializedMmlVisitor)();
const svg = new (load("output/svg").SVG)({ fontCache: "global" });
const tex = new (load("input/tex").TeX)({
  packages: PACKAGES.map((name) => name.toLowerCase()),
  macros: { require: ["", 1] },
  inlineMath: [["$", "$"], ["\\(", "\\)"]],
  tags: texts.some((text) => /\\(eq)?ref\{/.test(text)) ? "ams" : "none",
  formatError(/** @type {unknown} */ _, /** @type {Error} */ error) {
    throw error;
  },
});
const page = load("mathjax").mathjax.document("", {
  InputJax: tex,
  OutputJax: svg,
  compileError(
    /** @type {Untyped} */ _,
    /** @type {Untyped} */ formula,
    /** @type {Error} */ error,
  ) {
    refuse(formula, error.message);
    page.compileError(formula, error);
  },
});

/**
 * Note why a formula cannot be set.
 * @param {Untyped} formula
 * @param {string} cause
 */
function refuse(formula, cause) {
  const holder = dom.parent(formula.start.node);
  const error = `MathJax cannot set “${formula.math.trim()}”: ${cause}.`;
  if (!errors.has(holder)) errors.set(holder, error);
}

/**
 * Return a formula's top-level nodes as lines, each in pieces between which it may wrap.
 * @param {Untyped[]} nodes
 */
function linesOf(nodes) {
  /** @type {Untyped[][][]} */
  const lines = [[[]]];
  let depth = 0;
  for (const node of nodes) {
    const sign = node.isKind("mo") ? node.getText() : "";
    const pieces = lines[lines.length - 1];
    depth += Number(/^[([{]$/.test(sign)) - Number(/^[)\]}]$/.test(sign));
    if (node.attributes?.get("linebreak") === "newline") lines.push([[]]);
    else if (BREAKS_BEFORE.includes(sign) && !depth && pieces[0].length) {
      // With nothing before it, a plus would be spaced as the sign of a number.
      pieces.push([tex.mmlFactory.create("mi"), node]);
    } else pieces[pieces.length - 1].push(node);
  }
  return lines;
}

/**
 * Return a piece of a formula as an SVG element.
 * @param {Untyped} formula
 * @param {Untyped[]} nodes
 */
function drawn(formula, nodes) {
  const root = tex.mmlFactory.create(
    "math",
    { display: formula.display ? "block" : "inline" },
    nodes,
  );
  root.setInheritedAttributes({}, formula.display, 0, false);
  const picture = dom.firstChild(
    svg.typeset(Object.create(formula, { root: { value: root } }), page),
  );
  dom.setAttribute(picture, "aria-hidden", "true");
  for (const link of dom.tags(picture, "a")) dom.setAttribute(link, "tabindex", "-1");
  return picture;
}

/**
 * Return the element that shows a formula: SVG for the eye, and MathML for a screen reader.
 * @param {Untyped} formula
 */
function elementFor(formula) {
  const spoken = mathml.visitTree(formula.root).replace(/ (id|href)=".*?"|\n */g, "");
  if (spoken.includes("???")) refuse(formula, "no numbered formula on this page has that \\label");
  const hidden = dom.firstChild(dom.body(dom.parse(`<span>${spoken}</span>`)));
  dom.setAttribute(hidden, "style", FOR_SCREEN_READERS);
  dom.setAttribute(dom.firstChild(hidden), "translate", "no");
  const lines = linesOf([...formula.root.childNodes[0].childNodes]).map((pieces) =>
    dom.node("span", {}, pieces.map((nodes) => drawn(formula, nodes)))
  );
  return dom.node("span", { class: formula.display ? "formula" : "inline-formula" }, [
    hidden,
    ...lines,
  ]);
}

const holders = texts.map((text) =>
  dom.append(dom.body(page.document), dom.node("p", {}, [dom.text(text)]))
);
page.findMath().compile().getMetrics().typeset();
for (const formula of page.math) {
  if (!formula.isEscaped) formula.typesetRoot = elementFor(formula);
}
page.updateDocument();
// MathJax puts the shapes of the letters at the end of its page. They go with the first formula.
const first = [...page.math].find((formula) => !formula.isEscaped);
if (first) dom.append(first.typesetRoot, dom.lastChild(dom.body(page.document)));

const results = holders.map((holder) => {
  const unset = dom.childNodes(holder).find((/** @type {Untyped} */ node) =>
    dom.kind(node) === "#text" && RAW_TEX.test(dom.value(node))
  );
  const unclosed = unset &&
    `The formula in “${dom.value(unset).trim()}” is not closed, or has a blank line in it.`;
  const error = errors.get(holder) ?? unclosed;
  return error ? { error } : { html: dom.innerHTML(holder) };
});
console.log(JSON.stringify(results));
