// Asks a student to work out a step that the run has yet to take. The engine marks the answers.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { messageOf } from "../../engine/errors.ts";
import type { quiz } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { asSentence, bare, exact, whole } from "../../kit/ui/format.ts";
import { mathStyles } from "../../kit/ui/math.ts";
import { View } from "../../session/view.ts";
import type { QuizAnswer } from "../../session/view-state.ts";
import { quizStrings as strings } from "../../strings/practice.ts";
import type { Attempt } from "./attempt.ts";
import { takeClicker } from "./clicker.ts";
import { pathPrompt, pathQuestion, pathStyles } from "./path-question.ts";
import { practiceStyles } from "./styles.ts";
import { symbols } from "./symbols.ts";
import { weightQuestion, weightStyles } from "./weight-question.ts";

class QuizView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    mathStyles,
    practiceStyles,
    pathStyles,
    weightStyles,
    css`
      form, .question { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5em; }
      .prompt { font-size: 1.05em; outline: none; }
      .ahead.ahead, .intro { display: var(--aside, flex); }
      .help { display: var(--aside, block); }
      .skip { margin-left: auto; }
      .ahead { padding: 0.3em 0.8em; border-radius: var(--radius); background: var(--well); }
      .ahead p { flex: 1 1 20em; }
    `,
  ];

  /** The run's summary, step and choice that the quiz was asked for. */
  #asked: unknown[] = [];
  #waiting = false;
  #quiz: quiz.Quiz | undefined;
  /** The step that the run would take next, which the quiz may pass over. */
  #next = 0;
  /** An index into the quiz's paths, or past them for its weights. */
  #question = 0;
  #attempt = this.#newAttempt();
  #revealed = false;
  #error = "";

  constructor() {
    super();
    takeClicker(this, () => void (this.#attempt.settled ? this.#goOn() : this.#mark(true)));
  }

  #newAttempt(): Attempt {
    const changed = (): void => {
      this.#attempt.feedback = undefined;
      this.#note();
      this.requestUpdate();
    };
    return { picks: [], values: [], settled: false, changed };
  }

  #begin(question: number): void {
    [this.#question, this.#attempt, this.#revealed, this.#error] = [question, this.#newAttempt(), false, ""];
    this.requestUpdate();
  }

  /** Names the question's run and step. A reload gives the same name. */
  get #on(): string {
    const { info, run } = this.session.state;
    const taken = (this.#quiz?.step ?? 0) - 1;
    return JSON.stringify([taken, Object.values(info?.options ?? {}), run?.recipe?.changes?.length ?? 0]);
  }

  /** Puts the answer in the view, where it outlasts a visit to another tab and a reload. */
  #note(marked?: QuizAnswer["marked"]): void {
    const picks = Array.from(this.#attempt.picks, (pick) => pick ?? -1);
    const values = Array.from(this.#attempt.values, (value) => value ?? "");
    this.session.show({ unfinished: { quiz: { on: this.#on, question: this.#question, picks, values, marked } } });
  }

  #takeUp({ question, picks, values, marked }: QuizAnswer): void {
    this.#begin(question);
    Object.assign(this.#attempt, { picks: [...picks], values: [...values] });
    if (marked) void this.#mark(marked === "revealed");
  }

  override willUpdate(): void {
    const { info, frame, run } = this.session.state;
    const { ties } = this.session.view.practice;
    const wanted = [run, info, frame?.step, ties];
    if (this.#waiting || !run || wanted.every((part, i) => part === this.#asked[i])) return;
    [this.#asked, this.#waiting] = [wanted, true];
    const show = (quiz: quiz.Quiz | undefined, error = ""): void => {
      this.#begin(0);
      this.#next = (frame?.step ?? 0) + 1;
      [this.#quiz, this.#error, this.#waiting] = [quiz, run === this.session.state.run ? error : "", false];
      const answer = this.session.view.unfinished.quiz;
      if (quiz && answer?.on === this.#on) this.#takeUp(answer);
    };
    run.call("quiz", { ties }).then(show, (error) => show(undefined, messageOf(error)));
  }

  override render(): TemplateResult {
    const quiz = this.#quiz;
    if (this.session.rule?.counts) return html`<p class="muted">${this.#error && `${asSentence(this.#error)}.`}</p>`;
    const alert = this.#error ? html`<p role="alert">${asSentence(this.#error)}</p>` : nothing;
    if (!quiz) return html`${alert}`;
    const path = quiz.paths[this.#question];
    const { settled } = this.#attempt;
    const take = quiz.step > this.#next ? strings.takeTo(whole(quiz.step)) : strings.take;
    return html`<div class="wrap"><h2>${strings.title(whole(quiz.step))}</h2><p class="muted small intro">${strings.intro}</p></div>
      ${this.#aboutTies(quiz)}
      <form @submit=${this.#submit}>
        <p class="prompt" tabindex="-1"><span class="muted">${strings.stage(this.#question + 1, quiz.paths.length + 1)}</span>
          <b>${path ? pathPrompt(path) : strings.weights}</b></p>
        ${this.#body(quiz)}
        <div class="wrap">
          <button class="primary">${settled ? (path ? strings.proceed : take) : strings.check}</button>
          <button type="button" ?hidden=${settled} @click=${() => this.#mark(true)}>${strings.reveal}</button>
          <button type="button" class="skip" @click=${this.#skip}>${strings.skip}</button>
        </div>
        <div role="status">${this.#result()}</div>${alert}
      </form>`;
  }

  #aboutTies({ step, nextTied }: quiz.Quiz): unknown {
    const { ties } = this.session.view.practice;
    if (!nextTied && !ties) return nothing;
    const choose = (event: Event): void => this.session.show({ practice: { ties: control(event).checked } });
    const why = step > this.#next ? strings.ahead(whole(this.#next), whole(step)) : ties ? "" : strings.onlyTies;
    return html`<div class="wrap ahead small"><p>${why}</p>
      <label class="check"><input type="checkbox" .checked=${ties} @change=${choose}>${strings.ties}</label></div>`;
  }

  #body({ paths, weights, step, nextTied }: quiz.Quiz): unknown {
    const { rule, state } = this.session;
    const path = paths[this.#question];
    const setting = { allLabels: state.info?.labels.length ?? 0, mayTie: nextTied && step === this.#next };
    if (path) return pathQuestion(path, this.#attempt, setting);
    return rule && weightQuestion(weights, this.#attempt, { rule, step, labelled: state.info?.kind.labelled ?? false });
  }

  #result(): TemplateResult | typeof nothing {
    const { feedback, settled } = this.#attempt;
    if (!feedback) return nothing;
    const { picks, best, chosen, causes, note, rough, values } = feedback;
    if (settled) {
      const still = values?.every((value, i) => value === this.#quiz?.weights.cells[i]?.before);
      return html`<p class="result good"><b>${this.#revealed ? strings.revealed : strings.correct}</b>
        ${picks ? strings.total(bare(best)) : ""} ${still ? strings.still : ""} ${this.#revealed ? "" : note}</p>`;
    }
    const guesses = strings.causes(causes ?? []);
    const marked = `${strings.marked} ${rough?.includes(true) ? strings.someRough : ""}`;
    return html`<p class="result bad"><b>${strings.incorrect}</b>
      ${symbols(picks ? `${strings.lower(bare(chosen))} ${guesses}` : guesses || marked)}</p>`;
  }

  readonly #submit = (event: Event): void => {
    event.preventDefault();
    void (this.#attempt.settled ? this.#goOn() : this.#mark(false));
  };

  async #goOn(): Promise<void> {
    if (this.#quiz?.paths[this.#question]) {
      this.#begin(this.#question + 1);
      this.#note();
    } else {
      this.session.show({ unfinished: { quiz: undefined } });
      await this.session.move({ to: "seek", step: this.#quiz?.step ?? 0 });
    }
    await this.#focus(".prompt");
  }

  async #focus(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  /** The engine's feedback holds the solution, so revealing it is marking any complete answer. */
  async #mark(reveal: boolean): Promise<void> {
    const [quiz, attempt, question] = [this.#quiz, this.#attempt, this.#question];
    if (!quiz) return;
    const length = quiz.paths[question]?.trellis?.tokens.length ?? 1;
    const picks = Array.from({ length }, (_, i) => (reveal ? 0 : (attempt.picks[i] ?? -1)));
    const values = quiz.weights.cells.map((_, i) => (reveal ? "" : (attempt.values[i] ?? "")));
    try {
      const answer = { step: quiz.step, question, picks, values };
      const feedback = await this.session.state.run?.call("quizMark", answer);
      if (feedback && attempt === this.#attempt) this.#settle(feedback, reveal);
    } catch (error) {
      if (attempt === this.#attempt) this.#error = messageOf(error);
    }
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector(".result")?.scrollIntoView({ block: "nearest" });
  }

  #settle(feedback: quiz.Feedback, reveal: boolean): void {
    const attempt = this.#attempt;
    [attempt.feedback, attempt.settled] = [feedback, reveal || feedback.correct];
    [this.#revealed, this.#error] = [reveal, ""];
    this.#note(reveal ? "revealed" : "checked");
    if (!attempt.settled) return;
    attempt.picks = feedback.picks ?? [];
    if (reveal) [attempt.values, feedback.right] = [feedback.values?.map(exact) ?? [], undefined];
    void this.#focus("button.primary");
  }

  readonly #skip = async (): Promise<void> => {
    const { session } = this;
    let step = 0;
    const searched = await session.act(async (control) => {
      const search = { after: this.#quiz?.step, ties: session.view.practice.ties };
      step = (await session.state.run?.call("quizMistake", search, control)) ?? 0;
    });
    if (step > 0) await session.move({ to: "seek", step: step - 1 });
    else if (searched) session.set({ notice: strings.noMistake });
  };
}

define("structlab-quiz", QuizView);
