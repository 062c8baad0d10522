// No browser compiles Java, so the page makes one file that checks the reader's program with their JDK.

import { strFromU8, strToU8, zlibSync } from "fflate";
import { writeLink } from "../../frame/link.js";
import { stateOf } from "../../frame/state.js";
import { withCore } from "../../wasm/instance.js";
import type { Kind, TestCase } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import { DEFAULTS } from "../search.js";
import { projectOf } from "../source.js";
import { FEW_CASES } from "../verdict.js";
import template from "./Check.java" with { type: "text" };
import { literal, pairs, parts } from "./literals.js";
import runner from "./Runner.java" with { type: "text" };
import { wordsOfFile } from "./words.js";

export const FILE_NAME = "Check.java";
/** Fewer than the page tries, so that the file stays small enough to paste into an IDE. */
const CASES = 2000;

function packed(cases: TestCase[]) {
  const records = cases.map(({ input, answer, setup }) =>
    [input, answer, writeLink({ ...stateOf(setup), step: "" })].join("\t"),
  );
  return btoa(strFromU8(zlibSync(strToU8(records.join("\f"))), true));
}

/** `page` is the address that a counter-example's link opens. */
export function selfCheckingFile(puzzle: Kind, code: string, language: Language, page: string) {
  const { files, entry, answersLast } = projectOf(puzzle, { language: "java", code });
  const given: Record<string, string> = {
    page: parts(page),
    mainClass: parts(entry),
    answersLast: literal(String(answersLast)),
    fewCases: literal(String(FEW_CASES)),
    options: pairs({
      "--budget": String(DEFAULTS.budgetSeconds),
      "--timeout": String(DEFAULTS.timeoutSeconds),
      "--cases": String(CASES),
    }),
    sources: pairs({ ...files, "digitsanddials/Runner.java": runner }),
    words: pairs(wordsOfFile(language)),
    cases: parts(packed(withCore((core) => core.testCases(puzzle, DEFAULTS.seed, CASES)))),
  };
  // One pass, so that nothing in the reader's text is taken for a blank.
  return template.replace(/"\{\{(\w+)\}\}"/g, (blank, name) => given[name] ?? blank);
}
