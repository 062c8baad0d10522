import type { Starters } from "../../check/starters.js";

export const starters: Starters = {
  functions: (todo) => ({
    python: `def solution(clockHands):
    n = len(clockHands)
    # ${todo}
    return 0
`,
    cpp: `#include <vector>
using namespace std;

int solution(vector<vector<int>> clockHands) {
    int n = clockHands.size();
    // ${todo}
    return 0;
}
`,
    c: `#include <stdlib.h>

int solution(int** clockHands, size_t clockHands_rows, size_t clockHands_cols) {
    int n = clockHands_rows;
    // ${todo}
    return 0;
}
`,
    java: `class Solution {
    public int solution(int[][] clockHands) {
        int n = clockHands.length;
        // ${todo}
        return 0;
    }
}
`,
    javascript: `function solution(clockHands) {
  const n = clockHands.length;
  // ${todo}
  return 0;
}
`,
  }),
};
