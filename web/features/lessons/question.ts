// The form in which a learner predicts a number, a choice or a path.

import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { lesson } from "../../engine/protocol.ts";
import type { Session } from "../../session/session.ts";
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

/** What the form holds, or undefined if some of it is blank. */
function predictionOf(form: HTMLFormElement): string | undefined {
  const parts = partsOf(form);
  return parts.length > 0 && parts.every((part) => part.trim()) ? parts.join(" ") : undefined;
}

/** Asks for a prediction at the stop that `on` names. `answer` gets "" for a plain reveal, and undefined for an incomplete form. */
export function questionForm(
  session: Session,
  on: string,
  question: lesson.Question,
  answer: (prediction: string | undefined) => void,
): unknown {
  const begun = session.view.unfinished.prediction;
  const note = (event: Event): void =>
    session.show({ unfinished: { prediction: { on, parts: partsOf(event.currentTarget as HTMLFormElement) } } });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    answer(predictionOf(event.currentTarget as HTMLFormElement));
  };
  return keyed(
    question,
    html`<form @submit=${submit} @input=${note}>
      <fieldset><legend class="ask" dir="auto">${question.ask}</legend>${inputs[question.kind](question, begun?.on === on ? begun.parts : [])}</fieldset>
      <div class="row">
        <button class="primary">${strings.check}</button>
        <button type="button" class="quiet" @click=${() => answer("")}>${strings.reveal}</button>
      </div>
    </form>`,
  );
}
