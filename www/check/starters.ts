// What the editor opens with.

import type { SourceLanguage } from "./source.js";

/** Given the words of the comment where the reader's work goes. */
export type Starters = (todo: string) => Record<SourceLanguage, string>;

const indented = (lines: string, depth: number) => lines.replace(/^/gm, " ".repeat(depth));

/** Whole programs, round the lines that read the input. */
export const programsReading =
  (reading: Record<SourceLanguage, string>): Starters =>
  (todo) => ({
    python: `${reading.python}

# ${todo}
answer = 0

print(answer)
`,
    cpp: `#include <bits/stdc++.h>
using namespace std;

int main() {
${indented(reading.cpp, 4)}

    // ${todo}
    long long answer = 0;

    cout << answer << "\\n";
}
`,
    c: `#include <stdio.h>

int main(void) {
${indented(reading.c, 4)}

    // ${todo}
    long long answer = 0;

    printf("%lld\\n", answer);
    return 0;
}
`,
    java: `import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
${indented(reading.java, 8)}

        // ${todo}
        long answer = 0;

        System.out.println(answer);
    }
}
`,
    javascript: `const input = require("fs").readFileSync(0, "utf8");
${reading.javascript}

// ${todo}
let answer = 0;

console.log(answer);
`,
  });
