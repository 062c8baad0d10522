// Solve, Learn and Check my code: the whole element, and the controls around it.

import { html, nothing, type ReactiveControllerHost } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { Puzzle } from "../frame/element.js";
import type { Setup } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { Chunk } from "./chunk.js";
import { type ExampleSource, examples } from "./examples.js";
import { lessonCard } from "./further-links.js";
import type { InvalidLink } from "./invalid-link.js";
import type { Mode } from "./route.js";
import type { ShareDialog } from "./share/share-dialog.js";
import { PAGE_WORDS } from "./words/index.js";

export interface WorkbenchScreen {
  element: Puzzle | undefined;
  setup: Setup;
  mode: Mode;
  language: Language;
  invalidLink: InvalidLink | undefined;
  /** An output that came with the link. */
  got: string | undefined;
  /** Whether the puzzle shows something that was found, such as a counter-example. */
  hasResult: boolean;
  open(source: ExampleSource): void;
  /** Calls `act` once the chunk has loaded. */
  whenLoaded(chunk: Chunk, act: () => void): void;
}

export class Workbench {
  readonly checker;
  private pasteBox;
  private shareDialog;
  private codePane;
  private rules;
  private isPasting = false;

  constructor(
    private host: ReactiveControllerHost & HTMLElement,
    private fullCore: Chunk,
  ) {
    const withFullCore = <Script>(load: () => Promise<Script>) =>
      new Chunk(host, async () => (await Promise.all([load(), fullCore.require()]))[0]);
    this.checker = new Chunk(host, () => import(/* webpackChunkName: "checker" */ "./checker/checker.js"));
    this.pasteBox = withFullCore(() => import(/* webpackChunkName: "paste" */ "./paste/paste-box.js"));
    this.codePane = withFullCore(() => import(/* webpackChunkName: "code" */ "./learn/code-pane.js"));
    this.rules = withFullCore(() => import(/* webpackChunkName: "rules" */ "./rules.js"));
    this.shareDialog = new Chunk(
      host,
      () => import(/* webpackChunkName: "share" */ "./share/share-dialog.js"),
    );
  }

  /** It stays in the page while another mode is shown, so that it keeps its result. */
  renderChecker({ language, mode, setup, got }: WorkbenchScreen) {
    const waiting = this.fullCore.status === "loaded" ? undefined : this.fullCore.renderLoading(language);
    const checker = html`<code-checker .language=${language} .setup=${setup} .got=${got} .isShown=${mode === "check"} .waiting=${waiting}></code-checker>`;
    return html`<div id="check" ?hidden=${mode !== "check"}>
      ${this.checker.render(mode === "check", language, () => keyed(setup.puzzle, checker))}
    </div>`;
  }

  render(screen: WorkbenchScreen, object: unknown) {
    const { element, setup, mode, language, hasResult, open, whenLoaded } = screen;
    const words = PAGE_WORDS[language];
    const share = () => element && this.host.querySelector<ShareDialog>("share-dialog")?.show(element);
    return html`<div class="bench" ?hidden=${mode === "check" && !hasResult}>
        ${object}
        <div class="actions">
          ${mode === "learn" ? lessonCard(setup.puzzle, language) : nothing}
          ${mode === "check" ? nothing : examples(setup, language, open)}
          ${element?.figure ? html`<button @click=${() => Object.assign(element, { figure: false })}>${words.wholePuzzle}</button>` : nothing}
          <button class="share" @click=${() => whenLoaded(this.shareDialog, share)}>${words.share}</button>
        </div>
        ${mode === "learn" ? this.renderCode(screen) : nothing}
        ${this.shareDialog.status === "loaded" ? html`<share-dialog .language=${language}></share-dialog>` : nothing}
      </div>
      <div class="panel">${keyed(setup.puzzle, this.renderDisclosures(screen))}</div>`;
  }

  /** It waits for the full core, so that it does not compete with the puzzle's first paint. */
  private renderCode({ element, language }: WorkbenchScreen) {
    const pane = () => html`<code-pane .element=${element}></code-pane>`;
    return html`<div class="code-place">${this.codePane.render(this.fullCore.status === "loaded", language, pane)}</div>`;
  }

  private renderDisclosures({ language, invalidLink, setup }: WorkbenchScreen) {
    const words = PAGE_WORDS[language];
    const disclosure = (
      name: keyof typeof words.folds,
      content: unknown,
      onToggle?: (event: Event) => void,
    ) =>
      html`<details class="fold" id=${name} @toggle=${onToggle}>
        <summary><h2>${words.folds[name][0]}</h2><span>${words.folds[name][1]}</span></summary>
        <div>${content}</div>
      </details>`;
    const pasteBox = this.pasteBox.render(
      this.isPasting || Boolean(invalidLink?.text),
      language,
      () => html`<paste-box .language=${language} .setup=${setup} .invalidLink=${invalidLink}></paste-box>`,
    );
    const onTogglePaste = ({ target }: Event) => {
      this.isPasting = (target as HTMLDetailsElement).open;
      this.host.requestUpdate();
    };
    const fullRules =
      this.fullCore.status === "loaded"
        ? this.rules.render(true, language, () =>
            guard([language], () => this.rules.loaded?.rules(setup.puzzle, language)),
          )
        : this.fullCore.renderLoading(language);
    return html`${disclosure("paste", pasteBox, onTogglePaste)}${disclosure("rules", fullRules)}`;
  }
}
