// Draws one stop of a lesson: its text and question, the verdict, and the way on.

import { html, nothing, type TemplateResult } from "lit";
import { download } from "../../kit/ui/download.ts";
import { icon } from "../../kit/ui/icons.ts";
import { pager } from "../../kit/ui/pager.ts";
import type { Mark } from "../../session/state.ts";
import { lessonStrings as strings } from "../../strings/lessons.ts";
import type { Course } from "./course.ts";
import type { Lesson, Result } from "./progress.ts";
import { questionForm } from "./question.ts";
import { neighbourOn } from "./shelf.ts";

type Sign = keyof typeof strings.marks;

const markOf = ({ right, prediction }: Mark): Sign => (right ? "right" : prediction ? "wrong" : "shown");
const signs: Record<Sign, string> = { right: "✓", wrong: "✗", shown: "–" };

export function stopList(course: Course, { questions }: Lesson): TemplateResult {
  const { marks } = course;
  const button = (title: string, stop: number): TemplateResult => {
    const result = marks[stop - 1];
    const mark = result && markOf(result);
    return html`<button aria-label=${strings.stop(stop, title, mark ? strings.marks[mark] : "")} title=${title}
      aria-current=${stop === course.state.stop ? "step" : nothing} @click=${() => course.goTo(stop)}>${stop}${mark ? ` ${signs[mark]}` : ""}</button>`;
  };
  return html`<div class="stops" role="group" aria-label=${strings.stops}>
    ${questions.map(({ title }, i) => button(title, i + 1))}
  </div>`;
}

function onward(course: Course, { id, questions }: Lesson): TemplateResult {
  const { stop, screen, shelf = [] } = course.state;
  const count = course.screens;
  const turn = (to: number): void => void course.goTo(stop, to + 1);
  const screens = pager({
    from: screen - 1,
    count: 1,
    total: count,
    text: strings.screen(screen, count),
    earlier: strings.earlier,
    later: strings.later,
    go: turn,
  });
  const go = (title: string, action: () => Promise<void>): TemplateResult =>
    html`<div class="buttons row">${count > 1 ? html`<span class="row screens">${screens}</span>` : nothing}
      <button class="${screen < count ? "" : "primary"} onward" @click=${action}>${title}${icon("right")}</button></div>`;
  if (stop < questions.length) return go(strings.next, () => course.goTo(stop + 1));
  const next = neighbourOn(shelf, id, 1);
  const right = course.marks.filter((mark) => mark?.right).length;
  return html`${next ? go(strings.nextLesson, () => course.open(next)) : go(strings.all, () => course.showMenu())}
    <p class="muted small aside tally">${strings.tally(right, questions.length)}</p>`;
}

function verdict(result: Result): TemplateResult {
  const mark = markOf(result);
  return html`<div class="verdict ${mark}" tabindex="-1">
    <p><b>${strings.verdicts[mark]} <bdi class="answer">${result.answer}</bdi></b></p>
    ${mark === "wrong" ? html`<p class="muted small">${strings.yours} <bdi>${result.prediction}</bdi></p>` : nothing}
    <p class="reveal" dir="auto">${result.reveal}</p>
  </div>`;
}

/** Where the panels are stacked, the one that the stop speaks of may lie below the screen. */
function scrollToPart({ currentTarget }: Event, part: string): void {
  const { host } = (currentTarget as Element).getRootNode() as ShadowRoot;
  const lab = host.getRootNode() as ShadowRoot;
  const panel = lab.querySelector(`.panel.${part === "figure" ? "main" : part}`) ?? lab.querySelector(".dock");
  panel?.scrollIntoView();
}

function pointer(course: Course): TemplateResult | typeof nothing {
  if (course.wandered) {
    const { source } = course.session.state;
    return html`<p class="look small">${source?.set && !source.borrowed ? strings.ownData : strings.wandered}
      <button class="quiet link" @click=${() => course.restore()}>${strings.restore}</button></p>`;
  }
  const { scene } = course.state;
  if (!scene) return nothing;
  const marked = Object.values(scene.marks).some((list) => list.length > 0);
  return html`<p class="look small aside"><span class="ring ${marked ? "lit" : ""}"></span>${marked ? strings.lookLit : strings.look(strings.parts[scene.point] ?? "")}
    <button class="quiet link jump" @click=${(event: Event) => scrollToPart(event, scene.point)}>${strings.jump}</button></p>`;
}

export function stopBody(course: Course, lesson: Lesson, answer: (prediction: string | undefined) => void): unknown {
  const question = lesson.questions[course.state.stop - 1];
  const result = course.revealed;
  if (!question) return nothing;
  return html`<h3 tabindex="-1" dir="auto">${question.title}</h3>
    <p class="say ${result ? "muted small aside" : ""}" dir="auto">${question.say}</p>
    ${result ? html`<p class="ask small" dir="auto">${question.ask}</p>${verdict(result)}` : nothing}
    ${pointer(course)}
    ${result ? onward(course, lesson) : questionForm(course, question, answer)}`;
}

export function credits(course: Course, { papers, name, file }: Lesson): TemplateResult {
  return html`${papers.map((paper) => html`<p class="paper muted" dir="auto">${paper}</p>`)}
    <button class="quiet link small" title=${strings.downloadHint} @click=${() => download(name, file)}>${strings.download}</button>
    ${course.marks.some(Boolean) ? html`<button class="quiet link small" title=${strings.againHint} @click=${() => course.startAgain()}>${strings.again}</button>` : nothing}`;
}
