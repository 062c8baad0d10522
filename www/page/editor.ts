// What the page's two text editors have in common.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { Compartment, type Extension, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";

const LOOK = EditorView.theme({
  "&": {
    border: "1px solid var(--line)",
    borderRadius: "8px",
    background: "var(--paper)",
    overflow: "hidden",
  },
  "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "2px" },
  ".cm-scroller": { fontFamily: "ui-monospace, Menlo, Consolas, monospace", lineHeight: "1.5" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--ink) !important" },
  ".cm-gutters": { border: "0", background: "var(--paper)", color: "var(--muted)" },
  ".cm-placeholder": { color: "var(--muted)" },
});

interface Listeners {
  /** `isNew` is true if the change replaced the whole document. */
  onChange(text: Text, isNew: boolean): void;
  onFile(file: File): void;
}

export class Editor {
  readonly view: EditorView;
  private settings = new Compartment();

  constructor(text: string | Text, extensions: Extension, { onChange, onFile }: Listeners) {
    const openFile = (event: Event, data: DataTransfer | null) => {
      const [file] = data?.files ?? [];
      if (!file) return false;
      event.preventDefault();
      onFile(file);
      return true;
    };
    this.view = new EditorView({
      doc: text,
      root: document,
      extensions: [
        extensions,
        LOOK,
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        this.settings.of([]),
        EditorView.domEventHandlers({ drop: (event) => openFile(event, event.dataTransfer) }),
        EditorView.updateListener.of(({ docChanged, changes, state }) => {
          let kept = 0;
          changes.iterGaps((_from, _to, length) => {
            kept += length;
          });
          if (docChanged) onChange(state.doc, kept <= 1);
        }),
      ],
    });
  }

  /** Sets the extensions that can change later, such as labels and the language. */
  configure(extensions: Extension) {
    this.view.dispatch({ effects: this.settings.reconfigure(extensions) });
    // New marks can replace the caret's line, and Firefox drops what is typed until that line is laid out.
    if (this.view.hasFocus) this.view.contentDOM.getBoundingClientRect();
  }

  /** Undo brings the old text back. */
  replace(text: string) {
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true, userEvent: "replace" });
  }

  goToLine(number: number) {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(Math.max(1, number), doc.lines));
    this.view.dispatch({
      selection: { anchor: to, head: from },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    this.view.focus();
  }
}
