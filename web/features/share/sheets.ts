// The content of each tab of the Share dialog.

import { html, nothing, type TemplateResult } from "lit";
import { download } from "../../kit/ui/download.ts";
import { whole } from "../../kit/ui/format.ts";
import { shareStrings as strings } from "../../strings/share.ts";
import { storyStrings } from "../../strings/story.ts";
import { element, iframe } from "./embedding.ts";
import type { Offer } from "./offer.ts";
import { pictureOf, pngFile, svgFile } from "./picture.ts";
import { copyable, fileInstead, isLocal, note, type Sheet, saveButton, select } from "./sheet.ts";

const placeOf = ({ step, beat, tables }: Offer): string =>
  tables ? strings.ofTables.place : strings.place(whole(step), beat && storyStrings.names[beat - 1]);

function link(sheet: Sheet): TemplateResult {
  const { fragment, address, link, tables } = sheet.offer;
  if (!fragment) return fileInstead(sheet);
  const local = isLocal(address.href);
  return html`<p>${tables ? strings.ofTables.linkNote : strings.linkNote(placeOf(sheet.offer))} ${link?.files?.data ? strings.holdsData : ""}</p>
    ${copyable(sheet, strings.link, `${address}#${fragment}`, 4, local ? saveButton(sheet) : nothing)}${local ? note(strings.local) : nothing}`;
}

function figure({ offer, choices, choose, lab, say, awaited }: Sheet): TemplateResult {
  const { panels, step, beat } = offer;
  const [id, title] = panels.find(([each]) => each === choices.panel) ?? panels[0] ?? [];
  const panel = lab.querySelector<HTMLElement>(`.panel.${id}`);
  if (!id || !title || !panel) return note(strings.noPanel);
  const place = offer.tables ? "tables" : `step-${step}${beat ? `-beat-${beat}` : ""}`;
  const name = `${place}-${id === "main" ? offer.tab : id}`;
  const picture = awaited(`figure ${id}`, () => pictureOf(panel, strings.figureTitle(title, placeOf(offer))))?.value;
  const saveSvg = (): void => picture && download(`${name}.svg`, svgFile(picture));
  const savePng = (): unknown =>
    picture &&
    pngFile(picture).then(
      (bytes) => download(`${name}.png`, bytes),
      () => say(strings.noPng),
    );
  return html`<p>${strings.figureNote}</p>
    <div class="row settings">
      ${select(strings.panel, panels, id, (panel) => choose({ panel }))}
      <button class="primary" aria-disabled=${!picture} @click=${saveSvg}>${strings.download("SVG")}</button>
      <button aria-disabled=${!picture} @click=${savePng}>${strings.download("PNG")}</button>
    </div>
    <div class="picture">${picture ?? strings.preparing}</div>`;
}

function latex(sheet: Sheet): TemplateResult {
  const { latex, step } = sheet.offer;
  const save = (): void => download(`step-${step}.tex`, new TextEncoder().encode(latex));
  const button = html`<button @click=${save}>${strings.download(".tex")}</button>`;
  return html`<p>${strings.latexNote}</p>${copyable(sheet, strings.latex, latex, 16, button)}`;
}

export const sheets: Record<string, (sheet: Sheet) => TemplateResult> = { link, element, iframe, figure, latex };
