import { html, nothing, type TemplateResult } from "lit";
import "../../features/lessons/button.ts";
import type { Session } from "../../session/session.ts";
import "../../features/share/button.ts";
import { tabList } from "../../kit/ui/tab-list.ts";
import { controlStrings as strings } from "../../strings/controls.ts";
import { elementStrings } from "../../strings/element.ts";
import { statusStrings } from "../../strings/status.ts";
import "../../panels/step/changes.ts";
import "../../panels/curves/curves.ts";
import "../../panels/step/formula.ts";
import "../controls/parameters.ts";
import "../controls/pickers.ts";
import "../controls/status.ts";
import "../controls/transport.ts";
import "../../panels/step/update.ts";
import "../../panels/weights/weights.ts";
import type { PartLoader } from "../../session/part.ts";
import { type Look, pickerIds } from "./attributes.ts";
import { buttons } from "./buttons.ts";
import { headerActions, lessonPart, partOf, roomButtons, roomPart, type Tab, tabs } from "./tabs.ts";

/** What the shell needs from the element. */
export interface Shell extends Look {
  session: Session;
  parts: PartLoader;
  retry: () => void;
}

const pickers: Record<string, string> = {
  task: "structlab-task-picker",
  rule: "structlab-rule-picker",
  parameters: "structlab-parameters",
};

export function header({ parts, controls }: Shell, onPage: boolean): TemplateResult | typeof nothing {
  const actions = headerActions.filter(({ id }) => controls.includes(id));
  const shown = pickerIds.filter((id) => controls.includes(id));
  if (shown.length + actions.length === 0) return nothing;
  const docs = onPage && location.protocol !== "file:";
  return html`<div class="bar top">
    ${shown.length === pickerIds.length ? html`<span class="brand">${strings.name}</span>` : nothing}
    ${shown.map((id) => parts.draw({ tag: pickers[id] ?? "" }))}
    <div class="row actions">
      ${docs ? html`<a class="docs" href="docs/index.html">${elementStrings.docs}</a>` : nothing}
      ${actions.map((action) => parts.draw(action))}
      ${onPage ? parts.draw(roomButtons) : nothing}
    </div>
  </div>`;
}

function mainPanel({ session, parts }: Shell, offered: readonly Tab[], tab: Tab): TemplateResult {
  const select = (id: string): void => session.show({ tab: id });
  const alone = offered.length === 1;
  return html`<div class="panel main ${tab.room}-room">
    ${alone ? nothing : tabList({ label: strings.views, tabs: offered, selected: tab.id, panel: "view", select })}
    <div id="view" data-tab=${tab.id} role=${alone ? nothing : "tabpanel"} aria-labelledby=${alone ? nothing : `view-${tab.id}`}>
      ${parts.draw(partOf(tab, session.state))}
    </div>
  </div>`;
}

export function panels(shell: Shell): TemplateResult {
  const { session, parts, views } = shell;
  const offered = tabs.filter((tab) => views.includes(tab.id) && partOf(tab, session.state));
  const tab = offered.find(({ id }) => id === session.view.tab) ?? offered[0];
  const room = tab?.room ?? "panel";
  const panel = (id: string, fits: boolean): unknown =>
    (fits && views.includes(id)) || id === session.view.presenter?.enlarged
      ? html`<div class="panel ${id}">${parts.draw({ tag: `structlab-${id}` })}</div>`
      : nothing;
  return html`<div class="panels">
    ${session.view.lesson ? parts.draw(lessonPart) : nothing}
    <div class="column left">${tab ? mainPanel(shell, offered, tab) : nothing}${panel("formula", room === "panel")}</div>
    <div class="column right">${panel("weights", room !== "full")}${panel("changes", room !== "full")}</div>
    ${session.view.presenter ? parts.draw(roomPart) : nothing}
  </div>`;
}

/** The first run has no frame yet, and so no Cancel beside its progress. */
function wayOut(session: Session): TemplateResult | typeof nothing {
  const { progress, frame } = session.state;
  if (frame || !progress?.phase) return nothing;
  return html`<div class="bar bottom">
    ${elementStrings.slow}<button @click=${() => session.cancel()}>${statusStrings.cancel}</button>
  </div>`;
}

export function dock(shell: Shell): TemplateResult {
  const { session, views, controls, retry } = shell;
  const transport = controls.includes("transport")
    ? html`<structlab-transport .session=${session}></structlab-transport>`
    : buttons(session, shell);
  const curves = views.includes("curves") ? html`<structlab-curves .session=${session}></structlab-curves>` : nothing;
  return html`<div class="dock">
    <structlab-status .session=${session} @retry=${retry}></structlab-status>
    ${wayOut(session)}
    ${transport === nothing && curves === nothing ? nothing : html`<div class="bar bottom">${transport}${curves}</div>`}
  </div>`;
}
