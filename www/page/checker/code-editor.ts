// The editor for a reader's program.

import { indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { c, cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Recognised } from "../../check/recognise.js";

const GRAMMARS = {
  python: StreamLanguage.define(python),
  cpp: StreamLanguage.define(cpp),
  c: StreamLanguage.define(c),
  java: StreamLanguage.define(java),
  javascript: StreamLanguage.define(javascript),
  other: [],
};

export const forCode = (run: () => void) => [
  syntaxHighlighting(classHighlighter),
  EditorView.lineWrapping,
  bracketMatching(),
  indentOnInput(),
  keymap.of([
    indentWithTab,
    {
      key: "Mod-Enter",
      run() {
        run();
        return true;
      },
    },
  ]),
];

const FAULTY = Decoration.line({ class: "faulty" });

export const codeSettings = (language: Recognised, label: string, faultyLine?: number) => [
  GRAMMARS[language],
  indentUnit.of(language === "javascript" ? "  " : "    "),
  EditorView.contentAttributes.of({
    "aria-label": label,
    "aria-describedby": "editor-keys",
    "data-testid": "code",
    tabindex: "0",
  }),
  EditorView.decorations.compute(["doc"], ({ doc }) =>
    Decoration.set(faultyLine && faultyLine <= doc.lines ? FAULTY.range(doc.line(faultyLine).from) : []),
  ),
];
