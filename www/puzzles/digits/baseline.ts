// Spells out every order of every choice of tiles, whatever the target.

import type { BaselineSolution } from "../../check/speed.js";

export const baseline: BaselineSolution = {
  code: {
    python: `from itertools import permutations
n = int(input())
best = 0
for length in range(1, 11):
    for tiles in permutations("0123456789", length):
        if tiles[0] != "0":
            value = int("".join(tiles))
            if abs(value - n) < abs(best - n):
                best = value
print(best)`,
    c: `#include <stdio.h>
#include <stdlib.h>
long long n, best;
char number[11];
int used[10];
void grow(int length) {
    for (int tile = length == 0; tile < 10; tile++) {
        if (used[tile]) continue;
        number[length] = '0' + tile;
        number[length + 1] = 0;
        long long value = strtoll(number, 0, 10), gain = llabs(best - n) - llabs(value - n);
        if (gain > 0 || (gain == 0 && value < best)) best = value;
        used[tile] = 1;
        grow(length + 1);
        used[tile] = 0;
    }
}
int main(void) {
    scanf("%lld", &n);
    grow(0);
    printf("%lld", best);
}`,
    java: `public class Main {
    static long n, best;
    static void grow(String number) {
        for (int tile = number.isEmpty() ? 1 : 0; tile < 10; tile++) {
            if (number.indexOf('0' + tile) >= 0) continue;
            long value = Long.parseLong(number + tile), gain = Math.abs(best - n) - Math.abs(value - n);
            if (gain > 0 || (gain == 0 && value < best)) best = value;
            grow(number + tile);
        }
    }
    public static void main(String[] args) {
        n = new java.util.Scanner(System.in).nextLong();
        grow("");
        System.out.println(best);
    }
}`,
    javascript: `const n = Number(require("fs").readFileSync(0, "utf8"));
const used = Array(10).fill(false);
let best = 0;
function grow(number) {
  for (let tile = number ? 0 : 1; tile < 10; tile++) {
    if (used[tile]) continue;
    const value = Number(number + tile), gain = Math.abs(best - n) - Math.abs(value - n);
    if (gain > 0 || (gain === 0 && value < best)) best = value;
    used[tile] = true;
    grow(number + tile);
    used[tile] = false;
  }
}
grow("");
console.log(best);`,
  },
};
