// Programs for the digits puzzle, in the idioms where clang in WebAssembly and a judge's g++ differ.

/** A right answer, after `checks`. It needs no header. */
const solving = (head, checks, read = "cin >> n;", print = 'cout << best << "\\n";') => `${head}
long n, best;
void grow(long value, int used) {
    long gap = value > n ? value - n : n - value, least = best > n ? best - n : n - best;
    if (gap < least || (gap == least && value < best)) best = value;
    if (value >= n) return;
    for (int digit = !value; digit < 10; digit++) if (!(used >> digit & 1)) grow(value * 10 + digit, used | 1 << digit);
}
signed main() {
    ${read}
    ${checks}
    grow(0, 0);
    ${print}
}`;

const IOSTREAM = "#include <iostream>\nusing namespace std;";

const WIDE = `#include <bits/stdc++.h>
using namespace std;
typedef unsigned long word;
using whole = long int;
#define BIG long
#define int long long`;
const WIDE_CHECKS = `
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    static_assert(sizeof(word) == 8 && sizeof(whole) == 8 && sizeof(BIG) == 8 && sizeof(long unsigned) == 8, "");
    static_assert(sizeof(int) == 8 && sizeof(size_t) == 8 && sizeof(long double) == 16 && (char)200 < 0, "");
    assert((1L << 40) == 1099511627776 && LONG_MAX == numeric_limits<long>::max() && ULONG_MAX >> 63 == 1UL);
    assert(stol("1000000000000") == atol("1000000000000") && labs(-(1L << 40)) == long(1) << 40);
    assert(__builtin_popcountl(~0UL) == 64 && __builtin_clzl(1) == 63 && __gcd(12, 18) == 6 && __lg(1024) == 10);
    int64_t exact = 1L << 35;
    vector<long> none, some{3, 1, 2};
    assert(max(exact, 1L) == exact && min(some.end() - some.begin(), 9L) == 3 && max(some.size(), 1UL) == 3);
    long last = none.size() - 1;
    string text = "long %ld";
    size_t at = text.find('x');
    string::size_type also = text.find('x');
    assert(last == -1 && at == string::npos && also == string::npos && at == -1 && (none.size() - 1) >> 63);
    map<string, long> counts;
    counts[text]++;
    assert(counts.find(text)->second == 1 && counts.find("") == counts.end() && (*counts.find(text)).second);
    istringstream lines("a b\\nc");
    assert(lines.ignore(LLONG_MAX, '\\n').get() == 'c');
    char line[99];
    sprintf(line, "%ld %lu %d %zu %d %.1Lf", -exact, word(exact), some.size(), sizeof exact, 7, 1.5L);
    assert(string(line) == "-34359738368 34359738368 3 8 7 1.5");
    assert(to_string(0) + to_string(-7) + to_string(10u) + to_string(INT32_MIN) == "0-710-2147483648");
    assert(to_string(LONG_MIN) == "-9223372036854775808" && to_string(ULONG_MAX) == "18446744073709551615");
    assert(stoi(" -12x") == -12 && stoi("ff", nullptr, 16) == 255 && "a " + text == "a long %ld");
    sort(some.begin(), some.end());
    assert(some == vector<long>({1, 2, 3}) && unordered_set<string>({text, "a", text}).size() == 2);
    int link = text.substr(1, 2).at(0), *pipe = new int[2]{link, link};
    assert(pipe[1] == 'o' && std::sprintf(line, "%d", 1) == 1 && system("pause") != 0);
    delete[] pipe;
    try { if (n < 0) throw runtime_error("negative"); } catch (const exception&) { return 1; }`;

