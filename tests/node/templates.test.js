// The build minifies Lit's templates, which must change nothing that is drawn.

import assert from "node:assert/strict";
import { test } from "node:test";
import { minifyTemplates } from "../../scripts/build/templates.js";

/** Each `#name` stands for an expression. */
const source = (tag, text) => `${tag}\`${text.replace(/#(\w+)/g, (_, name) => `\${${name}}`)}\``;

const CASES = {
  "bindings keep their marks and their case": [
    "html",
    '<input\n  .selectedIndex=#a @valueChange=#b ?hidden=#c class="one #d" value="" #e>',
    '<input .selectedIndex="#a" @valueChange="#b" ?hidden="#c" class="one #d" value="" #e>',
  ],
  "an svg fragment keeps its slashes and its case": [
    "svg",
    '<clipPath  id="c"><rect x=#a /></clipPath>\n  <path pathLength="1" d="M#b\n#c" />',
    '<clipPath id="c"><rect x="#a"/></clipPath> <path pathLength="1" d="M#b\n#c"/>',
  ],
  "a line break in an svg element's attribute still parts its numbers": [
    "html",
    '<svg viewBox="0 0\n1 1"></svg>',
    '<svg viewBox="0 0 1 1"></svg>',
  ],
  "spaces shrink, but stay": [
    "html",
    "<div>\n  <b>#a</b>\n  <!-- why --><p>#b: #c</p><pre> 1\n 2</pre></div>",
    "<div> <b>#a</b> <p>#b: #c</p><pre> 1\n 2</pre></div>",
  ],
  "a style attribute keeps its semicolons": [
    "html",
    '<i style="top: #a;left:#b;"></i>',
    '<i style="top: #a;left:#b;"></i>',
  ],
  "styles take expressions anywhere": [
    "css",
    "/* why */ #a\n.b :hover { width: calc(#c + 1px); top: #d; #e }\n@media (hover: hover) { i { #f } }",
    "#a .b :hover{width:calc(#c + 1px);top:#d;#e}@media(hover:hover){i{#f}}",
  ],
  "declarations alone keep their last semicolon": ["css", "\n  top: 0;\n  left: #a;\n", "top:0;left:#a;"],
  "plain templates are left alone": ["", "<p>\n  #a</p>", "<p>\n  #a</p>"],
};

for (const [name, [tag, before, after]] of Object.entries(CASES)) {
  test(name, async () =>
    assert.equal(await minifyTemplates(source(tag, before), "a.ts"), source(tag, after)),
  );
}
