"use strict";(globalThis.digitsAndDials_ca207bc8||=[]).push([[626],{6815(t,e,s){s.r(e),s.d(e,{CodePane:()=>v});var n=s(2009),i=s(6722),r=s(3615),o=s(11),a=s(4887),l=s(3736),c=s(5262);let p=/^\s*(?:#|\/\/) steps:(.*)$/,u={python:/(?<=# ).+/,cpp:/(?<=\/\/ ).+/,java:/(?<=\/\/ ).+/};for(let[t,e]of Object.entries({cpp:a.A,java:l.A,python:c.A}))o.A.registerLanguage(t,e);var d=JSON.parse('{"every first row":"\uBAA8\uB4E0 \uCCAB \uD589","A border of zeros saves checking the edges.":"\uAC00\uC7A5\uC790\uB9AC\uB97C 0\uC73C\uB85C \uB458\uB7EC \uBC94\uC704 \uAC80\uC0AC\uB97C \uC5C6\uC571\uB2C8\uB2E4.","Only the clock below can still fix this hand.":"\uC774 \uBC14\uB298\uC744 \uACE0\uCE60 \uC218 \uC788\uB294 \uAC83\uC740 \uC544\uB798 \uC2DC\uACC4\uBFD0\uC785\uB2C8\uB2E4.","The last row is right if the row under it needs no turns.":"\uD310 \uC544\uB798 \uD589\uC744 \uB3CC\uB9B4 \uD544\uC694\uAC00 \uC5C6\uC73C\uBA74 \uB9C8\uC9C0\uB9C9 \uD589\uC774 \uB9DE\uC740 \uAC83\uC785\uB2C8\uB2E4.","and keep looking":"\uBA48\uCD94\uC9C0 \uC54A\uACE0 \uACC4\uC18D \uCC3E\uC2B5\uB2C8\uB2E4","ties go down":"\uAC19\uC73C\uBA74 \uC791\uC740 \uC218","a dead end":"\uB9C9\uB2E4\uB978 \uAE38","only the two ends":"\uC591 \uB05D \uC870\uAC01\uB9CC","The flips between two digits: the bits that differ.":"\uB450 \uC22B\uC790 \uC0AC\uC774\uC758 \uBC18\uC804 \uD69F\uC218\uB294 \uC11C\uB85C \uB2E4\uB978 \uBE44\uD2B8\uC758 \uC218\uC785\uB2C8\uB2E4.","Always k digits, so leading zeros are priced too.":"\uD56D\uC0C1 k\uC790\uB9AC\uB97C \uBCF4\uBBC0\uB85C \uC55E\uC758 0\uB3C4 \uBE44\uAD50\uB429\uB2C8\uB2E4.","Read all at once: there is no third line when M = 0.":"\uD55C\uAEBC\uBC88\uC5D0 \uC77D\uC2B5\uB2C8\uB2E4. M = 0\uC774\uBA74 \uC14B\uC9F8 \uC904\uC774 \uC5C6\uC2B5\uB2C8\uB2E4.","type nothing":"\uC22B\uC790\uB97C \uB204\uB974\uC9C0 \uC54A\uB294 \uACBD\uB85C","past 500,000":"500,000 \uB108\uBA38\uAE4C\uC9C0","0 has one digit":"0\uB3C4 \uD55C \uC790\uB9AC"}'),h=s(8949);let b={en:{heading:"The program",lit:"The marked lines carry out this step.",noLines:"No line is marked for this step.",otherMethod:"This program uses the simple method. It does without this step.",beyondLimits:"This program is for the original problem, and your input lies outside it.",asking:"Your turn first. The code comes back once you get it right, or skip."},ko:{heading:"\uD480\uC774 \uCF54\uB4DC",lit:"\uD45C\uC2DC\uD55C \uC904\uC774 \uC9C0\uAE08 \uB2E8\uACC4\uC785\uB2C8\uB2E4.",noLines:"\uC774 \uB2E8\uACC4\uC5D0\uB294 \uB530\uB85C \uD45C\uC2DC\uD560 \uC904\uC774 \uC5C6\uC2B5\uB2C8\uB2E4.",otherMethod:"\uC774 \uCF54\uB4DC\uB294 \uB2E8\uC21C\uD55C \uBC29\uBC95\uC73C\uB85C \uD480\uC5B4\uC11C, \uC774 \uB2E8\uACC4\uB294 \uAC70\uCE58\uC9C0 \uC54A\uC2B5\uB2C8\uB2E4.",beyondLimits:"\uC6D0\uB798 \uBB38\uC81C\uC5D0 \uB9DE\uCD98 \uCF54\uB4DC\uC785\uB2C8\uB2E4. \uC9C0\uAE08 \uC785\uB825\uC740 \uADF8 \uC870\uAC74\uC744 \uBC97\uC5B4\uB0A9\uB2C8\uB2E4.",asking:"\uBA3C\uC800 \uC9C1\uC811 \uD480\uC5B4 \uBCF4\uC138\uC694. \uB9DE\uD788\uAC70\uB098 \uAC74\uB108\uB6F0\uBA74 \uCF54\uB4DC\uAC00 \uB2E4\uC2DC \uB098\uC635\uB2C8\uB2E4."}};var f=s(1791);let g={clocks:{java:`class Solution {
    public int solution(int[][] clockHands) {
        int n = clockHands.length, best = -1;
        // steps: first-row map
        for (int first = 0; first < (1 << (2 * n)); first++) { // every first row
            // steps: first-row
            // A border of zeros saves checking the edges.
            int[][] turns = new int[n + 2][n + 2];
            for (int c = 1; c <= n; c++) turns[1][c] = (first >> (2 * (n - c))) & 3;
            // steps:
            int total = 0, left = 0;
            // steps: chase
            for (int r = 1; r <= n; r++) {
                for (int c = 1; c <= n; c++) {
                    int hand = clockHands[r - 1][c - 1] + turns[r - 1][c]
                        + turns[r][c - 1] + turns[r][c] + turns[r][c + 1];
                    // Only the clock below can still fix this hand.
                    turns[r + 1][c] = (4 - hand % 4) % 4;
                    total += turns[r][c];
                }
            }
            // steps: last-row works
            // The last row is right if the row under it needs no turns.
            for (int c = 1; c <= n; c++) left += turns[n + 1][c];
            // steps: last-row works map
            if (left == 0 && (best < 0 || total < best)) best = total; // and keep looking
        // steps:
        }
        return best;
    }
}
`,cpp:`#include <vector>
using namespace std;

int solution(vector<vector<int>> clockHands) {
    int n = clockHands.size(), best = -1;
    // steps: first-row map
    for (int first = 0; first < (1 << (2 * n)); first++) { // every first row
        // steps: first-row
        // A border of zeros saves checking the edges.
        int turns[10][10] = {};
        for (int c = 1; c <= n; c++) turns[1][c] = (first >> (2 * (n - c))) & 3;
        // steps:
        int total = 0, left = 0;
        // steps: chase
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                int hand = clockHands[r - 1][c - 1] + turns[r - 1][c]
                    + turns[r][c - 1] + turns[r][c] + turns[r][c + 1];
                // Only the clock below can still fix this hand.
                turns[r + 1][c] = (4 - hand % 4) % 4;
                total += turns[r][c];
            }
        }
        // steps: last-row works
        // The last row is right if the row under it needs no turns.
        for (int c = 1; c <= n; c++) left += turns[n + 1][c];
        // steps: last-row works map
        if (left == 0 && (best < 0 || total < best)) best = total; // and keep looking
    // steps:
    }
    return best;
}
`,python:`from itertools import product

def solution(clockHands):
    n = len(clockHands)
    best = -1
    # steps: first-row map
    for first in product(range(4), repeat=n):  # every first row
        # steps: first-row
        above, turns, total = [0] * n, list(first), 0
        # steps: chase
        for hands in clockHands:
            total += sum(turns)
            row = [0] + turns + [0]  # A border of zeros saves checking the edges.
            # Only the clock below can still fix this hand.
            below = [
                -(hands[c] + above[c] + row[c] + row[c + 1] + row[c + 2]) % 4
                for c in range(n)
            ]
            above, turns = turns, below
        # steps: last-row works
        # The last row is right if the row under it needs no turns.
        # steps: last-row works map
        if not any(turns) and (best < 0 or total < best):
            # steps: works map
            best = total  # and keep looking
    # steps:
    return best
`},digits:{java:`import java.util.Scanner;

public class Main {
    static long n, best = 0;
    static String text;

    // steps: tree
    static void search(String number, String tiles) {
        if (!number.isEmpty()) {
            long value = Long.parseLong(number);
            long gap = Math.abs(value - n), bestGap = Math.abs(best - n);
            // ties go down
            if (gap < bestGap || (gap == bestGap && value < best)) best = value;
            // steps: dead-end
            if (value == 0 || value >= n) return; // a dead end
        // steps: tree
        }
        // steps: prune
        boolean strays = !text.startsWith(number);
        // steps: tree follow prune
        int count = tiles.length();
        for (int i = 0; i < count; i++) {
            // steps: prune
            if (strays && 0 < i && i < count - 1) continue; // only the two ends
            // steps: tree follow prune
            search(number + tiles.charAt(i), tiles.substring(0, i) + tiles.substring(i + 1));
        }
    // steps:
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextLong();
        text = Long.toString(n);
        // steps: tree
        search("", "0123456789");
        // steps:
        System.out.println(best);
    }
}
`,cpp:`#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

long long n, best = 0;
string text;

// steps: tree
void search(string number, string tiles) {
    if (!number.empty()) {
        long long value = stoll(number);
        long long gap = llabs(value - n), bestGap = llabs(best - n);
        // ties go down
        if (gap < bestGap || (gap == bestGap && value < best)) best = value;
        // steps: dead-end
        if (value == 0 || value >= n) return;  // a dead end
    // steps: tree
    }
    // steps: prune
    bool strays = text.substr(0, number.size()) != number;
    // steps: tree follow prune
    int count = tiles.size();
    for (int i = 0; i < count; i++) {
        // steps: prune
        if (strays && 0 < i && i < count - 1) continue;  // only the two ends
        // steps: tree follow prune
        search(number + tiles[i], tiles.substr(0, i) + tiles.substr(i + 1));
    }
// steps:
}

int main() {
    cin >> n;
    text = to_string(n);
    // steps: tree
    search("", "0123456789");
    // steps:
    cout << best << "\\n";
}
`,python:`n = int(input())
text = str(n)
best = 0


# steps: tree
def search(number, tiles):
    # steps:
    global best
    # steps: tree
    if number:
        value = int(number)
        if (abs(value - n), value) < (abs(best - n), best):  # ties go down
            best = value
        # steps: dead-end
        if value == 0 or value >= n:  # a dead end
            return
    # steps: prune
    strays = not text.startswith(number)
    # steps: tree follow prune
    for i, tile in enumerate(tiles):
        # steps: prune
        if strays and 0 < i < len(tiles) - 1:  # only the two ends
            continue
        # steps: tree follow prune
        search(number + tile, tiles[:i] + tiles[i + 1:])


# steps: tree
search("", "0123456789")
# steps:
print(best)
`},elevator:{java:`import java.util.Scanner;

public class Main {
    // steps: segments pair
    static final int[] SEGMENTS = {
        0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F
    };

    // steps:
    public static void main(String[] args) {
        // steps: pair flips
        // The flips between two digits: the bits that differ.
        int[][] flips = new int[10][10];
        for (int a = 0; a < 10; a++)
            for (int b = 0; b < 10; b++)
                flips[a][b] = Integer.bitCount(SEGMENTS[a] ^ SEGMENTS[b]);

        // steps:
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        int p = in.nextInt(), x = in.nextInt();
        // steps: loop
        int count = 0;
        for (int floor = 1; floor <= n; floor++) {
            // steps: price
            int a = x, b = floor, cost = 0;
            // Always k digits, so leading zeros are priced too.
            for (int i = 0; i < k; i++, a /= 10, b /= 10)
                cost += flips[a % 10][b % 10];
            // steps: loop
            if (1 <= cost && cost <= p) count++;
        }
        System.out.println(count);
    // steps:
    }
}
`,cpp:`#include <bitset>
#include <iostream>

// steps: segments pair
const int SEGMENTS[10] = {0x3F, 0x06, 0x5B, 0x4F, 0x66,
                          0x6D, 0x7D, 0x07, 0x7F, 0x6F};

// steps:
int main() {
    // steps: pair flips
    // The flips between two digits: the bits that differ.
    int flips[10][10];
    for (int a = 0; a < 10; a++)
        for (int b = 0; b < 10; b++)
            flips[a][b] = std::bitset<7>(SEGMENTS[a] ^ SEGMENTS[b]).count();

    // steps:
    int n, k, p, x, count = 0;
    std::cin >> n >> k >> p >> x;
    // steps: loop
    for (int floor = 1; floor <= n; floor++) {
        // steps: price
        int a = x, b = floor, cost = 0;
        // Always k digits, so leading zeros are priced too.
        for (int i = 0; i < k; i++, a /= 10, b /= 10)
            cost += flips[a % 10][b % 10];
        // steps: loop
        if (1 <= cost && cost <= p) count++;
    }
    std::cout << count << '\\n';
    // steps:
}
`,python:`# steps: segments pair
SEGMENTS = [0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F]
# steps: pair flips
# The flips between two digits: the bits that differ.
FLIPS = [[bin(a ^ b).count("1") for b in SEGMENTS] for a in SEGMENTS]


# steps:
def main():
    n, k, p, x = map(int, input().split())
    # steps: loop
    count = 0
    for floor in range(1, n + 1):
        # steps: price
        a, b, cost = x, floor, 0
        # Always k digits, so leading zeros are priced too.
        for _ in range(k):
            cost += FLIPS[a % 10][b % 10]
            a //= 10
            b //= 10
        # steps: loop
        if 1 <= cost <= p:
            count += 1
    print(count)


# steps:
main()
`},remote:{java:`import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int target = in.nextInt();
        int count = in.nextInt();
        boolean[] broken = new boolean[10];
        for (int i = 0; i < count; i++) broken[in.nextInt()] = true;

        // steps: plan route:direct
        int best = Math.abs(target - 100);  // type nothing
        // steps: cost limit
        for (int channel = 0; channel < 1_000_000; channel++) {  // past 500,000
            // steps: typeable cost
            String digits = Integer.toString(channel);  // 0 has one digit
            boolean typeable = true;
            for (char digit : digits.toCharArray()) {
                if (broken[digit - '0']) typeable = false;
            }
            // steps: plan cost
            if (typeable) best = Math.min(best, digits.length() + Math.abs(target - channel));
        // steps:
        }
        System.out.println(best);
    }
}
`,cpp:`#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>

