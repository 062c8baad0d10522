// Compares every display with the current one, segment by segment. Accepted solutions either loop over
// the floors or recurse over all K digits, and this does the work of the slower of the two.

import type { BaselineSolution } from "../../check/speed.js";

const SEGMENTS =
  '"1111110", "0110000", "1101101", "1111001", "0110011", "1011011", "1011111", "1110000", "1111111", "1111011"';

/** The same in C, Java and JavaScript, except for how they name a type and read a character. */
const loop = (int: string, at: (digit: string) => string) => `${int} count = 0, displays = 1;
for (${int} i = 0; i < k; i++) displays *= 10;
for (${int} shown = 1; shown < displays; shown++) {
  ${int} flips = 0;
  for (${int} i = 0, a = x, b = shown; i < k; i++, a = (a - a % 10) / 10, b = (b - b % 10) / 10)
    for (${int} s = 0; s < 7; s++) if (${at("a % 10")} != ${at("b % 10")}) flips++;
  if (shown <= n && 1 <= flips && flips <= p) count++;
}`;

export const baseline: BaselineSolution = {
  code: {
    python: `lit = [${SEGMENTS}]
n, k, p, x = map(int, input().split())
current = str(x).zfill(k)
count = 0
for floor in range(1, 10 ** k):
    shown = str(floor).zfill(k)
    flips = 0
    for i in range(k):
        a, b = lit[int(current[i])], lit[int(shown[i])]
        for s in range(7):
            if a[s] != b[s]:
                flips += 1
    if floor <= n and 1 <= flips <= p:
        count += 1
print(count)`,
    c: `#include <stdio.h>
const char* lit[] = {${SEGMENTS}};
int main(void) {
int n, k, p, x;
scanf("%d %d %d %d", &n, &k, &p, &x);
${loop("int", (digit) => `lit[${digit}][s]`)}
printf("%d", count);
}`,
    java: `public class Main { public static void main(String[] args) {
String[] lit = {${SEGMENTS}};
java.util.Scanner in = new java.util.Scanner(System.in);
int n = in.nextInt(), k = in.nextInt(), p = in.nextInt(), x = in.nextInt();
${loop("int", (digit) => `lit[${digit}].charAt(s)`)}
System.out.println(count);
} }`,
    javascript: `const lit = [${SEGMENTS}];
const [n, k, p, x] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
${loop("let", (digit) => `lit[${digit}][s]`)}
console.log(count);`,
  },
};
