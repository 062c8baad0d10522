// Reads 2 MiB of one short case, once, and prints the time and the peak memory of this process.

import { freshApi } from "./measure.js";

const [call, puzzle, unit = ""] = process.argv.slice(2);
const { api } = await freshApi();
const text = unit.repeat(2 ** 21 / unit.length);
const start = performance.now();
api[call === "parse" ? "parse" : "judge"](puzzle === "digits" ? "digits" : "clocks", text);
const seconds = (performance.now() - start) / 1000;
console.log(JSON.stringify({ seconds, mebibytes: process.resourceUsage().maxRSS / 1024 }));
