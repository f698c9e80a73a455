// The Help dialog: what the page is, how to read its figures, where to go next, and the keys.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { rpc } from "../../engine/protocol.ts";
import { math, mathStyles } from "../../kit/ui/math.ts";
import { dialog } from "../../kit/ui/overlay.ts";
import { helpStrings as strings } from "../../strings/help.ts";
import { storyStrings } from "../../strings/story.ts";
import { trellisStrings } from "../../strings/trellis.ts";
import { type Sketch, sketch, sketchStyles } from "./help-sketches.ts";
import { keyList, keyListStyles } from "./key-list.ts";

export const helpStyles: CSSResultGroup = [
  mathStyles,
  sketchStyles,
  keyListStyles,
  css`
    dialog { width: 63em; max-height: calc(100dvh - 16px); padding: 0 1.3em 1em; scroll-padding-top: 3em; overscroll-behavior: contain; }
    dialog > header { position: sticky; top: 0; z-index: 1; margin: 0; padding: 0.9em 0 0.4em; background: var(--surface); }
    .about { font-size: 1.14em; }
    h3 { margin: 1em 0 0.45em; color: var(--muted); }
    ol, ul { margin: 0; padding: 0; list-style: none; }
    .beats { display: grid; grid-template-columns: repeat(auto-fit, minmax(10em, 1fr)); gap: 0.6em 1em; }
    .beats b { display: block; width: fit-content; margin-bottom: 0.2em; padding: 0.2em 0.8em; border-radius: 1em; background: var(--well); }
    .figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22em, 100%), 1fr)); gap: 0.7em 1.5em; }
    .figures li { gap: 0.9em; }
    .figures b { display: block; }
    .signs { display: flex; flex-wrap: wrap; gap: 0.1em 1.1em; margin-bottom: 0.3em; }
    .signs li { gap: 0.35em; min-height: 1.7em; color: var(--role, inherit); }
    .chip { width: 1.3em; height: 1em; border-radius: 0.5em; background: var(--heat); forced-color-adjust: none; }
    .onward { display: grid; gap: 0.4em; margin: 0.9em 0; }
    mark { padding: 0 0.2em; border-radius: 4px; background: var(--lit); color: inherit; }
    b, mark { font-weight: 620; }
  `,
];

function signs(): TemplateResult {
  const { roles } = trellisStrings;
  const path = (role: string, name: string | undefined, tex?: string): TemplateResult =>
    html`<li class="row role-${role}"><span class="swatch"></span>${name}${tex ? math(tex) : nothing}</li>`;
  return html`<ul class="signs">
      ${path("gold", roles.gold, "y")}${path("predicted", roles.predicted, "\\hat{y}^{0}")}
      ${path("adjusted", strings.rival)}${path("again", roles.again)}
      <li class="row"><span class="chip heat level-6"></span>${strings.above}<span class="chip heat level-6 below"></span>${strings.below}</li>
    </ul>
    <ul class="signs">${Object.entries(strings.symbols).map(([tex, meaning]) => html`<li class="row">${math(tex)}${meaning}</li>`)}</ul>`;
}

function ofTables(docs: unknown, keysUnfolded: boolean): TemplateResult {
  const { about, title, ways, next } = strings.tables;
  return html`<p class="about">${about}</p>
    <h3>${title}</h3>
    <ul class="beats">${Object.entries(ways).map(([name, text]) => html`<li><b>${name}</b> ${text}</li>`)}</ul>
    <p class="onward"><span><b>${strings.nextTitle}</b> ${next} ${docs || nothing}</span></p>
    ${keyList(keysUnfolded, true)}`;
}

export function helpDialog(keysUnfolded: boolean, info: rpc.RunInfo | undefined): TemplateResult {
  const mains = Object.keys(strings.mains) as (keyof typeof strings.mains)[];
  const main = mains.find((view) => info?.kind.views.includes(view)) ?? "trellis";
  const figures = Object.entries({ [main]: strings.mains[main], ...strings.figures });
  // The offline page is one file, with no docs beside it.
  const docs = location.protocol !== "file:" && html`${strings.inDocs} <a href="docs/index.html">${strings.docs}</a>.`;
  if (info?.tables) return dialog("help", strings.title, ofTables(docs, keysUnfolded));
  return dialog(
    "help",
    strings.title,
    html`<p class="about">${strings.about(strings.mains[main].does, info?.kind.nouns.learner)}</p>
      <h3>${strings.beatsTitle}</h3>
      <ol class="beats">${strings.beats.map((text, i) => html`<li><b>${i + 1} ${storyStrings.names[i]}</b> ${text}</li>`)}</ol>
      <h3>${strings.figuresTitle}</h3>
      <ul class="figures">
        ${figures.map(([id, { name, text }]) => html`<li class="row">${sketch(id as Sketch)}<p><b>${name}</b> ${text}</p></li>`)}
      </ul>
      <h3>${strings.signsTitle}</h3>
      ${signs()}
      <div class="onward">
        <p><mark>${strings.pointTitle}</mark> ${strings.point}</p>
        <p><b>${strings.nextTitle}</b> ${strings.next} ${docs || nothing}</p>
      </div>
      ${keyList(keysUnfolded, false)}`,
  );
}
