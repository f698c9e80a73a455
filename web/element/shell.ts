import { html, nothing, type TemplateResult } from "lit";
import type { Session } from "../session/session.ts";
import { controlStrings as strings } from "../strings/controls.ts";
import { tabList } from "../ui/tab-list.ts";
import "../views/changes.ts";
import "../views/curves.ts";
import "../views/formula.ts";
import "../views/parameters.ts";
import "../views/pickers.ts";
import "../views/status.ts";
import "../views/transport.ts";
import "../views/update.ts";
import "../views/weights.ts";
import type { PartLoader } from "./part.ts";
import { headerActions, partOf, type Tab, tabs } from "./tabs.ts";

/** What the shell needs from the element. */
export interface Shell {
  session: Session;
  parts: PartLoader;
  /** Whether a tab or panel, by its id, is wanted. */
  hasView: (id: string) => boolean;
  retry: () => void;
}

export function header({ session, parts }: Shell): TemplateResult {
  return html`<div class="bar top">
    <span class="brand">${strings.name}</span>
    <structlab-task-picker .session=${session}></structlab-task-picker>
    <structlab-rule-picker .session=${session}></structlab-rule-picker>
    <structlab-parameters .session=${session}></structlab-parameters>
    <div class="row actions">${headerActions.map((action) => parts.draw(action))}</div>
  </div>`;
}

function mainPanel({ session, parts }: Shell, offered: readonly Tab[], tab: Tab): TemplateResult {
  const select = (id: string): void => session.set({ tab: id });
  const alone = offered.length === 1;
  return html`<div class="panel main">
    ${alone ? nothing : tabList({ label: strings.views, tabs: offered, selected: tab.id, panel: "view", select })}
    <div id="view" role=${alone ? nothing : "tabpanel"} aria-labelledby=${alone ? nothing : `view-${tab.id}`}>
      ${parts.draw(partOf(tab, session.state))}
    </div>
  </div>`;
}

export function panels(shell: Shell): TemplateResult {
  const { session, parts, hasView } = shell;
  const offered = tabs.filter((tab) => hasView(tab.id) && partOf(tab, session.state));
  const tab = offered.find(({ id }) => id === session.state.tab) ?? offered[0];
  const room = tab?.room ?? "panel";
  const panel = (id: string, fits: boolean): unknown =>
    fits && hasView(id) ? html`<div class="panel ${id}">${parts.draw({ tag: `structlab-${id}` })}</div>` : nothing;
  return html`<div class="panels">
    <div class="column left">${tab ? mainPanel(shell, offered, tab) : nothing}${panel("formula", room === "panel")}</div>
    <div class="column right">${panel("weights", room !== "full")}${panel("changes", room !== "full")}</div>
  </div>`;
}

export function dock({ session, hasView, retry }: Shell): TemplateResult {
  return html`<div class="dock">
    <structlab-status .session=${session} @retry=${retry}></structlab-status>
    <div class="bar bottom">
      <structlab-transport .session=${session}></structlab-transport>
      ${hasView("curves") ? html`<structlab-curves .session=${session}></structlab-curves>` : nothing}
    </div>
  </div>`;
}
