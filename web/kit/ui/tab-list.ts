// A list of tabs, with the roles and keys that screen readers expect.

import { type CSSResult, css, html, type TemplateResult } from "lit";

export interface TabList {
  label: string;
  tabs: readonly { id: string; title: string }[];
  selected: string;
  /** The id of the tab panel, in the same shadow root. Each tab's id is `${prefix}-${id}`. */
  panel: string;
  /** The panel's id, unless given. */
  prefix?: string;
  select: (id: string) => void;
}

export const tabListStyles: CSSResult = css`
  [role="tablist"] { display: flex; flex-wrap: wrap; gap: 0 1.1em; }
  button[role="tab"] {
    min-width: 24px;
    min-height: 1.9em;
    padding: 0;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--muted);
    font-size: 1.05em;
    font-weight: 500;
  }
  button[role="tab"]:hover { color: var(--ink); }
  button[role="tab"][aria-selected="true"] { border-color: var(--ink); color: var(--ink); font-weight: 650; }
  @media (forced-colors: active) { button[role="tab"][aria-selected="false"] { border-color: Canvas; } }
`;

function onKey(event: KeyboardEvent, index: number, { tabs, select }: TabList): void {
  const targets: Record<string, number> = {
    ArrowLeft: (index + tabs.length - 1) % tabs.length,
    ArrowRight: (index + 1) % tabs.length,
    Home: 0,
    End: tabs.length - 1,
  };
  const target = targets[event.key] ?? -1;
  const tab = tabs[target];
  if (!tab) return;
  event.preventDefault();
  event.stopPropagation();
  (event.currentTarget as Element).parentElement?.querySelectorAll("button")[target]?.focus();
  select(tab.id);
}

export function tabList(list: TabList): TemplateResult {
  return html`<div role="tablist" aria-label=${list.label}>
    ${list.tabs.map(
      ({ id, title }, index) => html`<button role="tab" id="${list.prefix ?? list.panel}-${id}"
        aria-selected=${id === list.selected} aria-controls=${list.panel}
        tabindex=${id === list.selected ? 0 : -1} @click=${() => list.select(id)}
        @keydown=${(event: KeyboardEvent) => onKey(event, index, list)}>${title}</button>`,
    )}
  </div>`;
}
