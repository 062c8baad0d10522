import type { Starters } from "../../check/starters.js";

export const starters: Starters = {
  reading: {
    python: "N = int(input())",
    cpp: "long long N;\ncin >> N;",
    c: 'long long N;\nscanf("%lld", &N);',
    java: "long N = in.nextLong();",
    javascript: "const N = Number(input);",
  },
};
