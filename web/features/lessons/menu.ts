// The list of lessons, and the button that opens a lesson from a file.

import { html, nothing, type TemplateResult } from "lit";
import { control } from "../../kit/ui/elements.ts";
import { lessonStrings as strings } from "../../strings/lessons.ts";
import type { Course } from "./course.ts";

export function menu(course: Course): TemplateResult {
  return html`<p class="muted small">${course.state.busy ? strings.loading : strings.intro}</p>
    <ol class="menu">
      ${course.state.shelf?.map(
        ({ id, title, summary }) => html`<li><button title=${summary || nothing} @click=${() => course.open(id)}>
          <bdi>${title}</bdi></button></li>`,
      )}
    </ol>`;
}

export function fileOpener(course: Course): TemplateResult {
  const open = async (event: Event): Promise<void> => {
    const input = control(event);
    const file = input.files?.[0];
    if (file) await course.openFile(file);
    // Otherwise choosing the same file again, once it is fixed, would raise no event.
    input.value = "";
  };
  return html`<label class="button">${strings.openFile}<input class="unseen" type="file" @change=${open}></label>`;
}
