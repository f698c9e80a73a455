// Lists the weights that were set by hand, each with a way to go to its step and to remove it.

import { type CSSResultGroup, css, html, type PropertyDeclarations, type TemplateResult } from "lit";
import type { step } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { exact, whole } from "../../kit/ui/format.ts";
import { icon } from "../../kit/ui/icons.ts";
import { goToStep } from "../../session/actions.ts";
import { undoably } from "../../session/undo.ts";
import { View } from "../../session/view.ts";
import { editListStrings as strings } from "../../strings/editor.ts";
import { undoStrings } from "../../strings/shelf.ts";
import { weightTitle } from "../common/controls.ts";

class EditList extends View {
  static override properties: PropertyDeclarations = { edits: { attribute: false } };
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      :host { display: block; width: 25em; max-width: 100%; }
      ol { margin: 0.4em 0 0; padding: 0; list-style: none; }
      li { padding: 0.2em 0; border-top: 1px solid var(--line); }
      .what { flex: 1; min-width: 0; overflow-wrap: anywhere; }
      button.quiet.go { color: var(--accent); }
    `,
  ];

  declare edits: readonly step.Edit[];

  async #remove(edit: step.Edit): Promise<void> {
    const { session } = this;
    // A replay that was cancelled has stopped on the way, and the screen must show where.
    if (
      !(await undoably(session, undoStrings.removal, () => session.alter("removeEdit", edit))) &&
      !session.state.error
    )
      await session.move({ to: "step", count: 0 });
  }

  override render(): TemplateResult {
    return html`<p class="muted small">${strings.note}</p>
      <ol>${this.edits.map(
        (edit, index) => html`<li class="row">
          <span class="what" id="edit-${index}">
            <b>${weightTitle(this.session, edit.weight)}</b> ${strings.edit(exact(edit.value), whole(edit.after + 1))}
          </span>
          <button class="quiet go" aria-describedby="edit-${index}" @click=${() => goToStep(this.session, edit.after + 1)}>${strings.go}</button>
          <button class="quiet" aria-label=${strings.remove} title=${strings.remove} aria-describedby="edit-${index}"
            @click=${() => this.#remove(edit)}>${icon("close")}</button>
        </li>`,
      )}</ol>`;
  }
}

define("structlab-edit-list", EditList);
