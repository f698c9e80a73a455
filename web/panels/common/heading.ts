// The line above a built-in task's picture that says what it teaches, and the panel that generates its data afresh.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { datasets, lab } from "../../engine/protocol.ts";
import { type Field, field, fieldStyles } from "../../kit/ui/field.ts";
import { asSentence } from "../../kit/ui/format.ts";
import { icon } from "../../kit/ui/icons.ts";
import { overlayStyles, popover } from "../../kit/ui/overlay.ts";
import { switchOf, switchStyles } from "../../kit/ui/switch.ts";
import { changeOptions } from "../../session/actions.ts";
import type { Session } from "../../session/session.ts";
import type { Options } from "../../session/state.ts";
import { announce } from "../../session/undo.ts";
import type { View } from "../../session/view.ts";
import { parameterStrings } from "../../strings/controls.ts";
import { taskStrings as strings } from "../../strings/tasks.ts";
import { Refusal, refusalStyles } from "./refusal.ts";

export const headingStyles: CSSResultGroup = [
  overlayStyles,
  fieldStyles,
  refusalStyles,
  switchStyles,
  css`
    .heading { display: var(--aside, flex); justify-content: space-between; min-height: 24px; }
    /* A lecturer needs the presets. */
    .heading:has(> .switch) { display: flex; }
    .heading > p { line-height: 1.2; letter-spacing: -0.01em; }
    .heading > button { flex: none; margin-right: -0.35em; font-size: max(0.9em, var(--least)); }
    .heading [popover] { width: 33em; }
    .heading section { display: grid; gap: 0.6em; }
    .heading footer { justify-content: space-between; }
  `,
];

export function taskOf({ state: { catalogue, info } }: Session): datasets.Task | undefined {
  return catalogue?.tasks.find(({ id }) => id === info?.options.task);
}

/** Generates the examples again. They take the place of any that the user has edited, and a notice says so. */
async function generate(
  session: Session,
  changes: Options,
  change = (all: Options): Promise<boolean> => changeOptions(session, all),
): Promise<boolean> {
  const edited = !!session.state.info?.options.points;
  const taken = await change({ ...changes, points: undefined });
  if (taken && edited) void announce(session, strings.replaced);
  return taken;
}

/** A task's layouts. None is chosen while the points are the user's own, so that any can be chosen again. */
function presets(session: Session, ids: string[]): TemplateResult {
  const { preset, points } = session.state.info?.options ?? {};
  const choices = ids.map((id) => ({ id, title: asSentence(id) }));
  const choose = (id: string): void => void generate(session, { preset: id });
  return switchOf({ label: strings.presets, choices, chosen: points ? undefined : preset, choose });
}

function dataPanel(session: Session, task: datasets.Task, refusal: Refusal): TemplateResult {
  const fields: (Field & { name: keyof lab.Options })[] = [
    { name: "size", kind: "integer", log: true, ...task.sizeRange, ...strings.size },
    {
      name: "noise",
      kind: "number",
      ...task.noiseRange,
      title: strings.noise,
      help: strings.noiseHelp(task.noiseMeans ?? ""),
    },
    { name: "dataSeed", kind: "integer", ...strings.dataSeed },
  ];
  const defaults = { size: undefined, noise: undefined, dataSeed: undefined, preset: undefined };
  const reset = (): void => void generate(session, defaults);
  return html`<section>
    <h2>${task.title}</h2>
    ${fields.map((one) => [
      field(one, session.state.info?.options[one.name], (value) =>
        generate(session, { [one.name]: value }, (changes) => refusal.change(one.name, changes)),
      ),
      refusal.under(one.name),
    ])}
    <footer class="row">
      <span class="muted small">${parameterStrings.restarts}</span><button @click=${reset}>${strings.defaults}</button>
    </footer>
    <p class="muted small">${task.credit}</p>
  </section>`;
}

/** The line on what the task teaches, or its presets, with the controls of a generated task or the source of a fixed one. */
export class Heading {
  readonly #host: View;
  readonly #refusal: Refusal;

  constructor(host: View) {
    this.#host = host;
    this.#refusal = new Refusal(host);
  }

  draw(): TemplateResult | typeof nothing {
    const { session } = this.#host;
    const task = taskOf(session);
    // What a task teaches is often the answer to a lesson's question.
    if (!task || session.view.lesson) return nothing;
    const adjustable = task.generated && session.state.frame?.trainable;
    const panel = adjustable ? dataPanel(session, task, this.#refusal) : html`<p class="credit">${task.credit}</p>`;
    return html`<div class="heading row">
      ${adjustable && task.presets ? presets(session, task.presets) : html`<p class="teaches muted small">${task.teaches}</p>`}
      <button class="quiet" popovertarget="data" title=${strings.panel}>${adjustable ? [icon("sliders"), strings.adjust] : strings.source}</button>
      ${popover("data", strings.panel, panel)}
    </div>`;
  }
}
