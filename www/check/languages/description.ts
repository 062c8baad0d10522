// All that the page and the command know of one programming language.

import type { StreamParser } from "@codemirror/language";
import type { RunnerName } from "../in-page.js";

export interface LanguageDescription {
  name: string;
  /** Without the dot. The first is the usual one. */
  extensions: [string, ...string[]];
  /** What a reader would call their file, in the command that the page shows. */
  usualFile: string;

  /** How many signs of the language a pasted text shows. The highest score wins. */
  score(sample: Sample): number;
  /** Of equal scores, the lowest rank wins. */
  tieRank: number;

  /** The editor's highlighting. */
  grammar: StreamParser<unknown>;
  indent: number;
  /** A whole program, round the lines that read a puzzle's input and a comment that says `todo`. */
  starter(reading: string, todo: string): string;

  comments: RegExp;
  /** Whether code, with its comments and strings blanked, reads standard input. */
  readsInput(bare: string): boolean;
  /** Whether `solution` takes one argument, and input is read only by a test that a judge's call skips. */
  hasLocalTest?(bare: string): boolean;
  /** A `main` for any puzzle's `solution`, where the language needs none from the puzzle. `argument` is
   * there if the puzzle's judge calls a function. */
  generalMain?(argument: string | undefined): string;
  /** The files of a whole program. `main`, if there is one, calls the reader's `solution`. */
  layOut(code: string, main: string | undefined, fileName?: string): Layout;

  /** What runs it in the page. Without one, the page offers the command. */
  runner?: RunnerName;
  /** Whether its stack traces end with the innermost call. */
  tracesInnermostLast?: boolean;

  /** How the command compiles and starts it, with a judge's settings. */
  toolchain(layout: Layout, machine: Machine): Toolchain;
}

/** The start of a pasted text. */
export interface Sample {
  text: string;
  withoutComments: string;
}

/** The reader's own text is never changed, so that a compiler's line numbers are theirs. */
export interface Layout {
  files: Record<string, string>;
  /** The file that has the reader's code. */
  own: string;
  /** The file to compile or run; in Java, the class. */
  entry: string;
}

export type Command = [program: string, ...args: string[]];

export interface Toolchain {
  /** The first of these that succeeds builds the program. */
  compile: Command[];
  run: Command;
  /** Whether the program answers SIGINT with a stack trace. */
  tracesOnInterrupt?: boolean;
  /** Written beside the program. */
  extraFiles?: Record<string, string>;
  caveat?: Caveat;
}

/** A way in which this computer differs from a judge, and which could make a right program fail. */
export type Caveat = "narrowLong" | "smallStack";

export type System = "linux" | "mac" | "windows";

/** The computer that the command runs on. The page loads the descriptions too, so they import no Node. */
export interface Machine {
  system: System;
  /** Where the program is built and run. */
  folder: string;
  nodePath: string;
  env: Record<string, string | undefined>;
  join(...parts: string[]): string;
  exists(path: string): boolean;
  /** The first candidate that succeeds with the arguments `probe`. If none does, the reader is told how to install one. */
  findTool(tool: { candidates: string[]; probe: string[]; install: Record<System, string> }): {
    program: string;
    stdout: string;
    stderr: string;
  };
  withJudgeStack(...command: Command): Command;
}
