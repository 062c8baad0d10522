// Turns a program into one function that a worker can call for each case. Every line keeps its number.

import type {
  AnyNode,
  Identifier,
  ImportDeclaration,
  Literal,
  TryStatement,
  VariableDeclarator,
} from "acorn";
import { full as walk } from "acorn-walk";
import type { Project } from "../source.js";
import { isModule, PARAMETERS, parseProgram } from "./syntax.js";

export interface Script {
  /** Evaluates to a function that takes `Hooks` and returns the program. */
  text: string;
  file: string;
  isModule: boolean;
  /** Later lines are our `main`. */
  lines: number;
  /** The names that it takes as in `const { name } = require(…)`. */
  required: string[];
}

/** What the rewritten program calls. */
export interface Hooks {
  /** Throws if the program must not go on from `caught`. */
  throwIfEnded(caught?: unknown): void;
  /** Ends the run if its time is up. Nothing outside a busy worker could tell which line it is on. */
  checkTime(): void;
  /** Of all loops together, since the last `checkTime`. */
  iterations: number;
  importSync(name: string, members: string[]): object;
  import(name: string): Promise<object>;
  meta: object;
  /** The default export, which nothing imports. */
  exported?: unknown;
}

type Edit = [start: number, end: number, text: string];

const HOOKS = "$digitsAndDials";
const GUARD = `catch(${HOOKS}Error){${HOOKS}.throwIfEnded(${HOOKS}Error);`;
/** Reading the clock in every iteration would slow a tight loop many times over. */
const LOOP_CHECK = `if(++${HOOKS}.iterations>1000){${HOOKS}.iterations=0;${HOOKS}.checkTime()}`;
const RETHROW = `throw ${HOOKS}Error}`;

const insert = (at: number, text: string): Edit => [at, at, text];
const nameOf = (node: Identifier | Literal) => String(node.type === "Identifier" ? node.name : node.value);

/** `process.exit` and a refusal unwind by throwing, which no `catch` or `finally` may notice. */
function guardTry({ start, block, handler, finalizer }: TryStatement) {
  const edits = handler ? [insert(handler.start, `${GUARD}try{${RETHROW}`), insert(handler.end, "}")] : [];
  if (!finalizer) return edits;
  return [
    ...edits,
    insert(start + "try".length, handler ? "{try" : ""),
    insert((handler ?? block).end, `${handler ? "}" : ""}${GUARD}${RETHROW}`),
    insert(finalizer.start + 1, `${HOOKS}.throwIfEnded();`),
  ];
}

function importBindings({ source, specifiers }: ImportDeclaration) {
  const from = JSON.stringify(source.value);
  const each = specifiers.map((specifier) => {
    const declared = `const ${specifier.local.name}=${HOOKS}.importSync(${from},`;
    if (specifier.type === "ImportNamespaceSpecifier") return `${declared}[]);`;
    const member = JSON.stringify(
      specifier.type === "ImportSpecifier" ? nameOf(specifier.imported) : "default",
    );
    return `${declared}[${member}])[${member}];`;
  });
  return each.join("") || `${HOOKS}.importSync(${from},[]);`;
}

function requiredNames({ id, init }: VariableDeclarator) {
  const isRequire =
    init?.type === "CallExpression" && init.callee.type === "Identifier" && init.callee.name === "require";
  if (!isRequire || id.type !== "ObjectPattern") return [];
  return id.properties.flatMap((each) =>
    each.type === "Property" && each.key.type === "Identifier" ? each.key.name : [],
  );
}

function editsFor(node: AnyNode, code: string): Edit[] {
  switch (node.type) {
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      return [insert(node.body.start, `{${LOOP_CHECK}`), insert(node.body.end, "}")];
    case "TryStatement":
      return guardTry(node);
    case "ImportExpression":
      return [[node.start, node.start + "import".length, `${HOOKS}.import`]];
    case "MetaProperty":
      return node.meta.name === "import" ? [[node.start, node.end, `${HOOKS}.meta`]] : [];
    case "ImportDeclaration":
    case "ExportAllDeclaration":
      return [[node.start, node.end, ";"]];
    case "ExportNamedDeclaration":
      return [[node.start, node.declaration?.start ?? node.end, ";"]];
    case "ExportDefaultDeclaration": {
      const { start, end, declaration } = node;
      if ("id" in declaration && declaration.id && declaration.type.endsWith("Declaration"))
        return [[start, declaration.start, ";"]];
      const keywords = code.slice(start, declaration.start).replace(/[(\s]*$/, "");
      return [[start, start + keywords.length, `;${HOOKS}.exported=`], insert(end, ";")];
    }
    default:
      return [];
  }
}

function applyEdits(code: string, edits: Edit[]) {
  let [text, done] = ["", 0];
  for (const [start, end, replacement] of edits.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    text += code.slice(done, start) + replacement + code.slice(start, end).replace(/[^\n]/g, "");
    done = end;
  }
  return text + code.slice(done);
}

export function scriptOf({ code, files, own: file }: Project): Script {
  // Alone first, so that a missing bracket is not blamed on our `main`.
  parseProgram(code, file);
  const whole = files[file] ?? code;
  const edits: Edit[] = whole.startsWith("#!") ? [[0, 2, "//"]] : [];
  const required: string[] = [];
  let imports = "";
  // Children come first, so that insertions at one place close the inner statement first.
  walk(parseProgram(whole, file), (node) => {
    edits.push(...editsFor(node, whole));
    if (node.type === "ImportDeclaration") imports += importBindings(node);
    if (node.type === "VariableDeclarator") required.push(...requiredNames(node));
  });
  const head = isModule(file) ? `async function(){"use strict";${imports}` : `function(${PARAMETERS}){`;
  return {
    text: `${HOOKS}=>${head}${applyEdits(whole, edits)}\n}\n//# sourceURL=${file}`,
    file,
    isModule: isModule(file),
    lines: code.split("\n").length,
    required,
  };
}
