import type { Starters } from "../../check/starters.js";

export const starters: Starters = {
  reading: {
    python: "N, K, P, X = map(int, input().split())",
    cpp: "int N, K, P, X;\ncin >> N >> K >> P >> X;",
    c: 'int N, K, P, X;\nscanf("%d %d %d %d", &N, &K, &P, &X);',
    java: "int N = in.nextInt(), K = in.nextInt(), P = in.nextInt(), X = in.nextInt();",
    javascript: "const [N, K, P, X] = input.trim().split(/\\s+/).map(Number);",
  },
};
