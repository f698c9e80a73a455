import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { Rule, Settings } from "../engine/public.ts";
import { addFonts } from "../fonts/fonts.ts";
import { openFile } from "../session/actions.ts";
import type { Move } from "../session/frame.ts";
import { Session, type Source } from "../session/session.ts";
import { controlStrings as strings } from "../strings/controls.ts";
import { base } from "../styles/base.ts";
import { tokens } from "../styles/tokens.ts";
import { tabListStyles } from "../ui/tab-list.ts";
import { define } from "../ui/view.ts";
import { FileDrop } from "./drop.ts";
import { layout } from "./layout.ts";
import { PartLoader } from "./part.ts";
import { dock, header, panels, type Shell } from "./shell.ts";

const defaults = { task: "pos", rule: "svm" } as const;

/** The lab as one element. It fires `ready` once its run is drawn, and `step` when that moves. */
export class StructLab extends LitElement {
  static override properties: PropertyDeclarations = {
    task: {},
    rule: {},
    seed: { type: Number },
    step: { type: Number },
    views: {},
  };
  static override styles: CSSResultGroup = [tokens, base, tabListStyles, layout];

  declare task: string | null | undefined;
  declare rule: Rule | null | undefined;
  declare seed: number | null | undefined;
  declare step: number | null | undefined;
  declare views: string | null | undefined;

  #started = false;
  readonly #session = new Session();
  readonly #drop = new FileDrop(this, (file) => void openFile(this.#session, file));
  readonly #shell: Shell = {
    session: this.#session,
    parts: new PartLoader(this.#session),
    hasView: (id) => !this.views || this.views.split(/[\s,]+/).includes(id),
    retry: () => void this.#start(this.#source(), this.#firstMove()),
  };

  constructor() {
    super();
    addFonts();
    this.#session.subscribe(() => this.requestUpdate());
    this.#session.onStep = ({ trace }) => trace && this.#fire("step", trace);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { run, source, frame } = this.#session.state;
    if (!this.hasUpdated || run) return;
    void this.#start(source ?? this.#source(), frame ? { to: "seek", step: frame.step } : this.#firstMove());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved keeps its run.
    queueMicrotask(() => this.isConnected || this.#session.close());
  }

  override updated(changed: PropertyValues): void {
    if (["task", "rule", "seed"].some((name) => changed.has(name)) || !this.#started) {
      this.#started = true;
      void this.#start(this.#source(), this.#firstMove());
    } else if (changed.has("step")) {
      void this.#session.move(this.#firstMove());
    }
  }

  override render(): TemplateResult {
    return html`<div class="lab">
      ${header(this.#shell)}${panels(this.#shell)}${dock(this.#shell)}
      ${this.#drop.active ? html`<div class="drop">${strings.drop}</div>` : nothing}
    </div>`;
  }

  #source(): Source {
    const options: Settings = { task: this.task ?? defaults.task, rule: this.rule ?? defaults.rule };
    return { options: { ...options, seed: this.seed ?? undefined } };
  }

  #firstMove(): Move {
    return typeof this.step === "number" ? { to: "seek", step: this.step } : { to: "opening" };
  }

  async #start(source: Source, move: Move): Promise<void> {
    this.#session.set({ error: undefined });
    if (!(await this.#session.open(source, move))) return;
    await this.updateComplete;
    this.#fire("ready");
  }

  #fire(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

define("struct-lab", StructLab);
