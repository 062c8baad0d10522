// No browser compiles Java, so the page makes one file that checks the reader's program with their JDK.

import { strFromU8, strToU8, zlibSync } from "fflate";
import { withCore } from "../../wasm/instance.js";
import type { Kind, TestCase } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import { ENDS_OTHER_TEXT } from "../diagnosis.js";
import { CALLER_CLASS, JVM_OPTIONS } from "../languages/java.js";
import {
  AFTER_TIMEOUT_MS,
  MAX_OUTPUT_BYTES,
  MAX_SHRINKING_MS,
  MAX_TIMEOUTS,
  SHRINKING_SHARE,
} from "../limits.js";
import { allowsLeadingSpace } from "../program.js";
import { sizeOf } from "../queue.js";
import { DEFAULTS } from "../search.js";
import type { Project } from "../source.js";
import template from "./Check.java" with { type: "text" };
import { literal, pairs, parts } from "./literals.js";
import runner from "./Runner.java" with { type: "text" };
import { wordsOfFile } from "./words.js";

export const FILE_NAME = "Check.java";
/** Fewer than the page tries, so that the file stays small enough to paste into an IDE. */
const CASES = 2000;

interface Request {
  puzzle: Kind;
  project: Project;
  language: Language;
  /** A counter-example's link is `page` and then this case's query. */
  page: string;
  queryOf(testCase: TestCase): string;
}

function packCases({ puzzle, queryOf }: Request) {
  const cases = withCore((core) => core.testCases(puzzle, DEFAULTS.seed, CASES));
  const records = cases.map((each) => [each.input, each.answer, queryOf(each), sizeOf(each)].join("\t"));
  return btoa(strFromU8(zlibSync(strToU8(records.join("\f"))), true));
}

export function selfCheckingFile(request: Request) {
  const { page, language } = request;
  const { files, entry, answersLast } = request.project;
  const blanks: Record<string, string> = {
    page: parts(page),
    mainClass: parts(entry),
    answersLast: literal(String(answersLast)),
    allowsLeadingSpace: literal(String(allowsLeadingSpace(request.puzzle))),
    openingCases: literal(String(withCore((core) => core.openingCases()))),
    maxOutputBytes: literal(String(MAX_OUTPUT_BYTES)),
    maxTimeouts: literal(String(MAX_TIMEOUTS)),
    afterTimeoutMs: literal(String(AFTER_TIMEOUT_MS)),
    maxShrinkingMs: literal(String(MAX_SHRINKING_MS)),
    shrinkingShare: literal(String(SHRINKING_SHARE)),
    callerClass: literal(CALLER_CLASS),
    endsOtherText: literal(ENDS_OTHER_TEXT.source),
    jvmOptions: JVM_OPTIONS.map(literal).join(", "),
    options: pairs({
      "--budget": String(DEFAULTS.budgetSeconds),
      "--timeout": String(DEFAULTS.timeoutSeconds),
      "--cases": String(CASES),
    }),
    sources: pairs({ ...files, "digitsanddials/Runner.java": runner }),
    words: pairs(wordsOfFile(language)),
    cases: parts(packCases(request)),
  };
  // One pass, so that nothing in the reader's text is taken for a blank.
  return template.replace(/"\{\{(\w+)\}\}"/g, (blank, name) => blanks[name] ?? blank);
}
