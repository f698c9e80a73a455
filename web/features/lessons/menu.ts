// The list of lessons, and the button that opens a lesson from a file.

import { html, nothing, type TemplateResult } from "lit";
import { control } from "../../kit/ui/elements.ts";
import { icon } from "../../kit/ui/icons.ts";
import { lessonStrings as strings } from "../../strings/lessons.ts";
import type { Course } from "./course.ts";
import { idOf, removeLesson } from "./kept.ts";

export function menu(course: Course): TemplateResult {
  return html`<p class="muted small">${course.state.busy ? strings.loading : strings.intro}</p>
    <ol class="menu">
      ${course.state.shelf?.map(
        ({ id, title, summary }) => html`<li><button title=${summary || nothing} @click=${() => course.open(id)}>
          <bdi>${title}</bdi></button></li>`,
      )}
    </ol>
    ${ownLessons(course)}`;
}

function ownLessons(course: Course): TemplateResult | typeof nothing {
  const { lessons } = course.session.state.shelved;
  if (lessons.length === 0) return nothing;
  return html`<h3>${strings.own}</h3>
    <ul class="menu own">
      ${lessons.map(
        (
          lesson,
        ) => html`<li><button title=${lesson.name} @click=${() => course.open(idOf(lesson))}><bdi>${lesson.title}</bdi></button>
          <button class="quiet" aria-label=${strings.remove(lesson.title)} title=${strings.remove(lesson.title)}
            @click=${() => removeLesson(course.session, lesson)}>${icon("close")}</button></li>`,
      )}
    </ul>`;
}

export function fileOpener(course: Course): TemplateResult {
  const open = async (event: Event): Promise<void> => {
    const input = control(event);
    const file = input.files?.[0];
    const { openFile } = await import("../../panels/common/open-file.ts");
    if (file) await openFile(course.session, file, { meant: "lesson" });
    // Otherwise choosing the same file again, once it is fixed, would raise no event.
    input.value = "";
  };
  return html`<label class="button">${strings.openFile}<input class="unseen" type="file" @change=${open}></label>`;
}
