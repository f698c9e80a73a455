// One of the two data editors.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { control } from "../../kit/ui/elements.ts";
import { whole } from "../../kit/ui/format.ts";
import { editStrings as strings } from "../../strings/data.ts";
import { fileButton, pageTurner } from "../common/passages.ts";
import type { Part } from "./draft.ts";
import { type PagedText, pageLength } from "./paged-text.ts";

export interface TextBox {
  part: Part;
  text: PagedText;
  edit: (page: string) => void;
  turn: (page: number) => void;
  open: (file: File) => Promise<void>;
  clear: () => void;
}

/** An editor for one file, which also takes a paste of any size, a drop or a chosen file. */
export function textBox({ part, text, edit, turn, open, clear }: TextBox): TemplateResult {
  const names = strings[part];
  // A large paste goes straight to the pages, so the text area never lays it out.
  const divert = (event: Event, added: string | null | undefined): void => {
    if (!added || added.length <= 2 * pageLength) return;
    const { value, selectionStart, selectionEnd } = control(event);
    event.preventDefault();
    edit(value.slice(0, selectionStart ?? 0) + added + value.slice(selectionEnd ?? 0));
  };
  const drag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.type === "drop" && event.dataTransfer.files[0];
    if (file) void open(file);
  };
  return html`<section class="stack" @dragover=${drag} @drop=${drag}>
    <div class="wrap">
      <h2><label for=${part}>${names.title}</label></h2>
      <span class="row end">
        ${fileButton(strings.openFile, open, names.open)}
        <button aria-label=${names.clear} aria-disabled=${text.empty} @click=${clear}>${strings.clear}</button>
      </span>
    </div>
    <textarea id=${part} class="grow ${text.shown ? "filled" : ""}" spellcheck="false" autocapitalize="off" autocomplete="off"
      placeholder=${text.readable ? names.placeholder : strings.notText} ?readonly=${!text.readable} .value=${live(text.shown)}
      @paste=${(event: ClipboardEvent) => divert(event, event.clipboardData?.getData("text/plain"))}
      @beforeinput=${(event: InputEvent) => divert(event, event.data)}
      @input=${(event: Event) => edit(control(event).value)}></textarea>
    <div class="wrap" role="group" aria-label=${names.parts} ?hidden=${text.pages === 1}>
      ${pageTurner(strings.part, text.page, text.pages, turn)}
      <span class="muted small">${strings.fromLine(whole(text.firstLine))}</span>
    </div>
  </section>`;
}

/** Selects a line of a text box, which must already show the line's page, and scrolls to it. */
export function selectSpan(box: HTMLTextAreaElement, [start, end]: [number, number]): void {
  box.focus();
  box.setSelectionRange(start, end);
  const above = box.value.slice(0, start).split("\n").length - 1;
  box.scrollTop = above * Number.parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
}