int main() {
    int target, count;
    std::cin >> target >> count;
    std::string broken(count, ' ');
    for (char& key : broken) std::cin >> key;

    // steps: plan route:direct
    int best = std::abs(target - 100);  // type nothing
    // steps: cost limit
    for (int channel = 0; channel < 1000000; channel++) {  // past 500,000
        // steps: typeable cost
        std::string digits = std::to_string(channel);  // 0 has one digit
        if (digits.find_first_of(broken) != std::string::npos) continue;
        // steps: plan cost
        best = std::min(best, (int)digits.size() + std::abs(target - channel));
    // steps:
    }
    std::cout << best << '\\n';
}
`,python:`import sys

# Read all at once: there is no third line when M = 0.
target, count, *broken = sys.stdin.read().split()
target = int(target)
broken = set(broken)

# steps: plan route:direct
best = abs(target - 100)  # type nothing
# steps: cost limit
for channel in range(1_000_000):  # past 500,000
    # steps: typeable cost
    digits = str(channel)  # 0 has one digit
    if broken.isdisjoint(digits):
        # steps: plan cost
        best = min(best, len(digits) + abs(target - channel))
# steps:
print(best)
`}};function m(t,e){return e||(e=t.slice(0)),Object.freeze(Object.defineProperties(t,{raw:{value:Object.freeze(e)}}))}function w(){let t=m(["<button aria-current="," @click=",">","</button>"]);return w=function(){return t},t}function k(){let t=m(["<mark style=",">","</mark>"]);return k=function(){return t},t}function y(){let t=m(["<span style=",">","</span>"]);return y=function(){return t},t}function x(){let t=m([`<div class="code-bar">
        <h2>`,`</h2>
        <div class="chips">`,`</div>
      </div>
      <p>`,`</p>
      <pre tabindex="0" class=`,"><code>","</code></pre>"]);return x=function(){return t},t}class v extends n.W{static{this.properties={element:{attribute:!1,hasChanged:()=>!0}}}createRenderRoot(){return this}choose(t){h.k(r.r,t),this.codeLanguage=t,this.requestUpdate()}render(){let{codeLanguage:t}=this,e=this.element?.session,s=e?.view;if(!s)return;let a=b[s.language],l=function(t,e,s){let n=t=>{let e=s?s[t]:t;if(!e)throw Error(`www/lessons/solutions has no translation of "${t}".`);return e},i=[],r=[];for(let s of t.trimEnd().split(/\r?\n/)){let t=p.exec(s);t?r=t[1]?.match(/\S+/g)??[]:i.push({text:s.replace(u[e],n),steps:s?r:[]})}return i}(g[s.state.setup.puzzle][t],t,"ko"===s.language?d:void 0),c=s.pageLayout?.isWaiting(s)??!1,h=c?"asking":function({puzzle:t,explanation:e}){return t.withinJudgeLimits?e&&e.index>=e.fastFrom?"otherMethod":void 0:"beyondLimits"}(s),m=t=>!h&&r.h(t,f.T(s)??""),v=h??(l.some(({steps:t})=>m(t))?"lit":"noLines");return(0,n.q)(x(),a.heading,r.E.map(e=>(0,n.q)(w(),e===t,()=>this.choose(e),r.Q[e].name)),a[v],c?"veiled":"",l.map(({text:e,steps:s})=>{let r=(0,i._)("".concat(o.A.highlight(e,{language:t}).value,`
`)),a="--indent: ".concat(Math.max(0,e.search(/\S/)));return m(s)?(0,n.q)(k(),a,r):(0,n.q)(y(),a,r)}))}updated(){let[t,e]=[this.querySelector("pre"),this.querySelector("mark")],s=e?.textContent??"";t&&e&&s!==this.shown&&(t.scrollTop=e.offsetTop-t.clientHeight/4),this.shown=s}constructor(...t){super(...t),this.codeLanguage=r.T(h.I(r.r)),this.shown=""}}customElements.define("code-pane",v)},3615(t,e,s){let n={python:{name:"Python",extension:".py"},cpp:{name:"C++",extension:".cpp"},java:{name:"Java",extension:".java"}},i=Object.keys(n);s.d(e,{},{E:i,Q:n,T:t=>i.find(e=>e===t)??"python",h:(t,e)=>t.some(t=>e===t||e.startsWith(`${t}:`)||e.startsWith(`${t}@`)),r:"solution-language"})}}]);