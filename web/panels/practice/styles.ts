// The styles of the Practice tab.

import { type CSSResult, css } from "lit";

/** What the quiz and the homework share. */
export const practiceStyles: CSSResult = css`
  :host { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 0.6em; }
  h2 { font-size: 1.15em; }
  .wrap { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em 0.7em; }
  .tables { display: flex; flex-wrap: wrap; align-items: start; gap: 0.6em 1.8em; }
  .tables > * { max-width: 100%; }
  caption { padding-bottom: 0.2em; color: var(--muted); text-align: left; white-space: nowrap; }
  th, td { padding: 0.15em 0.55em; border-bottom: 1px solid var(--line); text-align: center; }
  th { font-weight: 600; }
  th bdi, td bdi { white-space: nowrap; }
  th[scope="row"], th:first-child { text-align: left; }
  th.muted, th .muted { font-weight: 400; }
  .result {
    padding: 0.4em 0.8em;
    border-left: 5px solid var(--tone);
    background: color-mix(in srgb, var(--tone) 9%, var(--surface));
    overflow-wrap: anywhere;
    /* On a phone the controls stay over the foot of the screen. */
    scroll-margin-bottom: 12em;
  }
  sub, sup { font-size: max(0.75em, var(--least)); line-height: 0; }
  .good { --tone: var(--gold); }
  .bad { --tone: var(--danger); }
  [role="alert"] { color: var(--danger); overflow-wrap: anywhere; }
  @container lab (width < 560px) {
    th, td { padding-inline: 0.25em; }
  }
`;
