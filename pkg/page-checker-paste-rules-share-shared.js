"use strict";(globalThis.digitsAndDials_5fb82610||=[]).push([[637],{7990(n,t,e){e.d(t,{O:()=>Y});var i=e(8893);let o={...i.R.en,rules:["Each clock in a grid has one hand, at 0 (twelve o\u2019clock), 1 (three), 2 (six) or 3 (nine). Turning a clock moves its hand a step clockwise, and the hands above, below, left and right of it too.","Find the fewest turns that bring every hand to twelve, or -1 if none do. With two positions, this is the game Lights Out."],format:"A grid such as [[0,3],[3,3]], or rows of digits. For programs: the side, then the rows.",inputOrder:"side, rows",judgeLimits:"A square of side 2 to 8, with 4 positions, that can be solved.",ourLimits:"Sides of 1 to 512, 2 to 12 positions, solvable or not.",pasteExample:"[[0,3,3,0],[3,2,2,3],[0,3,2,0],[0,3,3,3]] -> 3",wrongTab:"This looks like a grid of clocks. Paste it in the Clocks tab.",mistakes:{"turns-wrong-way":["Turning the wrong way","Hands only go clockwise: one at 3 needs one turn, not three."],"only-zero-or-one":["Only 0 or 1 turns in the first row","Each dial of the first row can be turned 0, 1, 2 or 3 times."],"skips-last-row":["Not checking the last row","A first row counts only if the last row also ends at twelve."],"takes-first-solution":["Taking the first solution","4\xd74 and 5\xd75 boards have several solutions, with different totals."]}},s={...i.R.ko,rules:["\uACA9\uC790\uC758 \uC2DC\uACC4\uB9C8\uB2E4 \uBC14\uB298\uC774 \uD558\uB098\uC529 \uC788\uACE0, \uAC12\uC740 0(12\uC2DC), 1(3\uC2DC), 2(6\uC2DC), 3(9\uC2DC) \uC911 \uD558\uB098\uC785\uB2C8\uB2E4. \uC2DC\uACC4 \uD558\uB098\uB97C \uC870\uC791\uD558\uBA74 \uADF8 \uC2DC\uACC4\uC640 \uC0C1\uD558\uC88C\uC6B0 \uC2DC\uACC4\uC758 \uBC14\uB298\uC774 \uC2DC\uACC4 \uBC29\uD5A5\uC73C\uB85C \uD55C \uCE78\uC529 \uB3D5\uB2C8\uB2E4.","\uBAA8\uB4E0 \uBC14\uB298\uC744 12\uC2DC\uB85C \uB9DE\uCD94\uB294 \uCD5C\uC18C \uC870\uC791 \uD69F\uC218\uB97C \uAD6C\uD558\uC138\uC694. \uB9DE\uCD9C \uC218 \uC5C6\uC73C\uBA74 -1\uC785\uB2C8\uB2E4. \uBC29\uD5A5\uC774 \uB450 \uAC1C\uBFD0\uC774\uBA74 \uB77C\uC774\uCE20 \uC544\uC6C3 \uAC8C\uC784\uACFC \uAC19\uC2B5\uB2C8\uB2E4."],format:"[[0,3],[3,3]] \uAC19\uC740 2\uCC28\uC6D0 \uBC30\uC5F4\uC774\uB098 \uC22B\uC790\uB85C \uB41C \uD589\uB4E4. \uD504\uB85C\uADF8\uB7A8\uC5D0\uB294 \uD55C \uBCC0\uC758 \uAE38\uC774 \uB2E4\uC74C\uC5D0 \uD589\uB4E4\uC744 \uC90D\uB2C8\uB2E4.",inputOrder:"\uD55C \uBCC0\uC758 \uAE38\uC774, \uD589",judgeLimits:"\uD55C \uBCC0\uC774 2~8\uC778 \uC815\uC0AC\uAC01\uD615, 4\uBC29\uD5A5, \uD56D\uC0C1 \uD480 \uC218 \uC788\uC74C",ourLimits:"\uAC00\uB85C\uC138\uB85C 1~512, 2~12\uBC29\uD5A5, \uD480 \uC218 \uC5C6\uB294 \uD310\uB3C4 \uAC00\uB2A5",pasteExample:"[[0,3,3,0],[3,2,2,3],[0,3,2,0],[0,3,3,3]] \u2192 3",wrongTab:"\uC2DC\uACC4 \uD310\uCC98\uB7FC \uBCF4\uC785\uB2C8\uB2E4. \uC2DC\uACC4 \uD0ED\uC5D0 \uBD99\uC5EC \uB123\uC5B4 \uBCF4\uC138\uC694.",mistakes:{"turns-wrong-way":["\uBC18\uB300 \uBC29\uD5A5\uC73C\uB85C \uB3CC\uB9BC","\uBC14\uB298\uC740 \uC2DC\uACC4 \uBC29\uD5A5\uC73C\uB85C\uB9CC \uB3D5\uB2C8\uB2E4. \uAC12\uC774 3\uC774\uBA74 \uC138 \uBC88\uC774 \uC544\uB2C8\uB77C \uD55C \uBC88\uC785\uB2C8\uB2E4."],"only-zero-or-one":["\uCCAB \uD589\uC744 0\uBC88, 1\uBC88\uB9CC \uB3CC\uB824 \uBD04","\uCCAB \uD589\uC758 \uC2DC\uACC4\uB294 \uAC01\uAC01 0\uBC88\uBD80\uD130 3\uBC88\uAE4C\uC9C0 \uB3CC\uB9B4 \uC218 \uC788\uC2B5\uB2C8\uB2E4."],"skips-last-row":["\uB9C8\uC9C0\uB9C9 \uD589\uC744 \uD655\uC778\uD558\uC9C0 \uC54A\uC74C","\uB9C8\uC9C0\uB9C9 \uD589\uAE4C\uC9C0 12\uC2DC\uAC00 \uB418\uB294 \uCCAB \uD589\uB9CC \uB2F5\uC774 \uB429\uB2C8\uB2E4."],"takes-first-solution":["\uCC98\uC74C \uCC3E\uC740 \uD574\uC5D0\uC11C \uBA48\uCDA4","4\xd74\uC640 5\xd75 \uD310\uC740 \uD574\uAC00 \uC5EC\uB7EC \uAC1C\uC774\uACE0, \uD574\uB9C8\uB2E4 \uD69F\uC218\uAC00 \uB2E4\uB985\uB2C8\uB2E4."]}},a=(n,t)=>"".concat(n,` best = 1000;
for (`).concat(n,` first = 0; first < 1 << 2 * n; first++) {
  `).concat(t,`
  for (`).concat(n,` i = 0; i < n * n; i++) board[i] = hands[i];
  `).concat(n,` total = 0, left = 0;
  for (`).concat(n," r = 0; r < n; r++) for (").concat(n,` c = 0; c < n; c++) {
    `).concat(n,` turns = r == 0 ? first >> 2 * c & 3 : (4 - board[(r - 1) * n + c]) % 4;
    total += turns;
    for (`).concat(n,` d = 0; d < 5; d++) {
      `).concat(n,` y = r + down[d], x = c + right[d];
      if (0 <= y && y < n && 0 <= x && x < n) board[y * n + x] = (board[y * n + x] + turns) % 4;
    }
  }
  for (`).concat(n,` c = 0; c < n; c++) left += board[(n - 1) * n + c];
  if (left == 0 && total < best) best = total;
}`),r={code:{python:`from copy import deepcopy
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
print(best)`,c:`#include <stdio.h>
int n, hands[64], down[] = {0, 1, -1, 0, 0}, right[] = {0, 0, 0, 1, -1};
int main(void) {
scanf("%d", &n);
for (int i = 0; i < n * n; i++) scanf("%d", &hands[i]);
`.concat(a("int","int board[64];"),`
printf("%d", best);
}`),java:`public class Main { public static void main(String[] args) {
java.util.Scanner in = new java.util.Scanner(System.in);
int n = in.nextInt();
int[] hands = new int[n * n], down = {0, 1, -1, 0, 0}, right = {0, 0, 0, 1, -1};
for (int i = 0; i < n * n; i++) hands[i] = in.nextInt();
`.concat(a("int","int[] board = new int[n * n];"),`
System.out.println(best);
} }`),javascript:`const [n, ...hands] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const down = [0, 1, -1, 0, 0], right = [0, 0, 0, 1, -1];
`.concat(a("let","const board = [];"),`
console.log(best);`)}};var l=e(331);let c=`// Put this below your solution.
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    int** clockHands = malloc(n * sizeof *clockHands);
    for (int r = 0; r < n; r++) {
        clockHands[r] = malloc(n * sizeof **clockHands);
        for (int c = 0; c < n; c++) if (scanf("%d", &clockHands[r][c]) != 1) return 1;
    }
    // The answer gets a line of its own, after anything that solution prints.
    printf("\\n%lld\\n", (long long) solution(clockHands, n, n));
    return 0;
}
`,d=`// Put this below your solution.
#include <iostream>
#include <vector>
int main() {
    int n;
    std::cin >> n;
    std::vector<std::vector<int>> clockHands(n, std::vector<int>(n));
    for (auto& row : clockHands) for (int& hand : row) std::cin >> hand;
    auto answer = solution(clockHands);
    // The answer gets a line of its own, after anything that solution prints.
    std::cout << "\\n" << answer << "\\n";
}
`,u=`# Put this below your solution.
n = int(input())
answer = solution([list(map(int, input().split())) for _ in range(n)])
# The answer gets a line of its own, after anything that solution prints.
print(f"\\n{answer}")
`,h=`// Save this as Main.java, beside your Solution.java.
public class Main {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int n = in.nextInt();
        int[][] clockHands = new int[n][n];
        for (int[] row : clockHands) for (int c = 0; c < n; c++) row[c] = in.nextInt();
        // The answer gets a line of its own, after anything that solution prints.
        System.out.println("\\n" + new Solution().solution(clockHands));
    }
}
`;var g=e(5244),f=e(3380),b=e(5213),p=e(2844);function m(n,t){return t||(t=n.slice(0)),Object.freeze(Object.defineProperties(n,{raw:{value:Object.freeze(t)}}))}function w(){let n=m(['<rect class="mark" x='," y="," width="," height="," />"]);return w=function(){return n},n}function k(){let n=m(["<image width="," height=",' image-rendering="optimizeSpeed" href="data:image/gif;base64,',`" />
    `,""]);return k=function(){return n},n}let v={en:{size:n=>"".concat(n," positions"),rows:"Its rows, with 0 for twelve:",lamps:"Its rows, with 1 for on:"},ko:{size:n=>"".concat(n,"\uBC29\uD5A5"),rows:"12\uC2DC\uB97C 0\uC73C\uB85C \uC801\uC740 \uAC01 \uD589:",lamps:"\uCF1C\uC9C4 \uACF3\uC744 1\uB85C \uC801\uC740 \uAC01 \uD589:"}},y=({drawn:n,language:t})=>"".concat(n.rows,"\xd7").concat(n.columns,", ").concat(v[t].size(n.positions));function N(n,t){let[e,i]=[l.m(n),l.w(n)],{pixels:o,palette:s}=b.r(e),a=(0,g.GIFEncoder)();a.writeFrame(o,e.columns,e.rows,{palette:s,delay:0}),a.finish();let r=btoa(Array.from(a.bytes(),n=>String.fromCharCode(n)).join("")),c=t/Math.max(e.columns,e.rows),[d,u]=[c*e.columns,c*e.rows],h=(0,f.J)(k(),d,u,r,l.T(n)?f.s:(0,f.J)(w(),c*i.left,c*i.top,c*i.columns,c*i.rows));return{width:d,height:u,widest:d,body:h}}var x=e(2892);let j={...x.R.en,rules:["You have ten tiles, 0 to 9. Put some of them in a row to make a number. It cannot start with 0, though 0 alone is a number.","Make the number nearest to N. If two are as near, the answer is the smaller. With no tiles at all, the answer is -1."],format:"One number: N.",inputOrder:"N",judgeLimits:"1 \u2264 N \u2264 10\xb9\xb2, and one tile of each digit.",ourLimits:"N \u2265 0 of up to 1,000 digits, and 0 to 1,000 tiles of each digit.",pasteExample:`333 -> 329
2100 -> 2098`,mistakes:{"tie-goes-up":["The tie","When two numbers are as close, the answer is the smaller."],"keeps-length":["Keeping N\u2019s length","The nearest number may have a digit fewer than N."],"shared-used-digits":["One set of used digits for both sides","The number below and the number above each start with a full tray."],"never-backs-up":["Never backing up","Sometimes the number must break away from N before the first repeated digit."],"thirty-two-bits":["32-bit integers","N goes up to 10\xb9\xb2, which needs 64 bits."],"above-largest":["N above 9876543210","No number above it can be made, so that is the answer."]}},S={...x.R.ko,rules:["0\uBD80\uD130 9\uAE4C\uC9C0 \uC801\uD78C \uC870\uAC01\uC774 \uD558\uB098\uC529 \uC788\uC2B5\uB2C8\uB2E4. \uADF8\uC911 \uBA87 \uAC1C\uB97C \uB098\uB780\uD788 \uB193\uC544 \uC218\uB97C \uB9CC\uB4ED\uB2C8\uB2E4. 0\uC73C\uB85C \uC2DC\uC791\uD560 \uC218\uB294 \uC5C6\uC9C0\uB9CC, 0 \uD558\uB098\uB9CC \uB193\uB294 \uAC83\uC740 \uB429\uB2C8\uB2E4.","N\uACFC \uCC28\uC774\uAC00 \uAC00\uC7A5 \uC791\uC740 \uC218\uB97C \uB9CC\uB4DC\uC138\uC694. \uADF8\uB7F0 \uC218\uAC00 \uB458\uC774\uBA74 \uC791\uC740 \uCABD\uC774 \uC815\uB2F5\uC785\uB2C8\uB2E4. \uC870\uAC01\uC774 \uD558\uB098\uB3C4 \uC5C6\uC73C\uBA74 -1\uC785\uB2C8\uB2E4."],format:"\uC218 N \uD558\uB098",inputOrder:"N",judgeLimits:"1 \u2264 N \u2264 10\xb9\xb2, \uC870\uAC01\uC740 \uC22B\uC790\uB9C8\uB2E4 \uD558\uB098",ourLimits:"N\uC740 0 \uC774\uC0C1 1,000\uC790\uB9AC\uAE4C\uC9C0, \uC870\uAC01\uC740 \uC22B\uC790\uB9C8\uB2E4 0~1,000\uAC1C",pasteExample:`333 \u{2192} 329
2100 \u{2192} 2098`,mistakes:{"tie-goes-up":["\uCC28\uC774\uAC00 \uAC19\uC740 \uACBD\uC6B0","\uCC28\uC774\uAC00 \uAC19\uC73C\uBA74 \uB354 \uC791\uC740 \uC218\uAC00 \uC815\uB2F5\uC785\uB2C8\uB2E4."],"keeps-length":["N\uACFC \uAC19\uC740 \uC790\uB9BF\uC218\uB9CC \uBD04","\uD55C \uC790\uB9AC \uC9E7\uC740 \uC218\uAC00 \uB354 \uAC00\uAE4C\uC6B8 \uC218 \uC788\uC2B5\uB2C8\uB2E4."],"shared-used-digits":["\uB450 \uD6C4\uBCF4\uAC00 \uC0AC\uC6A9 \uD45C\uC2DC\uB97C \uACF5\uC720","\uC791\uC740 \uCABD\uACFC \uD070 \uCABD\uC740 \uAC01\uAC01 \uC870\uAC01 \uC5F4 \uAC1C\uB97C \uC0C8\uB85C \uAC00\uC9C0\uACE0 \uC2DC\uC791\uD574\uC57C \uD569\uB2C8\uB2E4."],"never-backs-up":["\uC55E\uC790\uB9AC\uB85C \uB418\uB3CC\uC544\uAC00\uC9C0 \uC54A\uC74C","\uC22B\uC790\uAC00 \uCC98\uC74C \uACB9\uCE58\uB294 \uC790\uB9AC\uBCF4\uB2E4 \uC55E\uC5D0\uC11C N\uACFC \uB2EC\uB77C\uC838\uC57C \uD560 \uB54C\uAC00 \uC788\uC2B5\uB2C8\uB2E4."],"thirty-two-bits":["32\uBE44\uD2B8 \uC815\uC218 \uC0AC\uC6A9","N\uC740 10\xb9\xb2\uAE4C\uC9C0\uB77C\uC11C 64\uBE44\uD2B8 \uC815\uC218\uAC00 \uD544\uC694\uD569\uB2C8\uB2E4."],"above-largest":["N\uC774 9876543210\uBCF4\uB2E4 \uD070 \uACBD\uC6B0","\uADF8\uBCF4\uB2E4 \uD070 \uC218\uB294 \uB9CC\uB4E4 \uC218 \uC5C6\uC73C\uB2C8 9876543210\uC774 \uC815\uB2F5\uC785\uB2C8\uB2E4."]}},M={code:{python:`from itertools import permutations
n = int(input())
best = 0
for length in range(1, 11):
    for tiles in permutations("0123456789", length):
        if tiles[0] != "0":
            value = int("".join(tiles))
            if abs(value - n) < abs(best - n):
                best = value
print(best)`,c:`#include <stdio.h>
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
}`,java:`public class Main {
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
}`,javascript:`const n = Number(require("fs").readFileSync(0, "utf8"));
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
console.log(best);`}};var T=e(24),L=e(486);let O={en:n=>"The tiles placed are ".concat(T.A(n),"."),ko:n=>"\uB193\uC740 \uC870\uAC01\uC740 ".concat(T.A(n),"\uC785\uB2C8\uB2E4.")},z={reading:{python:"N = int(input())",cpp:`long long N;
cin >> N;`,c:`long long N;
scanf("%lld", &N);`,java:"long N = in.nextLong();",javascript:"const N = Number(input);"}};var A=e(5312);let H={...A.R.en,rules:["A building has floors 1 to N. Its elevator shows the floor on K seven-segment digits, padded with zeros on the left, and it stands on floor X.","You may flip at least 1 and at most P segments: a lit one goes dark, and a dark one lights up. Count the floors from 1 to N that the display can then show. The 6 and the 9 have six segments each, and the 7 has three."],format:"One line: N K P X, with 1 \u2264 X \u2264 N < 10^K.",inputOrder:"N K P X",judgeLimits:"K \u2264 6 and 1 \u2264 P \u2264 42.",ourLimits:"K \u2264 200 and any P \u2265 0.",pasteExample:`9 1 2 5
-> 4`,mistakes:{"counts-current-floor":["Counting X itself","At least one segment must flip, so the real floor never counts."],"counts-floor-zero":["Counting floor 0","The floors start at 1."],"no-zero-padding":["No zero padding","The display always has K digits, and its leading zeros can flip too."],"six-without-tail":["A 6 without its top","The 6 lights its top segment, so it is one flip from 5. Check the bottom of the 9 too."],"nine-without-tail":["A 9 without its bottom","The 9 lights its bottom segment, so it is one flip from 3."],"four-segment-seven":["A 7 of four segments","The 7 has three segments, so it is one flip from 1."]}},I={...A.R.ko,rules:["1\uCE35\uBD80\uD130 N\uCE35\uAE4C\uC9C0 \uC788\uB294 \uAC74\uBB3C\uC758 \uC5D8\uB9AC\uBCA0\uC774\uD130\uAC00 X\uCE35\uC5D0 \uC11C \uC788\uC2B5\uB2C8\uB2E4. \uCE35\uC218\uB294 7\uC138\uADF8\uBA3C\uD2B8 \uC22B\uC790 K\uC790\uB9AC\uB85C \uD45C\uC2DC\uD558\uACE0, \uBE48 \uC55E\uC790\uB9AC\uB294 0\uC73C\uB85C \uCC44\uC6C1\uB2C8\uB2E4.","LED\uB97C 1\uAC1C \uC774\uC0C1 P\uAC1C \uC774\uD558\uB85C \uACE8\uB77C \uBC18\uC804\uC2DC\uD0AC \uC218 \uC788\uC2B5\uB2C8\uB2E4. \uCF1C\uC9C4 \uAC83\uC740 \uAEBC\uC9C0\uACE0 \uAEBC\uC9C4 \uAC83\uC740 \uCF1C\uC9D1\uB2C8\uB2E4. \uC774\uB807\uAC8C \uD574\uC11C \uBCF4\uC5EC \uC904 \uC218 \uC788\uB294 1 \uC774\uC0C1 N \uC774\uD558\uC758 \uCE35\uC774 \uBA87 \uAC1C\uC778\uC9C0 \uAD6C\uD558\uC138\uC694. 6\uACFC 9\uB294 LED \uC5EC\uC12F \uAC1C, 7\uC740 \uC138 \uAC1C\uB85C \uADF8\uB9BD\uB2C8\uB2E4."],format:"\uD55C \uC904\uC5D0 N K P X. 1 \u2264 X \u2264 N < 10^K\uC785\uB2C8\uB2E4.",inputOrder:"N K P X",judgeLimits:"K \u2264 6, 1 \u2264 P \u2264 42",ourLimits:"K \u2264 200, P\uB294 0 \uC774\uC0C1 \uC544\uBB34 \uAC12",pasteExample:`9 1 2 5
\u{B2F5}: 4`,mistakes:{"counts-current-floor":["X \uC790\uC2E0\uAE4C\uC9C0 \uC148","\uC801\uC5B4\uB3C4 \uD558\uB098\uB294 \uBC18\uC804\uC2DC\uCF1C\uC57C \uD558\uB2C8 \uD604\uC7AC \uCE35\uC740 \uBE60\uC9D1\uB2C8\uB2E4."],"counts-floor-zero":["0\uCE35\uAE4C\uC9C0 \uC148","\uCE35\uC740 1\uBD80\uD130 \uC2DC\uC791\uD569\uB2C8\uB2E4."],"no-zero-padding":["\uC55E\uC790\uB9AC 0\uC744 \uCC44\uC6B0\uC9C0 \uC54A\uC74C","\uB514\uC2A4\uD50C\uB808\uC774\uB294 \uD56D\uC0C1 K\uC790\uB9AC\uC774\uACE0, \uC55E\uC758 0\uB3C4 \uBC18\uC804\uC2DC\uD0AC \uC218 \uC788\uC2B5\uB2C8\uB2E4."],"six-without-tail":["6\uC758 \uC717\uBCC0 \uB204\uB77D","6\uC740 \uB9E8 \uC704 LED\uB3C4 \uCF1C\uC838 \uC788\uC5B4\uC11C 5\uC640 \uD55C \uCE78 \uCC28\uC774\uC785\uB2C8\uB2E4. 9\uC758 \uC544\uB7AB\uBCC0\uB3C4 \uD568\uAED8 \uD655\uC778\uD558\uC138\uC694."],"nine-without-tail":["9\uC758 \uC544\uB7AB\uBCC0 \uB204\uB77D","9\uB294 \uB9E8 \uC544\uB798 LED\uB3C4 \uCF1C\uC838 \uC788\uC5B4\uC11C 3\uACFC \uD55C \uCE78 \uCC28\uC774\uC785\uB2C8\uB2E4."],"four-segment-seven":["7\uC744 LED \uB124 \uAC1C\uB85C \uADF8\uB9BC","7\uC740 LED\uAC00 \uC138 \uAC1C\uB77C\uC11C 1\uACFC \uD55C \uCE78 \uCC28\uC774\uC785\uB2C8\uB2E4."]}},K='"1111110", "0110000", "1101101", "1111001", "0110011", "1011011", "1011111", "1110000", "1111111", "1111011"',P=(n,t)=>"".concat(n,` count = 0, displays = 1;
for (`).concat(n,` i = 0; i < k; i++) displays *= 10;
for (`).concat(n,` shown = 1; shown < displays; shown++) {
  `).concat(n,` flips = 0;
  for (`).concat(n,` i = 0, a = x, b = shown; i < k; i++, a = (a - a % 10) / 10, b = (b - b % 10) / 10)
    for (`).concat(n," s = 0; s < 7; s++) if (").concat(t("a % 10")," != ").concat(t("b % 10"),`) flips++;
  if (shown <= n && 1 <= flips && flips <= p) count++;
}`),E={code:{python:"lit = [".concat(K,`]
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
print(count)`),c:`#include <stdio.h>
const char* lit[] = {`.concat(K,`};
int main(void) {
int n, k, p, x;
scanf("%d %d %d %d", &n, &k, &p, &x);
`).concat(P("int",n=>"lit[".concat(n,"][s]")),`
printf("%d", count);
}`),java:`public class Main { public static void main(String[] args) {
String[] lit = {`.concat(K,`};
java.util.Scanner in = new java.util.Scanner(System.in);
int n = in.nextInt(), k = in.nextInt(), p = in.nextInt(), x = in.nextInt();
`).concat(P("int",n=>"lit[".concat(n,"].charAt(s)")),`
System.out.println(count);
} }`),javascript:"const lit = [".concat(K,`];
const [n, k, p, x] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
`).concat(P("let",n=>"lit[".concat(n,"][s]")),`
console.log(count);`)}},X={en:{subject:"A seven-segment elevator display",shows:(n,t)=>" It shows ".concat(null===n?"no number":T.A(n),", with ").concat(t," of its segments flipped.")},ko:{subject:"7\uC138\uADF8\uBA3C\uD2B8 \uC5D8\uB9AC\uBCA0\uC774\uD130 \uB514\uC2A4\uD50C\uB808\uC774",shows:(n,t)=>" LED ".concat(t,"\uAC1C\uB97C \uBC18\uC804\uC2DC\uCF30\uACE0, ").concat(null===n?"\uC22B\uC790 \uBAA8\uC591\uC774 \uC544\uB2D9\uB2C8\uB2E4":"\uBCF4\uC774\uB294 \uC218\uB294 ".concat(T.A(n),"\uC785\uB2C8\uB2E4"),".")}};function F({drawn:{settings:n},explanation:t}){let{floors:e,width:i,flips:o,current:s}=n;return t?.step.kind==="digits"?"":"N = ".concat(T.A(e)," \xb7 K = ").concat(i," \xb7 P = ").concat(T.A(o)," \xb7 X = ").concat(T.A(s))}let C={reading:{python:"N, K, P, X = map(int, input().split())",cpp:`int N, K, P, X;
cin >> N >> K >> P >> X;`,c:`int N, K, P, X;
scanf("%d %d %d %d", &N, &K, &P, &X);`,java:"int N = in.nextInt(), K = in.nextInt(), P = in.nextInt(), X = in.nextInt();",javascript:"const [N, K, P, X] = input.trim().split(/\\s+/).map(Number);"}};var W=e(8456);let q={...W.R.en,rules:["A remote has the keys 0 to 9, + and -. Digits type a channel; + and - move one channel up and down. On channel 0, - changes nothing, and there is no highest channel.","The TV is on channel 100. Each key counts as one press, and broken keys cannot be used. Find the fewest presses that reach channel N, or -1 if none do."],format:"N; the number of broken keys M; then those keys. With M = 0 there is no third line.",inputOrder:"N, M, broken keys",judgeLimits:"0 \u2264 N \u2264 500,000, and only digits break.",ourLimits:"N and the start channel have up to 1,000 digits, and + and - can break too.",pasteExample:`5457
3
6 7 8
-> 6`,mistakes:{"reads-missing-line":["Reading a third line when M = 0","With no broken keys, the input ends after two lines."],"forgets-plus-minus":["Forgetting + and - alone","Close to channel 100, typing nothing is the shortest."],"zero-has-no-digits":["Channel 0 as no digits","Typing 0 takes one press; a loop that divides by 10 until nothing is left counts none."],"all-digits-broken":["All ten digits broken","Nothing can be typed, so only + and - are left."],"only-zero-works":["Only 0 works","Channel 0 is the one channel that can be typed, and 00 is no other."],"same-length-channels":["Only channels of N\u2019s length","The best channel may have a digit more or a digit fewer than N."],"tie-ignores-length":["The tie between above and below","When both are as close, the one with fewer digits wins."],"stops-at-limit":["Ending the search too early","500,000 limits N, not the channels. Coming down from above can be shorter, from as high as 888,888."]}},D={...W.R.ko,rules:["\uB9AC\uBAA8\uCEE8\uC5D0\uB294 0~9\uC640 +, - \uBC84\uD2BC\uC774 \uC788\uC2B5\uB2C8\uB2E4. \uC22B\uC790\uB85C\uB294 \uCC44\uB110\uC744 \uC785\uB825\uD558\uACE0, +\uC640 -\uB85C\uB294 \uCC44\uB110\uC744 \uD558\uB098\uC529 \uC62E\uAE41\uB2C8\uB2E4. 0\uBC88\uC5D0\uC11C -\uB97C \uB204\uB974\uBA74 \uADF8\uB300\uB85C\uC774\uACE0, \uCC44\uB110\uC758 \uC0C1\uD55C\uC740 \uC5C6\uC2B5\uB2C8\uB2E4.","\uC9C0\uAE08 \uCC44\uB110\uC740 100\uBC88\uC785\uB2C8\uB2E4. \uC5B4\uB5A4 \uBC84\uD2BC\uC774\uB4E0 \uB204\uB97C \uB54C\uB9C8\uB2E4 1\uD68C\uB85C \uC138\uACE0, \uACE0\uC7A5 \uB09C \uBC84\uD2BC\uC740 \uC4F8 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4. N\uBC88 \uCC44\uB110\uB85C \uAC00\uB294 \uCD5C\uC18C \uD69F\uC218\uB97C \uAD6C\uD558\uC138\uC694. \uAC08 \uC218 \uC5C6\uC73C\uBA74 -1\uC785\uB2C8\uB2E4."],format:"\uCCAB\uC9F8 \uC904\uC5D0 N, \uB458\uC9F8 \uC904\uC5D0 \uACE0\uC7A5 \uB09C \uBC84\uD2BC \uC218 M, \uC14B\uC9F8 \uC904\uC5D0 \uADF8 \uBC84\uD2BC\uB4E4. M = 0\uC774\uBA74 \uC14B\uC9F8 \uC904\uC774 \uC5C6\uC2B5\uB2C8\uB2E4.",inputOrder:"N, M, \uACE0\uC7A5 \uB09C \uBC84\uD2BC",judgeLimits:"0 \u2264 N \u2264 500,000, \uC22B\uC790 \uBC84\uD2BC\uB9CC \uACE0\uC7A5",ourLimits:"N\uACFC \uC2DC\uC791 \uCC44\uB110\uC740 1,000\uC790\uB9AC\uAE4C\uC9C0, +\uC640 -\uB3C4 \uACE0\uC7A5 \uAC00\uB2A5",pasteExample:`5457
3
6 7 8
\u{B2F5}: 6`,mistakes:{"reads-missing-line":["M = 0\uC778\uB370 \uC14B\uC9F8 \uC904\uC744 \uC77D\uC74C","\uACE0\uC7A5 \uB09C \uBC84\uD2BC\uC774 \uC5C6\uC73C\uBA74 \uC785\uB825\uC740 \uB450 \uC904\uB85C \uB05D\uB0A9\uB2C8\uB2E4."],"forgets-plus-minus":["+, -\uB9CC \uC4F0\uB294 \uACBD\uC6B0\uB97C \uBE60\uB728\uB9BC","100\uBC88 \uADFC\uCC98\uC5D0\uC11C\uB294 \uC22B\uC790\uB97C \uB204\uB974\uC9C0 \uC54A\uB294 \uCABD\uC774 \uBE60\uB985\uB2C8\uB2E4."],"zero-has-no-digits":["0\uBC88 \uCC44\uB110\uC744 0\uC790\uB9AC\uB85C \uC148","0\uBC88\uB3C4 1\uD68C\uB294 \uB20C\uB7EC\uC57C \uD569\uB2C8\uB2E4. 10\uC73C\uB85C \uB098\uB220 \uAC00\uBA70 \uC790\uB9BF\uC218\uB97C \uC138\uBA74 0\uC774 \uB098\uC635\uB2C8\uB2E4."],"all-digits-broken":["\uC22B\uC790 \uBC84\uD2BC\uC774 \uC804\uBD80 \uACE0\uC7A5","\uC785\uB825\uD560 \uC218 \uC788\uB294 \uCC44\uB110\uC774 \uC5C6\uC73C\uB2C8 +, -\uB9CC \uC368\uC57C \uD569\uB2C8\uB2E4."],"only-zero-works":["0\uB9CC \uBA40\uCA61\uD55C \uACBD\uC6B0","\uC785\uB825\uD560 \uC218 \uC788\uB294 \uCC44\uB110\uC740 0 \uD558\uB098\uBFD0\uC785\uB2C8\uB2E4. 00\uB3C4 \uAC19\uC740 \uCC44\uB110\uC785\uB2C8\uB2E4."],"same-length-channels":["N\uACFC \uC790\uB9BF\uC218\uAC00 \uAC19\uC740 \uCC44\uB110\uB9CC \uBD04","\uD55C \uC790\uB9AC \uAE38\uAC70\uB098 \uC9E7\uC740 \uCC44\uB110\uC774 \uB354 \uAC00\uAE4C\uC6B8 \uC218 \uC788\uC2B5\uB2C8\uB2E4."],"tie-ignores-length":["\uC704\uC544\uB798 \uAC70\uB9AC\uAC00 \uAC19\uC740 \uACBD\uC6B0","\uAC70\uB9AC\uAC00 \uAC19\uC73C\uBA74 \uC790\uB9BF\uC218\uAC00 \uC801\uC740 \uCC44\uB110\uC774 \uC720\uB9AC\uD569\uB2C8\uB2E4."],"stops-at-limit":["\uD0D0\uC0C9 \uBC94\uC704\uAC00 \uB108\uBB34 \uC881\uC74C","500,000\uC740 N\uC758 \uC81C\uD55C\uC77C \uBFD0\uC785\uB2C8\uB2E4. 888,888\uCC98\uB7FC \uD6E8\uC52C \uD070 \uCC44\uB110\uC5D0\uC11C \uB0B4\uB824\uC624\uB294 \uCABD\uC774 \uBE60\uB97C \uC218 \uC788\uC2B5\uB2C8\uB2E4."]}},R={code:{python:`import sys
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
print(best)`,c:`#include <stdio.h>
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
}`,java:`public class Main {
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
}`,javascript:`const [target, , ...broken] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
let best = Math.abs(target - 100);
for (let channel = 0; channel < 1000000; channel++) {
  const digits = String(channel).split("").map(Number);
  if (digits.every((digit) => !broken.includes(digit)))
    best = Math.min(best, digits.length + Math.abs(target - channel));
}
console.log(best);`}};var _=e(9960),J=e(5137);let B=n=>"N = ".concat(T.A(n.drawn.tv.settings.target)," \xb7 ").concat(J.q[n.language].brokenKeys(_.W(n).join(" "))),V={reading:{python:`N = int(input())
M = int(input())
broken = set(map(int, input().split())) if M else set()`,cpp:`int N, M;
cin >> N >> M;
vector<int> broken(M);
for (int& key : broken) cin >> key;`,c:`int N, M, broken[10];
scanf("%d %d", &N, &M);
for (int i = 0; i < M; i++) scanf("%d", &broken[i]);`,java:`int N = in.nextInt(), M = in.nextInt();
boolean[] broken = new boolean[10];
for (int i = 0; i < M; i++) broken[in.nextInt()] = true;`,javascript:"const [N, M, ...broken] = input.trim().split(/\\s+/).map(Number);"}},Y={elevator:{words:{en:H,ko:I},picture:{heading:F,describe(n){let{subject:t,shows:e}=X[n.language],i=F(n)&&" (".concat(F(n),")");return"".concat(t).concat(i,".").concat(n.explanation?"":e(n.drawn.number,n.drawn.flipped))}},marking:{groups:[{label:{en:"Whole digits",ko:"\uC22B\uC790 \uC804\uCCB4"},of:n=>n.slice(0,-1)}]},number:"22251",judge:{seconds:1,megabytes:512},starters:C,baseline:E},remote:{words:{en:q,ko:D},picture:{heading:n=>n.explanation?B(n):"",describe(n){let t=J.q[n.language],{channel:e,presses:i}=n.drawn.tv;return"".concat(t.name," (").concat(B(n),").").concat(n.explanation?"":" ".concat(t.progress(e,i)))}},number:"1107",judge:{seconds:2,megabytes:256},starters:V,baseline:R},digits:{words:{en:j,ko:S},picture:{describe({drawn:{placed:n,settings:t},language:e,explanation:i}){let o=n?O[e](n):L.q[e].empty;return"".concat(L.q[e].name," (N = ").concat(T.A(t.target),").").concat(i?"":" ".concat(o))}},marking:{placeOf:(n,{moves:t})=>n.startsWith("slot")?t[Number(n.slice(4))]:n},number:"14629",starters:z,baseline:M},clocks:{words:{en:o,ko:s},picture:{heading:n=>l.F(n).isOn?y(n):"",drawings:(n,t)=>l.T(n)?[N(n,450)]:l.d(n)?[t,N(n,160)]:[t],legend(n){let t=l.m(n);return!n.explanation&&(l.T(n)||t.badges.some(Boolean))?b.B(t,n):""},describe(n){let{rows:t,columns:e,hands:i,positions:o}=n.drawn,s="".concat(p.q[n.language].name," (").concat(y(n),").");return n.explanation||i.length>64?s:"".concat(s," ").concat(v[n.language][2===o?"lamps":"rows"]," ").concat(Array.from({length:t},(n,t)=>i.subarray(t*e,(t+1)*e).join(" ")).join(" / "),".")}},marking:{groups:[{label:{en:"Whole rows",ko:"\uD589 \uC804\uCCB4"},of:n=>n.replace(/c\d+$/,"")},{label:{en:"Whole columns",ko:"\uC5F4 \uC804\uCCB4"},of:n=>n.replace(/^r\d+/,"")}]},number:"131702",starters:{functions:n=>({python:`def solution(clockHands):
    n = len(clockHands)
    # `.concat(n,`
    return 0
`),cpp:`#include <vector>
using namespace std;

int solution(vector<vector<int>> clockHands) {
    int n = clockHands.size();
    // `.concat(n,`
    return 0;
}
`),c:`#include <stdlib.h>

int solution(int** clockHands, size_t clockHands_rows, size_t clockHands_cols) {
    int n = clockHands_rows;
    // `.concat(n,`
    return 0;
}
`),java:`class Solution {
    public int solution(int[][] clockHands) {
        int n = clockHands.length;
        // `.concat(n,`
        return 0;
    }
}
`),javascript:`function solution(clockHands) {
  const n = clockHands.length;
  // `.concat(n,`
  return 0;
}
`)})},baseline:r,call:{mains:{python:u,cpp:d,c:c,java:h},argument:'text.trim().split("\\n").slice(1).map((row) => row.split(" ").map(Number))',literalOf:n=>"[[".concat(n.trim().split(`
`).slice(1).join("], [").replace(/(\d) /g,"$1, "),"]]")},isViewUnlinked:n=>l.d(n)&&JSON.stringify(l.w(n))!==JSON.stringify(l.w({...n,own:{}})),looksLike:/^[^\d]*[[{]\s*[[{]/,isQuick:({input:n="",positions:t})=>n.length<=300&&!t}}}}]);