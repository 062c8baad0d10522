// Asks the machine's g++ which headers declare each well-known name, and writes the answer for the page,
// whose own library pulls in other headers along the way. Run it after adding a name.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

/** By the header that the standard gives them. */
const NAMES = {
  algorithm: `sort stable_sort partial_sort nth_element is_sorted reverse rotate unique find find_if count
    count_if min max minmax clamp min_element max_element minmax_element lower_bound upper_bound equal_range
    binary_search next_permutation prev_permutation fill fill_n copy copy_n copy_if transform for_each all_of
    any_of none_of replace remove_if merge search equal shuffle random_shuffle generate partition includes
    adjacent_find set_union set_intersection set_difference make_heap push_heap pop_heap sample __gcd __lg`,
  array: "array",
  bitset: "bitset",
  cassert: "assert",
  cctype: "isdigit isalpha isalnum isspace isupper islower toupper tolower",
  cfloat: "DBL_MAX DBL_MIN DBL_EPSILON FLT_MAX",
  chrono: "chrono",
  climits: "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN ULONG_MAX LLONG_MAX LLONG_MIN ULLONG_MAX",
  cmath: `pow powl sqrt sqrtl floor ceil round lround llround trunc log log2 log10 exp fabs fabsl fmin fmax fmod
    hypot sin cos remainder INFINITY M_PI y0 y1 yn j0 j1 jn gamma`,
  complex: "complex",
  cstdint: "uint8_t uint16_t uint32_t uint64_t int64_t INT32_MAX INT64_MAX UINT64_MAX SIZE_MAX",
  cstdio: "printf scanf puts getchar putchar sprintf snprintf sscanf fprintf fgets fread freopen fopen EOF",
  cstdlib: "abs labs llabs atoi atol atoll strtol strtoll malloc calloc free exit abort qsort rand srand div",
  cstring: "memset memcpy memmove memcmp strlen strcmp strncmp strcpy strncpy strcat strchr strtok index",
  ctime: "time clock",
  deque: "deque",
  fstream: "ifstream ofstream fstream",
  functional: "function bind greater less hash",
  iomanip: "setw setfill setprecision",
  iostream: "cin cout cerr clog ios ios_base ostream istream endl",
  iterator: "back_inserter inserter istream_iterator ostream_iterator distance advance next prev",
  limits: "numeric_limits",
  list: "list",
  map: "map multimap",
  memory: "unique_ptr shared_ptr make_unique make_shared",
  numeric: "accumulate iota gcd lcm partial_sum inner_product reduce",
  optional: "optional nullopt",
  queue: "queue priority_queue",
  random: "mt19937 mt19937_64 random_device uniform_int_distribution",
  regex: "regex",
  set: "set multiset",
  sstream: "stringstream istringstream ostringstream",
  stack: "stack",
  stdexcept: "runtime_error logic_error out_of_range invalid_argument",
  string: "string to_string stoi stol stoll stoul stoull stod getline",
  string_view: "string_view",
  tuple: "tuple make_tuple tie",
  unordered_map: "unordered_map",
  unordered_set: "unordered_set",
  utility: "pair make_pair swap move",
  vector: "vector",
};
/** Many headers announce these types without defining them.
 * @param {string} name */
const sizeProbe = (name) =>
  /^([io]?(string|f)stream|tuple)$/.test(name)
    ? `int size = sizeof(std::${name.replace("tuple", "tuple<int>")});`
    : "";
const IN_C = ["assert", "ctype", "float", "limits", "math", "stdint", "stdio", "stdlib", "string", "time"];
const headers = [...Object.keys(NAMES), ...IN_C.map((name) => `${name}.h`), "memory.h", "stdbool.h"];
const names = Object.entries(NAMES).flatMap(([home, list]) =>
  list.split(/\s+/).map((name) => ({ home, name, from: /** @type {string[]} */ ([]) })),
);

const compile = (/** @type {string} */ action, /** @type {string} */ input) =>
  spawnSync("g++", ["-std=gnu++17", action, "-w", "-xc++", "-"], {
    input,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
    maxBuffer: 1 << 26,
  });

/** The functions of bits/stdc++.h that leave no room for a global variable of the same name. */
function takenNames() {
  const everything = "#include <bits/stdc++.h>\n";
  const declared = compile("-E", everything).stdout.matchAll(/^ *extern [^(;]*?\b([a-z][a-z\d]*) *\(/gm);
  // Nobody names a variable after a function for `_Float64` and its like, and they are half of the list.
  const names = [...declared].map(([, name = ""]) => name).filter((name) => !/f(32|64|128)/.test(name));
  const probes = [...new Set(names)].map((name) => `int ${name};`);
  const { stderr } = compile("-fsyntax-only", everything + probes.join("\n"));
  return [...stderr.matchAll(/'int (\w+)' redeclared as different kind/g)].map(([, name]) => name).sort();
}

for (const header of headers) {
  // Where the header lacks a name, a namespace of that name is neither a clash nor ambiguous.
  const probes = names.map(
    ({ name }, index) => `#ifdef ${name}
#line ${index + 1} "probe"
#error
#else
#line ${index + 1} "probe"
namespace ${name} { struct own; } ${name}::own* a${index}; namespace n${index} { using std::${name}; ${sizeProbe(name)} }
#endif`,
  );
  const { stderr } = compile(
    "-fsyntax-only",
    `#include <${header}>\nnamespace std {} using namespace std;\n${probes.join("\n")}`,
  );
  for (const [index, { name, from }] of names.entries()) {
    const errors = stderr.match(new RegExp(`^probe:${index + 1}:\\d+: error: .*`, "gm")) ?? [];
    const isAbsent = errors.every((error) => /has not been declared in/.test(error));
    const isLacking = sizeProbe(name)
      ? errors.some((error) => /incomplete type|has not been declared in/.test(error))
      : isAbsent && errors.length > 0;
    if (!isLacking) from.push(header);
  }
}

/** @type {Map<string, { home: string, names: string, from: string }>} */
const groups = new Map();
for (const { home, name, from } of names) {
  const key = `${home}: ${from}`;
  const others = groups.get(key)?.names;
  groups.set(key, { home, names: others ? `${others} ${name}` : name, from: from.join(" ") });
}
const table = { headers: headers.join(" "), groups: [...groups.values()], taken: takenNames().join(" ") };
writeFileSync(join(root, "www/check/clang/gnu-names.json"), `${JSON.stringify(table, null, 2)}\n`);
