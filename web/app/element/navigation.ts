// The tabs. They stand in five groups, and a group of several has a second row of tabs for its members.
import { html, nothing, type TemplateResult } from "lit";
import { tabList } from "../../kit/ui/tab-list.ts";
import type { Session } from "../../session/session.ts";
import { controlStrings as strings } from "../../strings/controls.ts";
import type { Arrangement } from "./arrangement.ts";
import { type Tab, tabs } from "./tabs.ts";

export interface Navigation {
  groups: TemplateResult | typeof nothing;
  members: TemplateResult | typeof nothing;
  /** The id of the tab that names the open view, if there are tabs at all. */
  labelledBy: string | undefined;
}

export function navigation(session: Session, { offered, tab }: Arrangement): Navigation {
  const membersOf = (group: Tab["group"] | undefined): Tab[] => offered.filter((each) => each.group === group);
  const leaders = offered.filter((each) => membersOf(each.group)[0] === each);
  const members = membersOf(tab?.group);
  const select = (id: string): void => session.show({ tab: id });
  // A group that an author has cut down to a later member goes by that member's name.
  const title = (leader: Tab): string =>
    tabs.find(({ group }) => group === leader.group) === leader ? strings.groups[leader.group] : leader.title;
  const [selected = "", leader = ""] = [tab?.id, members[0]?.id];
  const groups = leaders.map((each) => ({ id: each.id, title: title(each) }));
  return {
    groups:
      leaders.length > 1
        ? tabList({ label: strings.views, tabs: groups, selected: leader, panel: "view", select })
        : nothing,
    members:
      members.length > 1 && tab
        ? html`<div class="members">${tabList({ label: strings.groups[tab.group], tabs: members, selected, panel: "view", prefix: "member", select })}</div>`
        : nothing,
    labelledBy: members.length > 1 ? `member-${selected}` : leaders.length > 1 ? `view-${leader}` : undefined,
  };
}