const LOOSE = `#include <iostream>
#include <queue>
using namespace std;
int map[3][3], y1, set;
int sign(int x) { if (x >= 0) return 1; }`;
const LOOSE_CHECKS = `
    int size = n % 3 + 1, counts[size], roomy[5000000];
    int zeros[size] = {0,}, more[size][2] = {0};
    int fixed[40] = {0}, few[3] = {1};
    register int sum = fixed[n % 40] + few[n % 2 + 1] + zeros[0] + more[0][1] + map[1][1] + y1 + set;
    roomy[n % 5000000] = counts[0] = sign(1);
    vector<string> parts{to_string(n)};
    if (sum || roomy[n % 5000000] != counts[0] || atoi("2") != max(1, 2) || !isdigit(parts[0][0])) return 1;
    if (std::abs(-(1L << 40)) != 1L << 40) return 1;`;

const IN_C = `#include <stdio.h>
#include <limits.h>
#include <string.h>
twice(x) { return 2 * x; }`;
const C_CHECKS = `
    char text[40];
    long last = strlen("") - 1;
    sprintf(text, "%lu %d %d", ULONG_MAX, strlen("ab"), twice(2));
    if (strcmp(text, "18446744073709551615 2 4") || last != -1 || abs(-1) != 1) return 1;`;
const inC = (checks, head = "#include <stdio.h>", read = 'scanf("%ld", &n);') =>
  solving(head, checks, read, 'printf("%ld\\n", best); return 0;');

const CONVERSIONS = `
    volatile double zero = 0, large = 1e10, huge = 1e19;
    int least = log10(zero), constant = 1e18;
    if (least != INT_MIN || constant != INT_MAX || (int)large != INT_MIN || (int)(zero / zero) != INT_MIN) return 1;
    if ((long)huge != LONG_MIN || (unsigned)large != 1410065408 || (short)large || (int)(zero - 2.5) != -2) return 2;
    if ((unsigned long)huge != 10000000000000000000UL || (unsigned long)(huge * 2)) return 3;
    if ((unsigned long)(zero - 1) != ULONG_MAX || (long)(float)large != 1e10 || (long)(long double)large != 1e10) return 4;`;

const FULL_BUFFERS = `
    char text[4], rows[2][3], *grown = malloc(2);
    if (sprintf(text, "%d", 123) != 3 || snprintf(rows[n % 2], 3, "%d", 12345) != 5) return 1;
    strcat(strcpy(text, "a"), "bc");
    memset(rows, 0, sizeof rows);
    grown[1] = 7;
    grown = realloc(grown, 99);
    grown[98] = grown[1];
    int** roomy = malloc(sizeof(int) * 4), **exact = calloc(2, sizeof(int*)), *numbers;
    numbers = malloc(sizeof(int) * 2);
    int width = n % 1 + 1, (*grid)[width];
    grid = malloc(sizeof(int) * 2 * width);
    grid[1][0] = 1;
    *exact = malloc(sizeof(int) * 2);
    memset(roomy, 0, sizeof(int) * 4);
    roomy[1] = exact[1] = numbers;
    numbers[1] = exact[0][1] = 1;
    if (grown[98] != 7 || strcmp(text, "abc")) return 1;
    free(grown);`;
const C_LIBRARY = ["stdio", "stdlib", "string", "math", "limits"]
  .map((name) => `#include <${name}.h>`)
  .join("\n");

