// A right and a wrong program for each puzzle in each language. Python, C++ and Java are the lessons' own.

import { solutionFile } from "./lessons.js";
import { program, SOLUTIONS } from "./solutions.js";

export const EXTENSIONS = { python: "py", cpp: "cpp", c: "c", java: "java", javascript: "js" };

const IN_C = {
  elevator: `#include <stdio.h>
const int lit[] = {63, 6, 91, 79, 102, 109, 125, 7, 127, 111};
int main(void) {
    int n, k, p, x, count = 0;
    scanf("%d %d %d %d", &n, &k, &p, &x);
    for (int floor = 1; floor <= n; floor++) {
        int cost = 0;
        for (int i = 0, a = x, b = floor; i < k; i++, a /= 10, b /= 10) cost += __builtin_popcount(lit[a % 10] ^ lit[b % 10]);
        count += cost >= 1 && cost <= p;
    }
    printf("%d\\n", count);
}`,
  remote: `#include <stdio.h>
#include <stdlib.h>
int broken[10];
int main(void) {
    int n, m, key;
    scanf("%d %d", &n, &m);
    while (m--) scanf("%d", &key), broken[key] = 1;
    int best = abs(n - 100);
    for (int channel = 0; channel < 1000000; channel++) {
        int rest = channel, presses = abs(n - channel), works = 1;
        do works &= !broken[rest % 10], presses++; while (rest /= 10);
        if (works && presses < best) best = presses;
    }
    printf("%d\\n", best);
}`,
  digits: `#include <stdio.h>
#include <stdlib.h>
long n, best;
void grow(long value, int used) {
    long gap = labs(value - n), bestGap = labs(best - n);
    if (gap < bestGap || (gap == bestGap && value < best)) best = value;
    if (value >= n) return;
    for (int digit = !value; digit < 10; digit++) if (!(used >> digit & 1)) grow(value * 10 + digit, used | 1 << digit);
}
int main(void) {
    scanf("%ld", &n);
    grow(0, 0);
    printf("%ld\\n", best);
}`,
  clocks: `#include <stdlib.h>
int best = 1000;
int solution(int** clockHands, size_t clockHands_rows, size_t clockHands_cols) {
    int n = clockHands_rows;
    for (int first = 0; first < 1 << 2 * n; first++) {
        int turns[10][10] = {0}, total = 0, left = 0;
        for (int c = 1; c <= n; c++) turns[1][c] = first >> 2 * (c - 1) & 3;
        for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) {
            turns[r + 1][c] = -(clockHands[r - 1][c - 1] + turns[r - 1][c] + turns[r][c - 1] + turns[r][c] + turns[r][c + 1]) & 3;
            total += turns[r][c];
        }
        for (int c = 1; c <= n; c++) left += turns[n + 1][c];
        if (left == 0 && total < best) best = total;
    }
    return best;
}`,
};

/** The mistake of each puzzle's wrong programs, and the edit that makes it in each language. */
export const FAULTS = {
  elevator: {
    mistake: "six-without-tail",
    edits: [
      ["0x7D", "0x7C"],
      ["125", "124"],
    ],
  },
  remote: {
    mistake: "stops-at-limit",
    edits: [
      ["1_000_000", "500_001"],
      ["1000000", "500001"],
    ],
  },
  digits: {
    mistake: "tie-goes-up",
    edits: [
      ["value) < (abs(best - n), best)", "-value) < (abs(best - n), -best)"],
      ["value < best", "value > best"],
    ],
  },
  clocks: {
    mistake: "takes-first-solution",
    edits: [
      ["(best < 0 or total < best)", "best < 0"],
      ["(best < 0 || total < best)", "best < 0"],
      ["total < best", "best == 1000"],
    ],
  },
};

function inJavaScript(puzzle, mistake) {
  if (puzzle !== "clocks")
    return program(puzzle, mistake).replace("readFileSync(0", 'readFileSync("/dev/stdin"');
  return `${SOLUTIONS.clocks}\nconst solution = (rows) => clocks([rows.length, ...rows.flat()].join(" "), ${JSON.stringify(mistake)});`;
}

export function rightProgram(puzzle, language) {
  if (language === "javascript") return inJavaScript(puzzle);
  return language === "c" ? IN_C[puzzle] : solutionFile(puzzle, language);
}

export function wrongProgram(puzzle, language) {
  const { mistake, edits } = FAULTS[puzzle];
  if (language === "javascript") return inJavaScript(puzzle, mistake);
  const right = rightProgram(puzzle, language);
  return right.replace(...edits.find(([text]) => right.includes(text)));
}

/** An edit that finds nothing would leave a right program, and its test would prove nothing. */
export function replaced(code, text, replacement) {
  if (!code.includes(text)) throw new Error(`The program has no ${text}`);
  return code.replace(text, replacement);
}
