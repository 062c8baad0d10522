import type { Starters } from "../../check/starters.js";

export const starters: Starters = {
  reading: {
    python: "N = int(input())\nM = int(input())\nbroken = set(map(int, input().split())) if M else set()",
    cpp: "int N, M;\ncin >> N >> M;\nvector<int> broken(M);\nfor (int& key : broken) cin >> key;",
    c: 'int N, M, broken[10];\nscanf("%d %d", &N, &M);\nfor (int i = 0; i < M; i++) scanf("%d", &broken[i]);',
    java: "int N = in.nextInt(), M = in.nextInt();\nboolean[] broken = new boolean[10];\nfor (int i = 0; i < M; i++) broken[in.nextInt()] = true;",
    javascript: "const [N, M, ...broken] = input.trim().split(/\\s+/).map(Number);",
  },
};
