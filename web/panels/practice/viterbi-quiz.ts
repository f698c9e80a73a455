// The quiz for tables. It asks for Viterbi's table a column at a time, and then for the best path. The engine marks the
// answers.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { messageOf } from "../../engine/errors.ts";
import type { viterbi } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { asSentence, isolate } from "../../kit/ui/format.ts";
import { switchStyles } from "../../kit/ui/switch.ts";
import { Feed } from "../../session/feed.ts";
import { View } from "../../session/view.ts";
import type { QuizAnswer } from "../../session/view-state.ts";
import { quizStrings, viterbiStrings as strings } from "../../strings/practice.ts";
import { scaleSwitch } from "../common/scale.ts";
import { answerBox, answerStyles } from "./answer-box.ts";
import { takeClicker } from "./clicker.ts";
import { pathStyles } from "./path-question.ts";
import { practiceStyles } from "./styles.ts";
import { questionOf } from "./viterbi-sheet.ts";
import { givens, printed, trellis, viterbiStyles } from "./viterbi-tables.ts";

/** What the last press of a button came to, on the exercise that `on` names. */
type Outcome = { on: string; feedback?: viterbi.Feedback; revealed?: boolean; error?: string };

function wording({ scale, tokens, start, transition, end }: viterbi.Quiz, part: number): [string, string] {
  const [token, sign] = [tokens[part], scale === "probability" ? "×" : "+"];
  if (part > tokens.length) return [strings.done, ""];
  if (token === undefined) return [strings.path, strings.pathRule(!!end, sign)];
  const rule = strings.rule(part === 0, !!(part === 0 ? start : transition), sign);
  return [strings.column(isolate(token)), `${rule} ${strings.digits[scale]}`];
}

