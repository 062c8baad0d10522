// Whose fault a compiler's complaint is. The reader is blamed only for what g++ would surely refuse too.

import { Refusal } from "../refusal.js";
import type { Project } from "../source.js";
import { HIDDEN, homeOf, isTaken } from "./headers.js";

export interface Diagnostic {
  file: string;
  line: number;
  kind: "error" | "warning";
  text: string;
  notes: Diagnostic[];
}

const GRAMMAR =
  /^(expected |extraneous |missing terminating|unterminated |invalid (suffix|digit|preprocessing)|unexpected character|treating Unicode character|character <U|'(break|continue)' statement not|'main' must return|(non-)?void function .* should (not )?return|too (few|many) arguments|subscripted value|array subscript is not|expression is not assignable|cannot assign to|function definition is not allowed|called object type)/;
const UNDECLARED =
  /^(?:use of undeclared identifier|unknown type name|no (?:template|member|type) named) '(.+?)'/;
const TYPES =
  /^(invalid operands|no viable conversion|cannot initialize|no matching function for call to '(min|max)')/;
const AMONG_OWN = /^(redefinition of|conflicting types|no matching function)/;
/** GNU's and Linux's, which a standard header may declare there. */
const NOT_HERE =
  /^(_|u(int|long|short)$|(sig|pthread_|po?pen|system|tmp|mk|clock|fork|alarm|raise|exec))|_unlocked$/;
/** What g++ compiles, with a result that depends on the machine. */
const UNDEFINED = [
  /is uninitialized when used here/,
  /unsequenced modification/,
  /^shift count/,
  /^return type of 'main' is not/,
  /stack memory associated with/,
  /more '%' conversions than data arguments/,
  /^format specifies type '[^*]*' but/,
  /^format specifies type '(unsigned )?int \*' but .*'(unsigned )?(_?[bB]ool|char|short) \*'/,
  /^format specifies type '(unsigned )?long long \*' but .*'(unsigned )?int \*'/,
];
export const WARNINGS = [
  "uninitialized",
  "unsequenced",
  "main-return-type",
  "shift-count-overflow",
  "return-stack-address",
  "format",
];

export function diagnosticsIn(log: string) {
  const found: Diagnostic[] = [];
  for (const [, file = "", line, kind, text = ""] of log.matchAll(
    /^(?:\.\/)?(\S+?):(\d+): (?:fatal )?(error|warning|note): (.*)/gm,
  )) {
    const list = kind === "note" ? found.at(-1)?.notes : found;
    list?.push({ file, line: Number(line), kind: kind === "error" ? kind : "warning", text, notes: [] });
  }
  return found;
}

/** With the reader's own line below it, where it has one. */
export function describe(
  { own, code }: Pick<Project, "own" | "code">,
  line: number | undefined,
  text: string,
) {
  return line ? `${own}:${line}: ${text}\n    ${code.split("\n")[line - 1]?.trim() ?? ""}` : text;
}

function detailOf(project: Project, diagnostic: Diagnostic) {
  const { kind, text, notes } = diagnostic;
  const line = [diagnostic, ...notes].find(({ file }) => file === project.own)?.line;
  const name = text.match(UNDECLARED)?.[1];
  const home = name?.endsWith(HIDDEN) && homeOf(name.slice(0, -1));
  const said = home ? `'${name}' was not declared; g++ needs #include <${home}>` : text;
  return describe(project, line, `${kind}: ${said.replaceAll(`${HIDDEN}'`, "'")}`);
}

export function refuseUndefined(project: Project, diagnostics: Diagnostic[]) {
  const doubt = diagnostics.find(
    ({ file, text }) => file === project.own && UNDEFINED.some((each) => each.test(text)),
  );
  if (doubt) throw new Refusal("unsupported", detailOf(project, doubt));
}

function isReadersFault({ files, language, code }: Project, { file, text, notes }: Diagnostic) {
  if (!(file in files)) return false;
  // gcc has nested functions, and clang stumbles over them in these words.
  if (language === "c" && /^function definition is not allowed/.test(text)) return false;
  const clashing = text.match(/^redefinition of '(\w+)' as different kind/)?.[1];
  if (language === "cpp" && clashing && isTaken(clashing, code)) return true;
  const name = text.match(UNDECLARED)?.[1];
  // A hidden name that is missing from a class was a member's, behind a macro.
  if (name?.endsWith(HIDDEN)) return !/' in '(?!std')/.test(text);
  if (name) return !NOT_HERE.test(name) && !/in namespace 'std/.test(text);
  if (GRAMMAR.test(text) || (language === "cpp" && TYPES.test(text) && !/iter|__int128/.test(text)))
    return true;
  return AMONG_OWN.test(text) && notes.every((note) => note.file in files);
}

export function refusalFor(project: Project, error: Diagnostic, mayBlame: boolean) {
  return new Refusal(
    mayBlame && isReadersFault(project, error) ? "compile" : "unsupported",
    detailOf(project, error),
  );
}
