// Marks in the editor what each part of the text was read as.

import type { Range } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import type { Pasted } from "../../wasm/types.js";

const FAULTY = Decoration.line({ class: "faulty" });

/** Where in `edges` the first part starts that ends after `position`. */
function firstAfter(edges: Uint32Array, position: number) {
  let [low, high] = [0, edges.length / 2];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((edges[2 * middle + 1] ?? 0) > position) high = middle;
    else low = middle + 1;
  }
  return 2 * low;
}

/** Only what is in view is marked: a text may have a million parts. */
function marksInView({ state: { doc }, viewport, visibleRanges }: EditorView, { tints, rows }: Pasted) {
  const marks: Range<Decoration>[] = [];
  for (const { role, edges } of tints) {
    const mark = Decoration.mark({ class: `as-${role}` });
    let at = 0;
    for (const range of visibleRanges) {
      for (at = Math.max(at, firstAfter(edges, range.from)); (edges[at] ?? Infinity) < range.to; at += 2) {
        const [from = 0, to = 0] = edges.subarray(at, at + 2);
        if (from < to) marks.push(mark.range(from, to));
      }
    }
  }
  const faulty = new Set(rows.map((row) => "failure" in row && row.failure.line));
  for (let line = doc.lineAt(viewport.from).number; line <= doc.lineAt(viewport.to).number; line++)
    if (faulty.has(line)) marks.push(FAULTY.range(doc.line(line).from));
  return Decoration.set(marks, true);
}

class Tints {
  marks: DecorationSet;
  private isStale = false;

  constructor(
    view: EditorView,
    private pasted: Pasted,
  ) {
    this.marks = marksInView(view, pasted);
  }

  /** After an edit the old marks move with the text, until the new reading takes their place. */
  update({ view, changes, docChanged, viewportChanged }: ViewUpdate) {
    this.isStale ||= docChanged;
    if (this.isStale) this.marks = this.marks.map(changes);
    else if (viewportChanged) this.marks = marksInView(view, this.pasted);
  }
}

export const tinted = (pasted: Pasted) =>
  ViewPlugin.define((view) => new Tints(view, pasted), { decorations: ({ marks }) => marks });
