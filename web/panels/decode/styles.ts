// The styles of the Decode tab.

import { type CSSResult, css } from "lit";

const former = css`.role-former { --role: var(--muted); --dash: 5 4; --stroke: dashed; }`;

const frame = css`
  :host { display: flex; flex-direction: column; gap: 0.35em; min-width: 0; min-height: 0; padding-top: 0.5em; }
  header, .tools, .about { display: flex; flex-wrap: wrap; align-items: center; gap: 0.3em 0.6em; }
  /* A presented stop keeps only the tools that are a key to its figure. */
  header, .about:not(:has(.row)), .tools:not(:has(.key)) { display: var(--tools, flex); }
  .note, :host([mode="paths"]) > p, .pair:has(.ranking) > :last-child { display: var(--tools, block); }
  header > input[type] { flex: 1 1 11em; min-width: 0; min-height: 2.1em; }
  structlab-decode-board { flex: 1 1 15em; min-height: 9em; }
  .about, .tools { flex: none; }
  .about { min-height: 24px; }
  .about .subject { flex: 1 1 12em; }
  .place { flex: 1; white-space: nowrap; }
  .about .switch { padding: 0; }
  .about .switch label { padding-block: 0; min-height: 24px; }
  .in-force { display: flex; flex: none; align-items: start; gap: 0.4em; }
  .in-force ul { display: flex; flex-wrap: wrap; gap: 0.3em; max-height: 6.5em; margin: 0; padding: 0; overflow: auto; list-style: none; }
  .in-force li { display: flex; align-items: center; max-width: 100%; padding-left: 0.6em; border-radius: 1em; background: var(--well); }
  .in-force li button { border-radius: 1em; outline-offset: -2px; }
  .beam { display: flex; align-items: center; gap: 0.4em; }
  .beam input { width: 5.5em; height: 24px; margin: 0; }
  .beam span { min-width: 1.4em; }
  .tools form, .tools .gold { min-width: 0; }
  .tools form select { min-width: 0; max-width: 9em; }
  .tools .gold { flex: 1 1 14em; white-space: nowrap; }
  .tools .gold input[type] { flex: 1; min-width: 0; min-height: 2em; }
  .dies { color: var(--danger); }
  .end { text-align: right; }
  .tools { min-height: 2.4em; padding-top: 0.35em; border-top: 1px solid var(--line); }
  .tools:empty { min-height: 0; }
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
    structlab-decode-board { flex-shrink: 4; min-height: clamp(12em, var(--needed), max(16.5em, 49%)); }
    .detail { flex: 0 1 auto; min-height: 7em; }
    .pair.wide-first { grid-template-columns: minmax(28em, 1.55fr) minmax(0, 1fr); }
  }
  .multiplies .pair.wide-first { grid-template-columns: minmax(0, 2.3fr) minmax(0, 1fr); }
  /* Beside a lesson, on a projector, the words go under the sums. */
  @container lab (width >= 900px) {
    @container view (width < 44em) {
      structlab-decode-board { flex-shrink: 1000; min-height: clamp(9em, var(--needed), 12em); }
      .detail { height: auto; min-height: 4em; }
      .detail .pair.pair.pair { display: block; overflow: auto; }
    }
    @container view (width < 34em) { .detail thead th { padding-left: 0.4em; white-space: normal; } }
  }
  @media (forced-colors: active) {
    .chosen { outline: 2px solid; outline-offset: -2px; }
  }
  @container lab (width < 900px) {
    structlab-decode-board { flex: none; height: clamp(19em, var(--needed), 22em); }
  }
  @container lab (width < 680px) {
    .detail { height: auto; }
    .detail .pair.pair.pair { grid-template: auto / minmax(0, 1fr); }
    .pair > .scroll { max-height: 12.2em; }
    .detail table { font-size: max(0.88em, var(--least)); }
    .detail thead th { padding-left: 0.3em; white-space: normal; }
    :is(.decoders, .compared) th[scope="row"] { white-space: normal; }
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
  .terms .pruned > * { color: var(--muted); }
  .pickable, .pickable label { cursor: pointer; }
  .pickable input { margin: 0; vertical-align: -0.12em; }
  .ranking th[scope="row"] { font-size: max(0.9em, var(--least)); }
  .rank { display: inline-block; min-width: 0.9em; color: var(--muted); }
  .rank.name { min-width: 5.5em; color: inherit; font-weight: 600; }
  mark { background: none; color: inherit; font-weight: 700; text-decoration: underline; }
  .product { min-width: 4.6em; background: linear-gradient(to left, color-mix(in oklab, var(--hue, var(--positive)) 55%, var(--surface)) var(--share), transparent 0) content-box; }
`;

export const decodeStyles: CSSResult = css`${former}${frame}${tables}`;

export const boardStyles: CSSResult = css`
  ${former}
  .scroll { scroll-padding-block: 3.2em 0.6em; }
  .picks .node { cursor: pointer; }
  .picks .node:hover rect { stroke: var(--accent); stroke-width: 2; }
  .node:focus:not(:focus-visible) { outline: none; }
  .node.empty rect { fill: var(--surface); stroke: var(--edge); stroke-dasharray: 2 3; }
  .node.filled rect { fill: var(--well); }
  .node.read rect { fill: var(--well); stroke: var(--ink); }
  .node.now rect { fill: color-mix(in oklab, var(--positive) 55%, var(--surface)); stroke: var(--accent); stroke-width: 3; }
  .node.now text { font-weight: 650; }
  .node .second { font-size: max(0.82em, var(--least)); }
  .node.asked rect { stroke-width: 4; }
  .node.now.on rect { stroke: var(--role); }
  .pointer { stroke: var(--edge); stroke-width: 1.2; }
  .candidate { stroke: var(--accent); stroke-width: 1.2; stroke-dasharray: 3 3; }
  .kept { stroke: var(--accent); stroke-width: 3; }
  .summed { stroke: var(--accent); stroke-linecap: round; opacity: 0.6; }
  #pointer path { fill: var(--edge); }
  #kept path { fill: var(--accent); }
  .node.impossible:not(.now) rect { fill: var(--surface); }
  .node.pruned:not(.now) rect { fill: color-mix(in srgb, var(--edge) 32%, var(--surface)); }
  .node.kept-cell:not(.now) rect { fill: var(--surface); }
  .node.kept-cell:not(.now, .on) rect { stroke: var(--ink); }
  .node:is(.impossible, .pruned):not(.now) text { fill: var(--muted); }
  .node.kept-cell text { font-weight: 620; }
  .node.dead rect { fill: color-mix(in srgb, var(--danger) 12%, var(--surface)); stroke: var(--danger); }
  .forbidden { stroke: var(--danger); opacity: 0.45; }
  .cross { stroke: var(--danger); stroke-width: 1.8; stroke-linecap: round; }
  .mark circle { fill: var(--ink); stroke: var(--surface); }
  .mark.lost circle { fill: var(--danger); }
  .mark path { stroke: var(--surface); stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round; }
`;
