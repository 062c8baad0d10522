// Where this computer, and not the program, may be why a case failed.

import type { Caveat } from "../www/check/languages/description.js";
import type { Report } from "../www/check/search.js";

export type LocalReport = Report & { caveat?: Caveat };

const OUT_OF_STACK = /SIGSEGV|SIGBUS|3221225725|Maximum call stack|[Ss]tack overflow/;

/** No mistake is named then, because the program may have none. */
export function withCaveat(report: Report, caveat: Caveat | undefined): LocalReport {
  const { found, tooSlow } = report;
  const applies =
    caveat === "smallStack" ? OUT_OF_STACK.test(found?.detail ?? "") : Boolean(caveat && (found ?? tooSlow));
  return applies ? { ...report, caveat, mistake: undefined } : report;
}
