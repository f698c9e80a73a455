// The way on from sequences whose words the tables lack: the engine guesses a row for each.

import { html, nothing, type TemplateResult } from "lit";
import type { tables } from "../../engine/protocol.ts";
import { whole } from "../../kit/ui/format.ts";
import type { Session } from "../../session/session.ts";
import { reviseTables } from "../../session/tables.ts";
import { emStrings as strings } from "../../strings/em.ts";

function withGuesses(sheet: tables.Sheet, guesses: tables.Guess[]): tables.Sheet {
  const rows = guesses.map(({ cells }) => sheet.labels.map((label) => cells[label.trim().normalize()] ?? ""));
  const words = guesses.map(({ word }) => word);
  return { ...sheet, words: [...sheet.words, ...words], emission: [...sheet.emission, ...rows] };
}

export function guessButton(session: Session): TemplateResult | typeof nothing {
  const unlisted = session.state.info?.tables?.unlisted;
  if (!unlisted) return nothing;
  const guess = async (): Promise<void> => {
    let guesses: tables.Guess[] | undefined;
    await session.act(async (control) => {
      guesses = await session.state.run?.call("tablesGuess", {}, control);
    });
    if (guesses) await reviseTables(session, (sheet) => withGuesses(sheet, guesses ?? []));
  };
  return html`<button class="primary" title=${strings.guessHint} @click=${guess}>${strings.guess(whole(unlisted))}</button>`;
}
