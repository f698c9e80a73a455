// Lets the user set weights by hand. It tracks the picked cell and the run's edits for the Weights panel, and downloads
// the editor only when it is needed.

import { html, nothing, type ReactiveController } from "lit";
import type { lab, step } from "../../engine/protocol.ts";
import type { HeatMap } from "../../kit/figures/heat-map.ts";
import { beatOf } from "../../session/beats.ts";
import { sameJson } from "../../session/choices.ts";
import { litWeights, weightKey } from "../../session/pointer.ts";
import type { SessionState } from "../../session/state.ts";
import type { View } from "../../session/view.ts";
import { statusStrings } from "../../strings/status.ts";

export class Hands implements ReactiveController {
  edits: readonly step.Edit[] = [];
  readonly #host: View;
  #seen: Partial<SessionState> = {};
  #picked: lab.WeightName | undefined;

  constructor(host: View) {
    this.#host = host;
    host.addController(this);
  }

  /** The same object for as long as it is the same weight, since the editor starts afresh on another. */
  get picked(): lab.WeightName | undefined {
    const { weight } = this.#host.session.view.unfinished;
    if (!sameJson(weight, this.#picked)) this.#picked = weight;
    return this.#picked;
  }

  set picked(weight: lab.WeightName | undefined) {
    this.#host.session.show({ unfinished: { weight, until: undefined } });
  }

  hostUpdate(): void {
    const { run, info } = this.#host.session.state;
    if (info === this.#seen.info) return;
    if (run !== this.#seen.run) this.edits = [];
    // After a reload, the editor is open before its code is here.
    if (this.picked) this.#load(() => this.#host.requestUpdate());
    this.#seen = { run, info };
    // It fails only if the run has closed or the engine has, which the session reports.
    run?.call("edits").then(
      (edits) => {
        const show = (): void => {
          if (info === this.#seen.info) this.edits = edits;
          this.#host.requestUpdate();
        };
        if (edits.length > 0) this.#load(show);
        else show();
      },
      () => undefined,
    );
  }

  #load(then: () => void): void {
    const { session } = this.#host;
    import("./parts.ts").then(then, () => session.set({ error: statusStrings.tabFailed }));
  }

  /** Fetches the editor as the user nears a cell, so that what they type next is not lost. A pick reports any failure. */
  readonly prepare = (): void => void import("./parts.ts").catch(() => undefined);

  /** What lets a heat map's cells be picked and pointed at. A column past the labels holds end weights. */
  cells(labels: readonly string[]): Pick<HeatMap, "pick" | "picked" | "lit" | "point"> {
    const { session } = this.#host;
    const nameOf = ({ kind, feature }: step.Row, column: number): lab.WeightName => {
      const label = labels[column];
      return label === undefined ? { kind: "end", label: feature } : { kind, feature, label };
    };
    const lit = litWeights(session.state);
    const picked = ({ kind, feature }: step.Row): number => {
      const weight = this.picked;
      if (weight?.kind === "end") return kind === "transition" && feature === weight.label ? labels.length : -1;
      return weight?.kind === kind && weight.feature === feature ? labels.indexOf(weight.label) : -1;
    };
    const pick = (row: step.Row, column: number): void =>
      this.#load(async () => {
        this.picked = nameOf(row, column);
        // An edit sets the weight from before the step, so that is the one to show.
        if (beatOf(session.state) === 4) session.beats.go(3);
        session.pointer.point({ weight: this.picked }, true);
        this.#host.requestUpdate();
        await this.#host.updateComplete;
        this.#host.renderRoot.querySelector<HTMLElement>("structlab-weight-editor")?.focus();
        // The editor takes its room from the maps.
        requestAnimationFrame(() => this.#cell?.scrollIntoView({ block: "nearest" }));
      });
    return {
      picked,
      pick,
      lit: (row, column) => lit.size > 0 && lit.has(weightKey(nameOf(row, column))),
      point: (row, column, event) => session.pointer.listener({ weight: nameOf(row, column) })(event),
    };
  }

  get #cell(): HTMLElement | null {
    return this.#host.renderRoot.querySelector("td[aria-selected]");
  }

  editor(): unknown {
    if (!this.picked || !customElements.get("structlab-weight-editor")) return nothing;
    const close = (): void => {
      (this.#cell ?? this.#host.renderRoot.querySelector<HTMLElement>("td[tabindex='0']"))?.focus();
      this.picked = undefined;
    };
    return html`<structlab-weight-editor .session=${this.#host.session} .weight=${this.picked} @close=${close}></structlab-weight-editor>`;
  }

  list(): unknown {
    return html`<structlab-edit-list .session=${this.#host.session} .edits=${this.edits}></structlab-edit-list>`;
  }
}
