// For each of the 4^n first rows, copies the board and makes every turn on the copy.

import type { BaselineSolution } from "../../check/speed.js";

/** The same in C, Java and JavaScript, but for how they name a type and make a `board`. */
const loop = (int: string, newBoard: string) => `${int} best = 1000;
for (${int} first = 0; first < 1 << 2 * n; first++) {
  ${newBoard}
  for (${int} i = 0; i < n * n; i++) board[i] = hands[i];
  ${int} total = 0, left = 0;
  for (${int} r = 0; r < n; r++) for (${int} c = 0; c < n; c++) {
    ${int} turns = r == 0 ? first >> 2 * c & 3 : (4 - board[(r - 1) * n + c]) % 4;
    total += turns;
    for (${int} d = 0; d < 5; d++) {
      ${int} y = r + down[d], x = c + right[d];
      if (0 <= y && y < n && 0 <= x && x < n) board[y * n + x] = (board[y * n + x] + turns) % 4;
    }
  }
  for (${int} c = 0; c < n; c++) left += board[(n - 1) * n + c];
  if (left == 0 && total < best) best = total;
}`;

export const baseline: BaselineSolution = {
  code: {
    python: `from copy import deepcopy
from itertools import product
n = int(input())
hands = [list(map(int, input().split())) for _ in range(n)]
def turn(board, r, c, turns):
    for down, right in (0, 0), (1, 0), (-1, 0), (0, 1), (0, -1):
        y, x = r + down, c + right
        if 0 <= y < n and 0 <= x < n:
            board[y][x] = (board[y][x] + turns) % 4
best = 1000
for first in product(range(4), repeat=n):
    board, total = deepcopy(hands), 0
    for r in range(n):
        for c in range(n):
            turns = first[c] if r == 0 else (4 - board[r - 1][c]) % 4
            turn(board, r, c, turns)
            total += turns
    if not any(board[-1]):
        best = min(best, total)
print(best)`,
    c: `#include <stdio.h>
int n, hands[64], down[] = {0, 1, -1, 0, 0}, right[] = {0, 0, 0, 1, -1};
int main(void) {
scanf("%d", &n);
for (int i = 0; i < n * n; i++) scanf("%d", &hands[i]);
${loop("int", "int board[64];")}
printf("%d", best);
}`,
    java: `public class Main { public static void main(String[] args) {
java.util.Scanner in = new java.util.Scanner(System.in);
int n = in.nextInt();
int[] hands = new int[n * n], down = {0, 1, -1, 0, 0}, right = {0, 0, 0, 1, -1};
for (int i = 0; i < n * n; i++) hands[i] = in.nextInt();
${loop("int", "int[] board = new int[n * n];")}
System.out.println(best);
} }`,
    javascript: `const [n, ...hands] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const down = [0, 1, -1, 0, 0], right = [0, 0, 0, 1, -1];
${loop("let", "const board = [];")}
console.log(best);`,
  },
};
