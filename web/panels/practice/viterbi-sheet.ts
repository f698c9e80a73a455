// The teacher's half of Practice for tables: the quiz's exercise as a worksheet to print, and its key.

import { type CSSResultGroup, html, type TemplateResult } from "lit";
import type { Params } from "../../engine/methods.ts";
import { download } from "../../kit/ui/download.ts";
import { define } from "../../kit/ui/elements.ts";
import type { Session } from "../../session/session.ts";
import { View } from "../../session/view.ts";
import { homeworkStrings, viterbiStrings as strings } from "../../strings/practice.ts";
import { scaleOf } from "../common/scale.ts";
import { practiceStyles } from "./styles.ts";

/** What the quiz and the worksheet are on. */
export function questionOf(session: Session): Params<"viterbiQuiz"> {
  return { sentence: session.view.practice.sentence, scale: scaleOf(session) };
}

class ViterbiSheetView extends View {
  static override styles: CSSResultGroup = [View.styles, practiceStyles];

  override render(): TemplateResult {
    return html`<h2>${homeworkStrings.sheetTitle}</h2>
      <p class="muted small">${strings.sheetHelp}</p>
      <div class="wrap">
        <button @click=${() => this.#download(false)}>${homeworkStrings.sheet}</button>
        <button @click=${() => this.#download(true)}>${homeworkStrings.key}</button>
      </div>`;
  }

  #download(key: boolean): Promise<boolean> {
    const { session } = this;
    return session.act(async (control) => {
      const page = await session.state.run?.callForFile("viterbiSheet", { ...questionOf(session), key }, control);
      if (page) download(strings.sheetName(key), page);
    });
  }
}

define("structlab-viterbi-sheet", ViterbiSheetView);
