// Chooses the features, by switches or by a template, and lists the attributes that they give one token.

import { type CSSResultGroup, css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { corpus } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { asSentence, exact, whole } from "../../kit/ui/format.ts";
import { switchOf } from "../../kit/ui/switch.ts";
import { changeOptions } from "../../session/actions.ts";
import { Query } from "../../session/query.ts";
import type { Options } from "../../session/state.ts";
import { View } from "../../session/view.ts";
import { featureStrings as strings } from "../../strings/data.ts";
import { partStyles } from "../common/passages.ts";
import type { Chosen } from "./change.ts";

type Kind = keyof typeof strings.kinds;

const mostAttributes = 200;

class FeaturesView extends View {
  static override properties: PropertyDeclarations = { chosen: { attribute: false } };
  static override styles: CSSResultGroup = [
    View.styles,
    partStyles,
    css`
      :host { display: flex; flex-direction: column; gap: 0.55em; padding-top: 0.7em; border-top: 1px solid var(--line); }
      textarea[id] { width: 100%; padding: 0.4em 0.5em; font-family: ui-monospace, monospace; resize: vertical; }
      h2 { overflow-wrap: anywhere; }
      h2 bdi { font-size: 1.2em; }
      .switches { gap: 0.1em 1em; }
      ul { display: flex; flex-wrap: wrap; gap: 0.3em; margin: 0; padding: 0; list-style: none; }
      li { padding: 0.15em 0.5em; border-radius: calc(var(--radius) * 0.6); background: var(--well); overflow-wrap: anywhere; }
    `,
  ];

  declare chosen: Chosen | undefined;
  readonly #attributes = new Query<corpus.Attribute[]>(this);
  /** The features just chosen, which are shown while their run is being made. */
  #wanted: string | undefined;

  get #options(): Options {
    return this.session.state.info?.options ?? {};
  }

  get #shown(): Kind {
    return this.session.view.data.features ?? (this.#options.template ? "template" : "switches");
  }

  get #template(): string {
    return this.session.view.unfinished.template ?? this.#options.template ?? strings.firstTemplate;
  }

  get #features(): string {
    return this.#wanted ?? this.#options.features ?? "default";
  }

  override willUpdate(): void {
    const { run } = this.session.state;
    const { heldOut, sentence, token } = this.chosen ?? {};
    const asked = this.#shown === "template" ? { template: this.#template } : { features: this.#features };
    this.#attributes.ask([run, heldOut, sentence, token, asked.template, asked.features], async () => {
      if (!this.chosen) return undefined;
      return (await run?.call("dataAttributes", { heldOut, sentence, token, ...asked })) ?? [];
    });
  }

  override render(): TemplateResult {
    const { features, template } = this.#options;
    if (this.session.rule?.counts) return html`<h2>${strings.title}</h2><p class="muted">${strings.wordOnly}</p>`;
    if (!features && !template) return html`${this.#list()}<p class="muted small">${strings.own}</p>`;
    const kinds = Object.entries(strings.kinds).map(([id, title]) => ({ id: id as Kind, title }));
    const choose = (kind: Kind): void => this.session.show({ data: { features: kind } });
    return html`<div class="wrap">
        <h2>${strings.title}</h2>${switchOf({ label: strings.title, choices: kinds, chosen: this.#shown, choose })}${this.#useButton()}
      </div>
      ${this.#shown === "template" ? this.#editor() : this.#switches()}
      ${this.#list()}`;
  }

  /** Offered while what is shown is not what the run uses. */
  #useButton(): unknown {
    const { template } = this.#options;
    if (this.#shown === "switches") {
      const use = (): Promise<void> => this.#use({ features: this.#features });
      return template ? html`<button class="primary end" @click=${use}>${strings.useSwitches}</button>` : nothing;
    }
    const usable = this.#template !== template && this.#template.trim() !== "" && !this.#attributes.error;
    return html`<button class="primary end" aria-disabled=${!usable}
      @click=${() => usable && this.#use({ template: this.#template })}>${strings.useTemplate}</button>`;
  }

  async #use({ features, template }: Options): Promise<void> {
    const changes: Options = { features, template };
    this.#wanted = features;
    this.requestUpdate();
    await changeOptions(this.session, changes);
    if (this.#wanted === features) this.#wanted = undefined;
    this.requestUpdate();
  }

  #switches(): TemplateResult {
    const all = this.session.state.catalogue?.features ?? [];
    const asked = this.#features
      .toLowerCase()
      .replace("neighbors", "neighbours")
      .split(/[\s,]+/);
    const on = all.filter((name) => asked.includes(name) || asked.includes("default"));
    const box = (name: string): TemplateResult => {
      const toggled = all.filter((other) => on.includes(other) !== (other === name));
      // No features at all would mean the default ones.
      const toggle = (): unknown =>
        toggled.length > 0 ? this.#use({ features: toggled.join() }) : this.session.set({ notice: strings.lastSwitch });
      return html`<label class="check"><input type="checkbox" .checked=${live(on.includes(name))}
        @change=${toggle}>${strings.titles[name] ?? name}</label>`;
    };
    return html`<div class="switches wrap">${all.map(box)}</div>`;
  }

  #editor(): TemplateResult {
    const type = (event: Event): void => this.session.show({ unfinished: { template: control(event).value } });
    return html`<textarea id="template" rows="5" spellcheck="false" autocapitalize="off" aria-label=${strings.template}
        aria-describedby="help" .value=${this.#template} @input=${type}></textarea>
      <p id="help" class="muted small">${strings.templateHelp}</p>`;
  }

  #list(): unknown {
    const { value, error } = this.#attributes;
    if (error) return html`<p role="alert">${asSentence(error)}</p>`;
    if (!this.chosen || !value) return nothing;
    const item = ({ name, value }: corpus.Attribute): TemplateResult =>
      html`<li><bdi>${name}</bdi>${value === 1 ? "" : ` × ${exact(value)}`}</li>`;
    return html`<h2 id="attributes">${strings.attributesOf} <bdi>${this.chosen.text}</bdi></h2>
      ${value.length > 0 ? html`<ul aria-labelledby="attributes">${value.slice(0, mostAttributes).map(item)}</ul>` : html`<p class="muted">${strings.none}</p>`}
      ${value.length > mostAttributes ? html`<p class="muted small">${strings.more(whole(value.length - mostAttributes))}</p>` : nothing}`;
  }
}

define("structlab-data-features", FeaturesView);
