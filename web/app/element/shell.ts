// Draws the three bands of the element: the header, the panels, and the dock with the buttons that move the run.
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import "../../features/lessons/button.ts";
import "../../features/share/button.ts";
import { icon } from "../../kit/ui/icons.ts";
import "../../panels/answers/answers.ts";
import "../../panels/curves/curves.ts";
import "../../panels/step/formula.ts";
import "../../panels/step/moves.ts";
import "../../panels/step/story.ts";
import "../../panels/step/update.ts";
import type { PartLoader } from "../../session/part.ts";
import type { Session } from "../../session/session.ts";
import type { Side } from "../../session/view-state.ts";
import { controlStrings as strings } from "../../strings/controls.ts";
import { elementStrings } from "../../strings/element.ts";
import { statusStrings } from "../../strings/status.ts";
import { moveStrings, storyStrings } from "../../strings/story.ts";
import "../controls/parameters.ts";
import "../controls/pickers.ts";
import "../controls/status.ts";
import "../controls/transport.ts";
import type { Arrangement, Width } from "./arrangement.ts";
import { type Look, pickerIds } from "./attributes.ts";
import { buttons } from "./buttons.ts";
import { navigation } from "./navigation.ts";
import { headerActions, lessonPart, panelPart, partOf, roomButtons, roomPart } from "./tabs.ts";

/** What the shell needs from the element. */
export interface Shell extends Look, Arrangement {
  session: Session;
  parts: PartLoader;
  width: Width;
  retry: () => void;
}

const pickers: Record<string, string> = {
  task: "structlab-task-picker",
  rule: "structlab-rule-picker",
  parameters: "structlab-parameters",
};

export function header({ session, parts, controls }: Shell, onPage: boolean): TemplateResult | typeof nothing {
  const actions = headerActions.filter(({ id }) => controls.includes(id));
  const { tables, kind } = session.state.info ?? {};
  const allowed = pickerIds.filter((id) => controls.includes(id));
  const shown = allowed.filter((id) => !tables || id === "task");
  if (shown.length + actions.length === 0) return nothing;
  const brand = html`<p class="brand"><b>${strings.name}</b> <span class="muted">${tables ? strings.tablesTagline : strings.tagline(kind?.nouns.learner)}</span></p>`;
  return html`<div class="bar top">
    ${allowed.length === pickerIds.length ? brand : nothing}
    ${shown.map((id) => parts.draw({ tag: pickers[id] ?? "" }))}
    <div class="row actions">${actions.map((action) => parts.draw(action))}${onPage ? parts.draw(roomButtons) : nothing}</div>
  </div>`;
}

/** Next stands beside the sentence, or in the dock where the panels scroll under it. In a lesson it does as the clicker does. */
function nextButton({ session, story, controls }: Shell): TemplateResult | typeof nothing {
  if (!story || !(controls.includes("next") || controls.includes("transport"))) return nothing;
  return html`<button class="next ${session.view.lesson ? "" : "primary"}" ?disabled=${!session.state.frame?.trainable} @click=${() => (session.guide?.leads ? session.guide : session.beats).next()}>
    ${storyStrings.next}${icon("right")}</button>`;
}

function sideButtons({ session, sides, side, parts }: Shell): TemplateResult[] {
  const toggle = (id: Side, event: Event): void => {
    const opens = !side.includes(id);
    const root = (event.currentTarget as Element).getRootNode() as ShadowRoot;
    session.show({ side: opens ? id : "none" });
    // Where the panels are stacked, it opens out of sight.
    if (opens) requestAnimationFrame(() => root.querySelector(`.panel.${id}`)?.scrollIntoView({ block: "nearest" }));
  };
  return sides.map(
    (
      id,
    ) => html`<button class="quiet opener" aria-expanded=${side.includes(id)} @pointerenter=${() => parts.draw(panelPart(id, session.state))}
      @click=${(event: Event) => toggle(id, event)}>${moveStrings.sides[id]}${icon(side.includes(id) ? "close" : "right")}</button>`,
  );
}