/** `says` is in what the page reports. With `isRefused` or `isGuarded`, a judge may do anything. */
export const PROGRAMS = [
  { name: "64-bit long and size_t", code: solving(WIDE, WIDE_CHECKS), verdict: "agreed" },
  { name: "what g++ lets pass", code: solving(LOOSE, LOOSE_CHECKS), verdict: "agreed" },
  {
    name: "old C on /dev/stdin",
    language: "c",
    code: inC(C_CHECKS, IN_C, 'freopen("/dev/stdin", "r", stdin); scanf("%ld", &n);'),
    verdict: "agreed",
  },
  {
    name: "input.txt",
    language: "c",
    code: inC("", undefined, 'freopen("input.txt", "r", stdin); scanf("%ld", &n);'),
    verdict: "wrong",
    says: /readsFile/,
  },
  {
    name: "a missing semicolon",
    language: "c",
    code: inC("n = n"),
    verdict: "error",
    says: /main\.c:11: error: expected ';'/,
  },
  {
    name: "an array's index",
    language: "c",
    code: inC("int seen[10]; seen[n % 100] = 1;"),
    isGuarded: true,
    says: /main\.c:11: index out of range for 'int\[10\]'/,
  },
  {
    name: "an array that was never set",
    language: "c",
    code: inC("int extra[4]; extra[n % 2] = 0; n += extra[n % 2 + 1];"),
    isRefused: true,
    says: /never given a value/,
  },
  {
    name: "deep recursion",
    language: "c",
    code: inC(
      "down(3000000);",
      "#include <stdio.h>\nvolatile int depth;\nvoid down(int k) { if (k) down(k - 1); depth++; }",
    ),
    isRefused: true,
    says: /recursion is deeper/,
  },
  {
    name: "a blog's hard space",
    language: "c",
    code: inC("n\u00a0= n;"),
    verdict: "error",
    says: /main\.c:11: error/,
  },
  {
    name: "division by zero",
    language: "c",
    code: inC("n += 1 / best;", "#include <stdio.h>").replace("1 / best", "n / best"),
    verdict: "crash",
    says: /main\.c:11: division/,
  },
  {
    name: "a failed assertion",
    language: "c",
    code: inC("assert(n < 50);", "#include <stdio.h>\n#include <assert.h>"),
    verdict: "crash",
    says: /main\.c:12: assertion/,
  },
  {
    name: "global arrays of 200 MB",
    language: "c",
    code: inC(
      `static double more[9000];
    big[n % 50000000] = 7; rows[2999].last = 8; more[8999] = 9; rows[0].first = 1;
    if (*start + big[49999999] > 7 || strcmp(name, "@big") || rows[2999].last + more[8999] != 17 || more[0]) return 1;
    begun[n % 9 + 3] = table[n % 9 + 1][0] = 1;
    if (begun[0] != 4 || begun[1] != 5 || begun[2] || table[0][0] != 6 || table[0][1]) return 1;
    if (rows[1].first != 2 || rows[1].middle[1] != 3 || rows[1].last != 4) return 1;
    if (two[0][0] != 1 || two[1][0] != 2 || two[n % 9 + 2][0] || strcmp(words[n % 2], n % 2 ? "c" : "a, [b")) return 1;`,
      `#include <stdio.h>
#include <string.h>
int big[50000000], *start = big, begun[50000000] = {4, 5}, table[5000][9000] = {{6}}, two[900][90] = {{1}, {2}};
char words[9000][20] = {"a, [b", "c"};
struct { char first; long long middle[2]; short last; } rows[3000] = {{0}, {2, {0, 3}, 4}};
const char* name = "@big";`,
    ),
    verdict: "agreed",
  },
  {
    name: "global arrays beyond the page's memory",
    language: "c",
    code: inC("big[n % 9][0] = 1;", "#include <stdio.h>\nint big[20000][20000];"),
    isRefused: true,
    says: /arrays take 1526 MB/,
  },
  { name: "doubles that do not fit", language: "c", code: inC(CONVERSIONS, C_LIBRARY), verdict: "agreed" },
  {
    name: "buffers that are just full",
    language: "c",
    code: inC(FULL_BUFFERS, C_LIBRARY),
    verdict: "agreed",
  },
  {
    name: "a buffer too short for the input",
    language: "c",
    code: inC("n = atol(text);", C_LIBRARY, 'char text[10]; scanf("%s", text);'),
    isGuarded: true,
    says: /main\.c:14: 11 bytes are written where there is room for 10/,
  },
  {
    name: "pointers measured as ints",
    language: "c",
    code: inC("long** rows; rows = malloc(2 * sizeof(int)); rows[1] = &n;", C_LIBRARY),
    isGuarded: true,
    says: /main\.c:15: .*each pointer takes 8 bytes/,
  },
  { name: "endless output", language: "c", code: inC('for (;;) puts("1");'), verdict: "flood" },
];

