// The editor for a reader's program.

import { indentWithTab, selectAll } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { LANGUAGES } from "../../check/languages/index.js";
import type { LanguageChoice } from "../../check/recognise.js";
import { showInvisible } from "./invisible.js";

/** Defined once each, since a new one would parse the code anew. */
const LANGUAGE_SETTINGS = new Map<string, Extension>(
  Object.entries(LANGUAGES).map(([language, { grammar, indent }]) => [
    language,
    [StreamLanguage.define(grammar), indentUnit.of(" ".repeat(indent))],
  ]),
);

interface CodeHooks {
  run(): void;
  /** Whether the code is still a starter, which a paste takes the place of. */
  isUntouched(code: string): boolean;
}

export const codeExtensions = ({ run, isUntouched }: CodeHooks) => [
  showInvisible,
  EditorView.domEventHandlers({
    paste(_, view) {
      if (isUntouched(view.state.doc.toString())) selectAll(view);
    },
  }),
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

export const codeSettings = (language: LanguageChoice, label: string, faultyLine?: number) => [
  LANGUAGE_SETTINGS.get(language) ?? indentUnit.of("    "),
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
