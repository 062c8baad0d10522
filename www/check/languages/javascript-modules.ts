// Whether a program is an ES module.

import { parse } from "acorn";

function firstError(code: string, sourceType: "commonjs" | "module") {
  try {
    parse(code, { ecmaVersion: "latest", sourceType });
    return { pos: Infinity, message: "" };
  } catch (error) {
    return error as SyntaxError & { pos: number };
  }
}

/** As Node detects it: by `import`, `export`, `import.meta`, or an `await` outside every function. */
function hasModuleSyntax(code: string) {
  const asScript = firstError(code, "commonjs");
  if (asScript.pos === Infinity) return false;
  if (/'import(\.meta)?'/.test(asScript.message)) return true;
  // A module has no `require` unless it makes one, so there the `await` is the mistake.
  if (/\brequire\s*\(/.test(code) && !/\bcreateRequire\b/.test(code)) return false;
  // Getting further is enough, so that a module's own syntax error is the one reported.
  return firstError(code, "module").pos > asScript.pos;
}

export const isModule = (code: string, fileName: string) =>
  /\.mjs$/i.test(fileName) || (!/\.cjs$/i.test(fileName) && hasModuleSyntax(code));
