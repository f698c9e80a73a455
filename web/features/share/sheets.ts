// The content of each tab of the Share dialog.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { download } from "../../kit/ui/download.ts";
import { control } from "../../kit/ui/elements.ts";
import { whole } from "../../kit/ui/format.ts";
import { shareStrings as strings } from "../../strings/share.ts";
import { storyStrings } from "../../strings/story.ts";
import { type Choices, type Offer, viewsOf } from "./offer.ts";
import { pictureOf, pngFile, svgFile } from "./picture.ts";
import { type Attributes, attributesOf, elementSnippet, iframeSnippet } from "./snippets.ts";

/** What each of the dialog's tabs draws from. */
export interface Sheet {
  offer: Offer;
  choices: Choices;
  /** The element's shadow root, which holds the panels. */
  lab: ShadowRoot;
  choose: (changes: Partial<Choices>) => void;
  say: (message: string) => void;
  saveRun: () => void;
}

const note = (text: string): TemplateResult => html`<p class="muted">${text}</p>`;

function copyable({ say }: Sheet, label: string, text: string, rows: number, more: unknown = nothing): TemplateResult {
  const copy = async (event: Event): Promise<void> => {
    control(event).closest(".copyable")?.querySelector("textarea")?.select();
    try {
      await navigator.clipboard.writeText(text);
      say(strings.copied);
    } catch {
      say(strings.copyByHand);
    }
  };
  return html`<div class="copyable">
    <textarea readonly aria-label=${label} rows=${rows} spellcheck="false" .value=${text}></textarea>
    <div class="row"><button class="primary" @click=${copy}>${strings.copy}</button>${more}</div>
  </div>`;
}

function select(label: string, titles: [string, string][], value: string, set: (value: string) => void): unknown {
  return html`<label class="row">${label}<select @change=${(event: Event) => set(control(event).value)}>
    ${titles.map(([id, title]) => html`<option value=${id} .selected=${id === value}>${title}</option>`)}
  </select></label>`;
}

function fileInstead({ saveRun }: Sheet): TemplateResult {
  return html`<p>${strings.tooLarge}</p><div><button class="primary" @click=${saveRun}>${strings.saveRun}</button></div>`;
}

function embedding({ choices, choose }: Sheet): TemplateResult {
  const setHome = (event: Event): void => choose({ home: control(event).value });
  return html`<div class="row settings">
    ${select(strings.show, Object.entries(strings.extents), choices.extent, (extent) => choose({ extent }))}
    <label class="row home">${strings.home}<input type="text" inputmode="url" .value=${choices.home} @input=${setHome}></label>
  </div>`;
}

/** A live element with the snippet's own attributes. Its events are not the page's. */
function preview({ withheld }: Offer, attributes: Attributes): TemplateResult {
  if (withheld) return note(strings.withheld);
  const make = (): Element => {
    const element = document.createElement("struct-lab");
    for (const [name, value] of attributes) element.setAttribute(name, value);
    for (const type of ["ready", "step"]) element.addEventListener(type, (event) => event.stopPropagation());
    return element;
  };
  return html`<section aria-label=${strings.preview}>
    <h3>${strings.preview}</h3>${guard([JSON.stringify(attributes)], make)}
  </section>`;
}

const placeOf = ({ step, beat }: Offer): string => strings.place(whole(step), beat && storyStrings.names[beat - 1]);

const folder = ({ home }: Choices): string => home.trim().replace(/([^/])$/, "$1/");

function link(sheet: Sheet): TemplateResult {
  const { fragment, address, link } = sheet.offer;
  if (!fragment) return fileInstead(sheet);
  const local = address.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(address.hostname);
  return html`<p>${strings.linkNote(placeOf(sheet.offer))} ${link?.files?.data ? strings.holdsData : ""}</p>
    ${copyable(sheet, strings.link, `${address}#${fragment}`, 4)}${local ? note(strings.local) : nothing}`;
}

function element(sheet: Sheet): TemplateResult {
  const { offer, choices } = sheet;
  if (!offer.link) return fileInstead(sheet);
  const shown = { ...offer.link, ...viewsOf(offer, choices.extent) };
  const attributes = attributesOf(shown, offer.addresses);
  const outside = Object.keys(offer.addresses).length > 0;
  return html`<p>${outside ? strings.besidePage : strings.elementNote}</p>${embedding(sheet)}
    ${copyable(sheet, strings.element, elementSnippet(folder(choices), attributes), 6)}
    ${outside ? nothing : preview(offer, attributes)}`;
}

/** Heights in pixels that suit each extent, until the frame reports its own. */
const frameHeights: Record<string, number> = { alone: 440, explained: 720, whole: 720 };

function iframe(sheet: Sheet): TemplateResult {
  const { offer, choices } = sheet;
  const fragment = offer.framed.get(choices.extent);
  if (!offer.link || !fragment) return fileInstead(sheet);
  const snippet = iframeSnippet(folder(choices), fragment, frameHeights[choices.extent] ?? 0);
  return html`<p>${strings.iframeNote}</p>${embedding(sheet)}${copyable(sheet, strings.iframe, snippet, 4)}
    ${preview(offer, attributesOf({ ...offer.link, ...viewsOf(offer, choices.extent) }))}`;
}

/** Each panel is drawn once while the dialog is open. */
const pictures = new WeakMap<Offer, Map<string, Promise<SVGElement>>>();

function figure({ offer, choices, choose, lab, say }: Sheet): TemplateResult {
  const { panels, step, beat } = offer;
  const [id, title] = panels.find(([each]) => each === choices.panel) ?? panels[0] ?? [];
  const panel = lab.querySelector<HTMLElement>(`.panel.${id}`);
  if (!id || !title || !panel) return note(strings.noPanel);
  const name = `step-${step}${beat ? `-beat-${beat}` : ""}-${id === "main" ? offer.tab : id}`;
  const drawn = pictures.get(offer) ?? new Map<string, Promise<SVGElement>>();
  const picture = drawn.get(id) ?? pictureOf(panel, strings.figureTitle(title, placeOf(offer)));
  pictures.set(offer, drawn.set(id, picture));
  const saveSvg = async (): Promise<void> => download(`${name}.svg`, svgFile(await picture));
  const savePng = (): Promise<void> =>
    picture.then(pngFile).then(
      (bytes) => download(`${name}.png`, bytes),
      () => say(strings.noPng),
    );
  return html`<p>${strings.figureNote}</p>
    <div class="row settings">
      ${select(strings.panel, panels, id, (panel) => choose({ panel }))}
      <button class="primary" @click=${saveSvg}>${strings.download("SVG")}</button>
      <button @click=${savePng}>${strings.download("PNG")}</button>
    </div>
    <div class="picture">${until(picture, strings.preparing)}</div>`;
}

function latex(sheet: Sheet): TemplateResult {
  const { latex, step } = sheet.offer;
  const save = (): void => download(`step-${step}.tex`, new TextEncoder().encode(latex));
  const button = html`<button @click=${save}>${strings.download(".tex")}</button>`;
  return html`<p>${strings.latexNote}</p>${copyable(sheet, strings.latex, latex, 16, button)}`;
}

export const sheets: Record<string, (sheet: Sheet) => TemplateResult> = { link, element, iframe, figure, latex };