/** Each takes seconds to compile. */
export const MORE_PROGRAMS = [
  {
    name: "long with long long",
    code: solving(IOSTREAM, "n = max(n, 0LL);"),
    verdict: "error",
    says: /main\.cpp:12: error: no matching function for call to 'max'/,
  },
  {
    name: "a header that g++ needs",
    code: solving(IOSTREAM, "memset(&best, 0, 8);"),
    verdict: "error",
    says: /main\.cpp:12: .*#include <cstring>/,
  },
  {
    name: "a global named after a function of Linux",
    code: solving("#include <bits/stdc++.h>\nusing namespace std;\nint link[9];", ""),
    verdict: "error",
    says: /main\.cpp:3: error: redefinition of 'link'/,
  },
  {
    name: "C's abs",
    code: solving("#include <iostream>\nusing std::cin; using std::cout;", "n = abs(n);"),
    verdict: "wrong",
  },
  {
    name: "C++20",
    code: solving(`#include <set>\n${IOSTREAM}`, "if (set<long>{1}.contains(2)) return 1;"),
    verdict: "agreed",
  },
  {
    name: "a caught exception",
    code: solving(IOSTREAM, 'try { stoi("x"); } catch (...) {}'),
    isRefused: true,
    says: /cannot catch/,
  },
  {
    name: "a GNU header",
    code: solving(`#include <ext/pb_ds/assoc_container.hpp>\n${IOSTREAM}`, ""),
    isRefused: true,
    says: /main\.cpp:1: .*not found/,
  },
];

/** Ways for C++ to stop short, which share one program so that it is compiled once. */
export const CPP_ENDINGS = [
  { statement: 'stoi("99999999999");', verdict: "crash", says: /main\.cpp:8: .*stoi/ },
  {
    statement: "vector<int>(10)[n + 10] = 1;",
    isGuarded: true,
    says: /main\.cpp:9: vector\[\] index out of bounds/,
  },
  { statement: "n = to_string(n)[20];", isGuarded: true, says: /main\.cpp:10: string index out of bounds/ },
  { statement: 'stoll("x");', verdict: "crash", says: /invalid_argument.*stoll/ },
  { statement: 'stoll("9223372036854775808");', verdict: "crash", says: /out_of_range.*stoll/ },
  { statement: "throw 1;", verdict: "crash", says: /^terminate/ },
  { statement: "reset();", isRefused: true, says: /main\.cpp:4: this function ends without/ },
  { statement: "vector<int>(3).at(n + 3);", verdict: "crash", says: /main\.cpp:15: terminate/ },
  { statement: '{ stoi("1"); to_string(n).erase(99); }', verdict: "crash", says: /^terminate/ },
  {
    statement: '{ char text[2]; sprintf(text, "%ld", n + 10); }',
    isGuarded: true,
    says: /main\.cpp:17: 3 bytes/,
  },
  { statement: "((char*)malloc(n))[n] = 0;", isGuarded: true, says: /main\.cpp:18: a write past the end/ },
  {
    statement: "{ int* a = new int[n]; a[n] = 0; cout << a; delete[] a; }",
    isGuarded: true,
    says: /by new\[\]/,
  },
  { statement: 'system("true");', isRefused: true, says: /cannot run system/ },
];

/** The input chooses the statement. The first is on line 8. */
export const programEnding = (endings) => `#include <vector>
${IOSTREAM}
int calls; int reset() { calls = 0; }
int main() {
    long n;
    cin >> n;
${endings.map(({ statement }, index) => `    if (n % ${endings.length} == ${index}) ${statement}`).join("\n")}
}`;
