// The texts that the box holds for one puzzle: the typed one, and beside it those of files and links.

import { Text } from "@codemirror/state";
import type { Kind, Setup } from "../../wasm/types.js";

/** The core ends a line at each of these. The editor's line numbers must agree with it. */
export const withPlainLineEnds = (text: string) => text.replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n");

export class PastedText {
  /** As the editor holds it: joining a million lines at each key would be felt. */
  text: Text;
  variant: Setup;
  /** Whether the user chose to go on without the lines that cannot be read. */
  skipsUnread = false;
  isEdited = false;

  constructor(
    text: string,
    /** The original problem's, or that of the link which the text came in. */
    readonly firstVariant: Setup,
    readonly origin: "typed" | "link" | { file: string },
  ) {
    this.text = Text.of(withPlainLineEnds(text).split("\n"));
    this.variant = firstVariant;
  }

  get isBlank() {
    for (const line of this.text) if (line.trim()) return false;
    return true;
  }

  get isCsv() {
    return typeof this.origin === "object" && /\.csv$/i.test(this.origin.file);
  }

  /** `isNew` if nothing of the old text is left, so that the choice to skip lines no longer holds. */
  edit(text: Text, isNew: boolean) {
    [this.text, this.isEdited] = [text, true];
    if (isNew) this.skipsUnread = false;
  }
}

export class PastedTexts {
  private static byPuzzle = new Map<Kind, PastedTexts>();
  all: PastedText[];
  current: PastedText;

  /** They outlast the box, so that a visit to another tab loses nothing. */
  static of(puzzle: Kind) {
    const texts = PastedTexts.byPuzzle.get(puzzle) ?? new PastedTexts(puzzle);
    PastedTexts.byPuzzle.set(puzzle, texts);
    return texts;
  }

  private constructor(puzzle: Kind) {
    this.current = new PastedText("", { puzzle }, "typed");
    this.all = [this.current];
  }

  /** It takes the place of an earlier file or link, unless the reader has typed in that. */
  add(pastedText: PastedText) {
    this.all = [...this.all.filter(({ origin, isEdited }) => origin === "typed" || isEdited), pastedText];
    this.current = pastedText;
  }
}