class ViterbiQuizView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    switchStyles,
    practiceStyles,
    pathStyles,
    answerStyles,
    viterbiStyles,
    css`
      form { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5em; }
      .wrap > input[type] { flex: 1 1 10em; min-width: 0; min-height: 2.1em; }
      .prompt { font-size: 1.05em; }
      /* The numbers stay beside the cells that are worked from them. */
      .desk { display: flex; flex-wrap: wrap; align-items: start; gap: 0.8em 2em; }
      .desk > * { flex: 1 1 30em; min-width: 0; }
      .desk > form:first-child { flex-basis: 100%; }
      ::slotted(*) { padding-top: 0.8em; border-top: 1px solid var(--line); }
      .again { margin-left: auto; }
    `,
  ];

  readonly #feed = new Feed(this, "viterbiQuiz", () => questionOf(this.session), { keepsErrors: true });
  #outcome: Outcome | undefined;

  constructor() {
    super();
    takeClicker(this, () => {
      const exercise = this.#feed.answer?.value;
      if (exercise && this.#work(exercise).question <= exercise.tokens.length)
        void this.#goOn(exercise, { revealed: true });
    });
  }

  /** The work so far. It is in the view, where it outlasts a visit to another tab and a reload. */
  #work({ labels, tokens, total }: viterbi.Quiz): QuizAnswer {
    const on = JSON.stringify([labels, tokens, total]);
    const { quiz } = this.session.view.unfinished;
    return quiz?.on === on ? quiz : { on, question: 0, picks: [], values: [] };
  }

  #note(quiz: QuizAnswer, outcome?: Omit<Outcome, "on">): void {
    this.#outcome = outcome && { ...outcome, on: quiz.on };
    this.session.show({ unfinished: { quiz } });
    this.requestUpdate();
  }

  override render(): TemplateResult {
    const { session } = this;
    const { answer, error } = this.#feed;
    const own = session.state.info?.tables?.sentence;
    return html`<div class="wrap">
        <h2>${strings.title}</h2>
        <input type="search" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false" aria-label=${strings.sentence}
          placeholder=${own || strings.sentenceHint} .value=${live(session.view.practice.sentence)}
          @input=${(event: Event) => session.show({ practice: { sentence: control(event).value } })}>
        ${scaleSwitch(session)}
      </div>
      ${error ? html`<p role="alert">${asSentence(error)}</p>` : nothing}
      <div class="desk">${answer ? this.#desk(answer.value) : nothing}</div>
      <slot></slot>`;
  }

  /** The path is read from the whole of Viterbi's table, which then comes first and has the full width. */
  #desk(exercise: viterbi.Quiz): TemplateResult {
    const filled = this.#work(exercise).question >= exercise.tokens.length;
    return html`${filled ? nothing : givens(exercise)}${this.#form(exercise)}${filled ? givens(exercise) : nothing}`;
  }

  #form(exercise: viterbi.Quiz): TemplateResult {
    const work = this.#work(exercise);
    const { question: part, picks, values } = work;
    const outcome = this.#outcome?.on === work.on ? this.#outcome : undefined;
    const { length } = exercise.tokens;
    const done = part > length;
    const marks = outcome?.feedback?.correct ? undefined : outcome?.feedback?.right;
    const box = (index: number, label: string): TemplateResult => {
      const type = (text: string): void => this.#note({ ...work, values: withItem(values, index, text, "") });
      const value = done ? printed(exercise, exercise.total) : (values[index] ?? "");
      return answerBox({ index, label, value, right: marks?.[index], settled: done, type });
    };
    const pick = (token: number, label: number): void =>
      this.#note({ ...work, picks: withItem(picks, token, label, -1) });
    const submit = (event: Event): void => {
      event.preventDefault();
      if (!done) void this.#check(exercise);
    };
    const [prompt, help] = wording(exercise, part);
    const total = strings.total[exercise.scale];
    return html`<form @submit=${submit}>
      <p class="prompt"><span class="muted">${done ? "" : quizStrings.stage(part + 1, length + 1)}</span> <b>${prompt}</b></p>
      <p class="muted small">${help}</p>
      ${trellis(exercise, { part, box, picks, pick })}
      <div class="wrap">
        ${part >= length ? html`<div class="row"><span aria-hidden="true">${total}</span>${box(0, total)}</div>` : nothing}
        <button class="primary" ?hidden=${done}>${quizStrings.check}</button>
        <button type="button" ?hidden=${done} @click=${() => this.#goOn(exercise, { revealed: true })}>${quizStrings.reveal}</button>
        <button type="button" class="again" ?hidden=${part === 0} @click=${() => this.#turnTo({ ...work, question: 0, picks: [] })}>${strings.again}</button>
      </div>
      <div role="status">${outcome ? verdict(outcome, part >= length) : nothing}</div>
      ${outcome?.error ? html`<p role="alert">${asSentence(outcome.error)}</p>` : nothing}
    </form>`;
  }

  async #check(exercise: viterbi.Quiz): Promise<void> {
    const work = this.#work(exercise);
    const { question: part, picks } = work;
    const length = part < exercise.tokens.length ? exercise.labels.length : 1;
    const answer = { part, picks, values: Array.from({ length }, (_, i) => work.values[i] ?? "") };
    const outcome: Omit<Outcome, "on"> | undefined = await this.session.state.run
      ?.call("viterbiMark", { ...questionOf(this.session), ...answer })
      .then(
        (feedback) => ({ feedback }),
        (error: unknown) => ({ error: messageOf(error) }),
      );
    // More may have been typed meanwhile.
    if (JSON.stringify(work) !== JSON.stringify(this.#work(exercise))) return;
    if (outcome?.feedback?.correct) return this.#goOn(exercise, outcome);
    this.#note(work, outcome);
    await this.updateComplete;
    this.renderRoot.querySelector('.result, [role="alert"]')?.scrollIntoView({ block: "nearest" });
  }

  #goOn(exercise: viterbi.Quiz, outcome: Omit<Outcome, "on">): Promise<void> {
    const work = this.#work(exercise);
    const { tokens, path } = exercise;
    const picks = work.question < tokens.length ? [] : outcome.revealed ? path : work.picks;
    return this.#turnTo({ ...work, question: work.question + 1, picks }, outcome);
  }

  async #turnTo(work: QuizAnswer, outcome?: Omit<Outcome, "on">): Promise<void> {
    this.#note({ ...work, values: [] }, outcome);
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>("form input:enabled:not([readonly]), .again:not([hidden])")?.focus();
  }
}

function withItem<T>(items: readonly T[], index: number, item: T, blank: T): T[] {
  return Array.from({ length: Math.max(items.length, index + 1) }, (_, i) =>
    i === index ? item : (items[i] ?? blank),
  );
}

function verdict({ feedback, revealed }: Outcome, ofPath: boolean): unknown {
  if (revealed) return html`<p class="result good"><b>${strings.shown}</b></p>`;
  if (!feedback) return nothing;
  if (feedback.correct) return html`<p class="result good"><b>${quizStrings.correct}</b></p>`;
  const where = !ofPath ? strings.checkCells : feedback.right[1] ? strings.checkTotal : strings.checkPath;
  const causes = quizStrings.causes(feedback.causes);
  return html`<p class="result bad"><b>${quizStrings.incorrect}</b> ${where} ${causes}</p>`;
}

define("structlab-viterbi-quiz", ViterbiQuizView);
