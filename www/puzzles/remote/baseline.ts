// Spells out each of a million channels, whatever the target.

import type { BaselineSolution } from "../../check/speed.js";

export const baseline: BaselineSolution = {
  code: {
    python: `import sys
target, count, *broken = map(int, sys.stdin.read().split())
best = abs(target - 100)
for channel in range(1000000):
    digits = str(channel)
    works = True
    for digit in digits:
        if int(digit) in broken:
            works = False
    if works:
        best = min(best, len(digits) + abs(target - channel))
print(best)`,
    c: `#include <stdio.h>
#include <stdlib.h>
int broken[10];
int main(void) {
    int target, count, key;
    scanf("%d %d", &target, &count);
    while (count--) scanf("%d", &key), broken[key] = 1;
    int best = abs(target - 100);
    for (int channel = 0; channel < 1000000; channel++) {
        char digits[8];
        int length = sprintf(digits, "%d", channel), works = 1;
        for (int i = 0; i < length; i++) if (broken[digits[i] - '0']) works = 0;
        if (works && length + abs(target - channel) < best) best = length + abs(target - channel);
    }
    printf("%d", best);
}`,
    java: `public class Main {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int target = in.nextInt(), best = Math.abs(target - 100);
        boolean[] broken = new boolean[10];
        for (int count = in.nextInt(); count > 0; count--) broken[in.nextInt()] = true;
        for (int channel = 0; channel < 1000000; channel++) {
            String digits = String.valueOf(channel);
            if (digits.chars().noneMatch(digit -> broken[digit - '0']))
                best = Math.min(best, digits.length() + Math.abs(target - channel));
        }
        System.out.println(best);
    }
}`,
    javascript: `const [target, , ...broken] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
let best = Math.abs(target - 100);
for (let channel = 0; channel < 1000000; channel++) {
  const digits = String(channel).split("").map(Number);
  if (digits.every((digit) => !broken.includes(digit)))
    best = Math.min(best, digits.length + Math.abs(target - channel));
}
console.log(best);`,
  },
};
