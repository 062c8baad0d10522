// The texts that the box holds for one puzzle: the typed one, and beside it those of files and links.

import { Text } from "@codemirror/state";
import type { Kind, Rows, Setup } from "../../wasm/types.js";

/** The core ends a line at each of these. The editor's line numbers must agree with it. */
export const withPlainLineEnds = (text: string) => text.replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n");

export class Sheet {
  /** As the editor holds it: joining a million lines at each key would be felt. */
  text: Text;
  variant: Setup;
  rowsAs: Rows;
  isEdited = false;

  constructor(
    text: string,
    /** The original problem's, or that of the link which the text came in. */
    readonly firstVariant: Setup,
    readonly origin: "typed" | "link" | { file: string },
  ) {
    this.text = Text.of(withPlainLineEnds(text).split("\n"));
    this.variant = firstVariant;
    this.rowsAs = this.firstRowsAs;
  }

  get isBlank() {
    for (const line of this.text) if (line.trim()) return false;
    return true;
  }

  get firstRowsAs(): Rows {
    return typeof this.origin === "object" && /\.csv$/i.test(this.origin.file) ? "commasSeparate" : "plain";
  }

  /** `isNew` if nothing of the old text is left, so that how its rows were taken no longer holds. */
  edit(text: Text, isNew: boolean) {
    [this.text, this.isEdited] = [text, true];
    if (isNew) this.rowsAs = this.firstRowsAs;
  }
}

export class Sheets {
  private static byPuzzle = new Map<Kind, Sheets>();
  all: Sheet[];
  current: Sheet;

  /** They outlast the box, so that a visit to another tab loses nothing. */
  static of(puzzle: Kind) {
    const sheets = Sheets.byPuzzle.get(puzzle) ?? new Sheets(puzzle);
    Sheets.byPuzzle.set(puzzle, sheets);
    return sheets;
  }

  private constructor(puzzle: Kind) {
    this.current = new Sheet("", { puzzle }, "typed");
    this.all = [this.current];
  }

  /** It takes the place of an earlier file or link, unless the reader has typed in that. */
  add(sheet: Sheet) {
    this.all = [...this.all.filter(({ origin, isEdited }) => origin === "typed" || isEdited), sheet];
    this.current = sheet;
  }
}
