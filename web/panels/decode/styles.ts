// The styles of the Decode tab.

import { type CSSResult, css } from "lit";

const frame = css`
  :host { display: flex; flex-direction: column; gap: 0.35em; min-width: 0; min-height: 0; padding-top: 0.5em; }
  header, .tools, .about { display: flex; flex-wrap: wrap; align-items: center; gap: 0.3em 0.6em; }
  header > input[type] { flex: 1 1 11em; min-width: 0; min-height: 2.1em; }
  structlab-decode-board { flex: 1 1 15em; min-height: 9em; }
  .about { min-height: 24px; }
  .about .subject, .place { flex: 1; }
  .end { text-align: right; }
  .tools { min-height: 2.4em; padding-top: 0.35em; border-top: 1px solid var(--line); }
  .tools :is(button, select) { min-height: 2em; padding: 0 0.55em; }
  .tools .lead { border-color: var(--accent); color: var(--accent); font-weight: 600; }
  .tools label:has(:disabled) { color: var(--muted); }
  .key { color: var(--role); font-weight: 600; }
  [role="alert"] { color: var(--danger); }
  .detail { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); flex: none; height: 12.2em; }
  .detail p { margin: 0.25em 0 0.4em; }
  .pair { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1.2fr) minmax(0, 1fr); gap: 0.5em 1.2em; }
  .pair.wide-first { grid-template-columns: minmax(0, 1.55fr) minmax(0, 1fr); }
  @container lab (width >= 900px) {
    structlab-decode-board { flex-shrink: 4; min-height: 12em; }
    .detail { flex: 0 1 auto; min-height: 7em; }
    .pair.wide-first { grid-template-columns: minmax(28em, 1.55fr) minmax(0, 1fr); }
  }
  @media (forced-colors: active) {
    .chosen { outline: 2px solid; outline-offset: -2px; }
  }
  @container lab (width < 900px) {
    structlab-decode-board { flex: none; height: 19em; }
  }
  @container lab (width < 680px) {
    .detail { height: auto; }
    .pair.pair { grid-template: auto / minmax(0, 1fr); }
    .pair > .scroll { max-height: 12.2em; }
    .detail table { font-size: max(0.88em, var(--least)); }
    .detail thead th { padding-left: 0.3em; white-space: normal; }
    .decoders th[scope="row"] { white-space: normal; }
    .decoders .name { display: block; }
  }
`;

const tables = css`
  table { width: 100%; }
  th, td { height: max(24px, 1.7em); padding: 0 0.3em; border-bottom: 1px solid var(--line); font-weight: 400; line-height: 1.15; }
  td, th + th { padding-left: 0.7em; text-align: right; white-space: nowrap; }
  tr > th:first-child { width: 100%; min-width: 4em; max-width: 0; font-variant-numeric: normal; text-align: left; }
  thead th, tfoot > tr > * { position: sticky; z-index: 1; background: var(--surface); }
  thead th { top: 0; color: var(--muted); font-size: max(0.9em, var(--least)); }
  tfoot > tr > * { bottom: 0; border-top: 1px solid var(--edge); border-bottom: 0; font-weight: 650; }
  .scroll { scroll-padding-block: 2em; }
  .chosen > * { background: color-mix(in oklab, var(--positive) 30%, var(--surface)); }
  .terms .chosen > * { font-weight: 650; }
  .pickable, .pickable label { cursor: pointer; }
  .pickable input { margin: 0; vertical-align: -0.12em; }
  .ranking th[scope="row"] { font-size: max(0.9em, var(--least)); }
  .rank { display: inline-block; min-width: 0.9em; color: var(--muted); }
  .rank.name { min-width: 5.5em; color: inherit; font-weight: 600; }
  mark { background: none; color: var(--rival); font-weight: 650; text-decoration: underline; }
  .product { min-width: 4.6em; background: linear-gradient(to left, color-mix(in oklab, var(--hue, var(--positive)) 55%, var(--surface)) var(--share), transparent 0) content-box; }
`;

export const decodeStyles: CSSResult = css`${frame}${tables}`;
