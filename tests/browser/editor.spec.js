// The checker's editor: languages, starters, files and drafts.

import { checkFile } from "../support/command.js";
import { checkInPage, editor, paste } from "../support/in-page.js";
import { EXTENSIONS, rightProgram } from "../support/programs.js";
import { chooseMode, expect, PUZZLES, soakTest, test } from "./fixtures.js";

// A service worker would take the requests out of the test's hands.
test.use({ serviceWorkers: "block" });

const language = (page) => page.getByLabel("Language", { exact: true });
const draftOf = (page, puzzle) =>
  page.evaluate((key) => localStorage[key], `digits-and-dials:solution:${puzzle}`);

const SNIPPETS = {
  python: ["print(input())", "import sys\n# const x = 1;\nn=int(sys.stdin.read())//2"],
  cpp: [
    "#include<stdio.h>\n#include<algorithm>\nint main(){}",
    "int solution(vector<vector<int>> a) { return 0; }",
  ],
  c: ['#include <stdio.h>\nmain(){ printf("using namespace std"); }'],
  java: ["package a;\nclass B { public static void main(String[] a) { var x = 1; } }"],
  javascript: ["console.log(1)", "const solution = (input) => 1"],
  other: [
    "import java.util.*\nfun main() {\n  val n = readln().toInt()\n  print(n)\n}",
    'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n) }',
    'use std::io;\nfn main() { let n = 1; println!("{n}"); }',
    "using System;\nclass A { static void Main(string[] a) { Console.WriteLine(1); } }",
  ],
};

soakTest(
  "the editor is loaded when the checker opens, and no runtime before it is asked for",
  async ({ page, open }) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await open("?puzzle=digits");
    const editor = /page-checker(-paste)?(-libraries)?\.js/;
    expect(asked.join()).not.toMatch(editor);
    await chooseMode(page, "check");
    await expect(page.getByTestId("run")).toHaveText("Download 7 MB and find a counter-example");
    expect(asked.join()).toMatch(editor);
    expect(asked.join()).not.toMatch(/runtimes|pyodide/);
  },
);

test("the pasted language is recognised", async ({ page, open }) => {
  await open("?puzzle=digits&check=1");
  const programs = PUZZLES.flatMap((puzzle) =>
    Object.keys(EXTENSIONS).map((name) => [name, rightProgram(puzzle, name)]),
  );
  const snippets = Object.entries(SNIPPETS).flatMap(([name, codes]) => codes.map((code) => [name, code]));
  for (const [name, code] of [...programs, ...snippets]) {
    await paste(page, code);
    await expect(language(page), code).toHaveValue(name);
  }
  await expect(page.getByText("This page cannot run that language")).toBeVisible();
  await expect(page.getByTestId("run")).toHaveCount(0);
});

test("the puzzle is drawn only for a result, and a phone has both run buttons by the editor", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 390, height: 750 });
  const digits = await open("?puzzle=digits&check=1");
  await expect(page.getByTestId("run")).toBeInViewport({ ratio: 1 });
  await expect(digits).toBeHidden();
  const card = await checkInPage(page, "console.log(4);");
  await expect(digits).toBeVisible();
  expect((await page.getByTestId("run-input").boundingBox()).y).toBeLessThan((await card.boundingBox()).y);
  await expect(await open("?puzzle=digits&check=1&got=1")).toBeVisible();
});

soakTest("a chosen language keeps the code, and holds until other code is pasted", async ({ page, open }) => {
  await open("?puzzle=digits&check=1");
  await paste(page, "print(1)");
  await language(page).selectOption("JavaScript");
  await editor(page).pressSequentially(" + len(a)");
  await page.reload();
  await expect(editor(page)).toHaveText("print(1) + len(a)");
  await expect(language(page)).toHaveValue("javascript");
  await paste(page, "print(2)");
  await expect(language(page)).toHaveValue("python");
});

for (const puzzle of PUZZLES) {
  soakTest(`${puzzle}: each starter builds, reads the input and prints`, async ({ page, open }) => {
    await open(`?puzzle=${puzzle}&check=1&lang=ko`);
    for (const name of Object.keys(EXTENSIONS).reverse()) {
      await page.getByLabel("언어", { exact: true }).selectOption(name);
      const code = await draftOf(page, puzzle);
      const { verdict, got } = await checkFile(puzzle, `a.${EXTENSIONS[name]}`, code, [
        "--json",
        "--cases",
        "1",
        "--budget",
        "0.5",
      ]);
      expect([verdict, got], code).toEqual(["wrong", "0"]);
    }
  });
}

test("a draft that format version 1 saved opens whole", async ({ page, open }) => {
  const code = "function solution(input) {\n  // 내 코드\n  return 0;\n}\n";
  await open("?puzzle=remote");
  await page.evaluate((code) => localStorage.setItem("digits-and-dials:solution:remote", code), code);
  await chooseMode(page, "check");
  await expect(page.locator(".cm-line")).toHaveText(code.split("\n"));
  await expect(language(page)).toHaveValue("javascript");
});

soakTest(
  "a dropped file opens in its own encoding, Undo brings the code back, and a binary one changes nothing",
  async ({ page, open }) => {
    await open("?puzzle=digits&check=1");
    await paste(page, "print('mine')");
    const drop = async (name, bytes) => {
      const dataTransfer = await page.evaluateHandle(
        ([name, bytes]) => {
          const data = new DataTransfer();
          data.items.add(new File([new Uint8Array(bytes)], name));
          return data;
        },
        [name, [...bytes]],
      );
      await editor(page).dispatchEvent("drop", { dataTransfer });
    };
    await drop("<b>.exe", [77, 90, 0, 0, 0, 1, 255]);
    await expect(page.getByRole("alert")).toContainText("“<b>.exe” is not a source file");
    await expect(editor(page)).toHaveText("print('mine')");
    await drop("풀이.cpp", Buffer.from("\ufeff// 한글\r\nint main() {}", "utf16le"));
    await expect(page.locator(".cm-line")).toHaveText(["// 한글", "int main() {}"]);
    await expect(language(page)).toHaveValue("cpp");
    await editor(page).press("ControlOrMeta+z");
    await expect(editor(page)).toHaveText("print('mine')");
  },
);

soakTest("a part that does not load says so, and loads when it is opened again", async ({ page, open }) => {
  await open("?puzzle=digits");
  // The checker's own file: those that it shares may be fetched at any moment, for the rules.
  await page.route(/page-checker\.js/, (route) => route.abort(), { times: 1 });
  await chooseMode(page, "check");
  await expect(page.getByRole("alert")).toContainText("did not load");
  await chooseMode(page, "solve");
  await chooseMode(page, "check");
  await expect(editor(page)).toBeVisible();
});
