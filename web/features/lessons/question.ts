// The form in which a learner predicts a number, a choice or a path.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { lesson } from "../../engine/protocol.ts";
import type { Session } from "../../session/session.ts";
import type { Groups } from "../../session/view-state.ts";
import { lessonStrings as strings } from "../../strings/lessons.ts";

function numberInput(_: lesson.Question, [typed = ""]: string[]): TemplateResult {
  // A numeric keypad would lack the minus sign on some phones.
  return html`<input name="part" class="number" autocomplete="off" aria-label=${strings.number} placeholder=${strings.number} .value=${typed}>`;
}

function choiceInput({ choices = [] }: lesson.Question, [chosen]: string[]): TemplateResult[] {
  return choices.map(
    (text) =>
      html`<label class="choice"><input type="radio" name="part" value=${text} .checked=${text === chosen}><bdi>${text}</bdi></label>`,
  );
}

function pathInput({ tokens = [], labels = [] }: lesson.Question, picked: string[]): TemplateResult {
  return html`<div class="path">
    ${tokens.map(
      (token, i) => html`<label><bdi>${token}</bdi>
        <select name="part" aria-label=${strings.token(token, i + 1)}>
          <option value="">?</option>${labels.map((label) => html`<option value=${label} .selected=${label === picked[i]}>${label}</option>`)}
        </select></label>`,
    )}
  </div>`;
}

const inputs = { number: numberInput, choice: choiceInput, path: pathInput };

const partsOf = (form: HTMLFormElement): string[] => new FormData(form).getAll("part").map(String);

/** A prediction, or undefined if some of it is blank. */
const whole = (parts: string[]): string | undefined =>
  parts.length > 0 && parts.every((part) => part.trim()) ? parts.join(" ") : undefined;

/** As much of the course as a question needs. */
interface Asker {
  session: Session;
  state: { lesson?: { id: string }; stop: number };
}

type Begun = NonNullable<Groups["unfinished"]["prediction"]> & { complete: string | undefined };

const nameOf = ({ state }: Asker): string => `${state.lesson?.id} ${state.stop}`;

/** What has been entered at the present stop, and not yet revealed. */
export function begunAt(asker: Asker): Begun | undefined {
  const begun = asker.session.view.unfinished.prediction;
  return begun?.on === nameOf(asker) ? { ...begun, complete: whole(begun.parts) } : undefined;
}

/** `answer` gets "" for a plain reveal, and undefined for an incomplete form. */
export function questionForm(
  asker: Asker,
  question: lesson.Question,
  answer: (prediction: string | undefined) => void,
): unknown {
  const { parts = [], missed } = begunAt(asker) ?? {};
  const note = (event: Event): string[] => {
    const entered = partsOf(event.currentTarget as HTMLFormElement);
    asker.session.show({ unfinished: { prediction: { on: nameOf(asker), parts: entered, missed } } });
    return entered;
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    answer(whole(note(event)));
  };
  return keyed(
    question,
    html`<form @submit=${submit} @input=${note}>
      <fieldset><legend class="ask" dir="auto">${question.ask}</legend>${inputs[question.kind](question, parts)}</fieldset>
      <div class="buttons">
        <p class="again" role="status">${missed === undefined ? nothing : strings.secondTry}</p>
        <div class="row">
          <button class="primary">${strings.check}</button>
          <button type="button" class="quiet" @click=${() => answer("")}>${strings.reveal}</button>
        </div>
      </div>
    </form>`,
  );
}
