// The Share dialog's two tabs for another site: the element, and the iframe.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { messageOf } from "../../engine/errors.ts";
import { download } from "../../kit/ui/download.ts";
import { control } from "../../kit/ui/elements.ts";
import { asSentence } from "../../kit/ui/format.ts";
import { recordingMarkup } from "../../session/record.ts";
import type { Session } from "../../session/session.ts";
import { bytesOf } from "../../session/shelf.ts";
import type { Files } from "../../session/state.ts";
import { shareStrings as strings } from "../../strings/share.ts";
import { type Choices, type Offer, viewsOf } from "./offer.ts";
import { copyable, fileInstead, isLocal, note, type Sheet, saveButton, select, waiting } from "./sheet.ts";
import { type Attributes, attributesOf, elementSnippet, iframeSnippet } from "./snippets.ts";
import { writeLink } from "./write-link.ts";

/** A recording replays the run. After this many milliseconds the snippet goes without one. */
const longestRecording = 15_000;

/** In pixels, for a frame whose preview has not been measured. */
const usualHeight = 720;

const folder = ({ home }: Choices): string => home.trim().replace(/([^/])$/, "$1/");

function settings(sheet: Sheet, kind: "element" | "iframe", theme: string): TemplateResult {
  const { offer, choices, choose } = sheet;
  const themes = Object.entries({ ...strings.themes, auto: strings.autoTheme[kind] });
  const setHome = (event: Event): void => choose({ home: control(event).value });
  return html`${offer.offline ? html`<p>${strings.offline}</p><div>${saveButton(sheet)}</div>` : nothing}
    <div class="row settings">
      ${select(strings.show, Object.entries({ ...strings.extents, ...(offer.tables && strings.ofTables.extents) }), choices.extent, (extent) => choose({ extent }))}
      ${select(strings.theme, themes, theme, (theme) => choose({ theme }))}
      <label class="row home">${strings.home}<input type="text" inputmode="url" .value=${choices.home} @input=${setHome}></label>
    </div>
    ${isLocal(folder(choices)) ? note(strings.localHome) : nothing}`;
}

/** A live element with the snippet's own attributes. Its events are not the page's. */
function preview({ withheld }: Offer, attributes: Attributes, measured?: (height: number) => void): TemplateResult {
  if (withheld) return note(strings.withheld);
  const make = (): Element => {
    const element = document.createElement("struct-lab");
    for (const [name, value] of attributes) element.setAttribute(name, value);
    for (const type of ["ready", "step"]) element.addEventListener(type, (event) => event.stopPropagation());
    const size = new ResizeObserver(() => element.offsetHeight > 0 && measured?.(element.offsetHeight));
    element.addEventListener("ready", () => size.observe(element), { once: true });
    return element;
  };
  return html`<section class="preview" aria-label=${strings.preview}>
    <h3>${strings.preview}</h3>${guard([JSON.stringify(attributes)], make)}
  </section>`;
}

/** The recording, or else the reason why there is none. */
async function record(
  session: Session,
  attributes: Attributes,
  files: Files,
): Promise<{ markup: string; why?: string }> {
  let signal: AbortSignal | undefined;
  try {
    // The wait for the engine says nothing about the run, so it does not count.
    await (await session.engine()).start();
    signal = AbortSignal.timeout(longestRecording);
    return { markup: await recordingMarkup(session, attributes, { files, signal }) };
  } catch (error) {
    return { markup: "", why: signal?.aborted ? strings.tooLong : asSentence(messageOf(error)) };
  }
}

export function element(sheet: Sheet): TemplateResult {
  const { offer, choices, session, awaited } = sheet;
  const { link, outside } = offer;
  if (!link) return fileInstead(sheet);
  const addresses = Object.fromEntries(outside.map(({ part, name }) => [part, encodeURIComponent(name)]));
  const { extent, theme = "auto" } = choices;
  const attributes = attributesOf({ ...link, ...viewsOf(offer, extent), theme }, addresses);
  const recording = awaited(`recording ${extent}`, () => {
    const files = { ...link.files, ...Object.fromEntries(outside.map(({ part, content }) => [part, content])) };
    return record(session, attributes, files);
  });
  const downloads = outside.map(
    ({ name, content }) =>
      html`<button @click=${async () => download(name, await bytesOf(content))}>${strings.download(name)}</button>`,
  );
  const snippet = recording && elementSnippet(folder(choices), attributes, recording.value.markup);
  return html`<p>${outside.length > 0 ? strings.besidePage : strings.elementNote}</p>${settings(sheet, "element", theme)}
    ${snippet ? copyable(sheet, strings.element, snippet, 6, downloads) : waiting(session)}
    ${recording?.value.why ? note(strings.unrecorded(recording.value.why)) : nothing}
    ${outside.length > 0 ? nothing : preview(offer, attributes)}`;
}

export function iframe(sheet: Sheet): TemplateResult {
  const { offer, choices, choose, awaited } = sheet;
  const { extent, theme = "light", height = usualHeight } = choices;
  if (!offer.link) return fileInstead(sheet);
  if (!offer.fragment) return html`<p>${strings.tooLargeToFrame}</p>`;
  const link = { ...offer.link, ...viewsOf(offer, extent), theme };
  const fragment = awaited(`frame ${extent} ${theme}`, () => writeLink(link));
  if (fragment && !fragment.value) return html`<p>${strings.tooLargeToFrame}</p>`;
  const snippet = fragment?.value && iframeSnippet(folder(choices), fragment.value, height);
  return html`<p>${strings.iframeNote}</p>${settings(sheet, "iframe", theme)}
    ${snippet ? copyable(sheet, strings.iframe, snippet, 4) : note(strings.preparing)}
    ${preview(offer, attributesOf(link), (height) => choose({ height }))}`;
}