/** What a preset of tables is there to show. */
function about({ state: { catalogue, info } }: Session): TemplateResult | typeof nothing {
  const preset = catalogue?.presets.find(({ id }) => id === info?.options.task);
  return preset ? html`<p class="about muted">${preset.teaches}</p>` : nothing;
}

export function panels(shell: Shell): TemplateResult {
  const { session, parts, tab, story, beside, under, side, width, cued } = shell;
  const { groups, members, labelledBy } = navigation(session, shell);
  const panel = (id: string): TemplateResult =>
    html`<div class="panel ${id}">${parts.draw(panelPart(id, session.state), id === "moves" ? sideButtons(shell) : nothing)}</div>`;
  const beats = html`<structlab-beats .session=${session} ?fixed=${shell.controls.length === 0}></structlab-beats>`;
  const sentence = html`<div class="told">
    <structlab-story .session=${session}></structlab-story>${width === "narrow" ? nothing : nextButton(shell)}
  </div>`;
  const head = html`<div class="panel head">
    <div class="ways">${story ? beats : members}${about(session)}${groups}</div>${story ? sentence : nothing}
  </div>`;
  const labels = session.state.info?.labels.length ?? 0;
  const figure = cued?.figure ?? true;
  const view = html`<div id="view" data-tab=${tab?.id ?? nothing} role=${labelledBy ? "tabpanel" : nothing} aria-labelledby=${labelledBy ?? nothing} ?hidden=${!figure}>
    ${tab && figure ? parts.draw(partOf(tab, session.state)) : nothing}
  </div>`;
  const main = figure ? html`<div class="panel main ${shell.room}-room">${view}</div>` : view;
  const looks = {
    telling: story,
    "of-tables": !!session.state.info?.tables,
    cued: !!cued,
    stays: !!cued?.stays,
    untold: cued?.sentence === false,
  };
  return html`<div class="panels">
    ${session.view.lesson ? parts.draw(lessonPart) : nothing}
    <div class="stage ${classMap(looks)}" data-rule-size=${session.rule?.parameters.length ? "long" : "short"}>
      ${story || labelledBy ? head : nothing}
      <div class="body">
        <div class="column left">
          <div class="figures">${tab ? main : nothing}${beside.map(panel)}</div>
          <div class="under">${under.map(panel)}</div>
        </div>
        <div class="column right ${labels > 2 ? "broad" : ""}" .style=${`--labels: ${labels}`}>${side.map(panel)}</div>
      </div>
    </div>
    ${session.view.presenter ? parts.draw(roomPart) : nothing}
  </div>`;
}

/** The first run has no frame yet, and so no Cancel beside its progress. */
function wayOut(session: Session): TemplateResult | typeof nothing {
  const { progress, frame } = session.state;
  if (frame || !progress?.phase || progress.phase === "download") return nothing;
  return html`<div class="bar bottom">
    ${elementStrings.slow}<button @click=${() => session.cancel()}>${statusStrings.cancel}</button>
  </div>`;
}

export function dock(shell: Shell): TemplateResult {
  const { session, views, controls, width, retry } = shell;
  const next = nextButton(shell);
  const trained = !session.state.info?.tables;
  const roomy = trained && controls.includes("transport") && width !== "narrow";
  const transport = controls.includes("transport")
    ? html`<structlab-transport .session=${session} .leads=${next === nothing} .roomy=${roomy}></structlab-transport>`
    : buttons(session, shell, next === nothing);
  const curves = views.includes("curves") ? html`<structlab-curves .session=${session}></structlab-curves>` : nothing;
  const bar = trained ? [transport, width === "narrow" ? next : nothing, curves] : [];
  return html`<div class="dock">
    <structlab-status .session=${session} .offersUndo=${!roomy} @retry=${retry}></structlab-status>
    ${wayOut(session)}
    ${bar.every((part) => part === nothing) ? nothing : html`<div class="bar bottom">${bar}</div>`}
  </div>`;
}
