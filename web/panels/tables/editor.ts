// The sheet that the grids show, what the engine says of it, and the ways to change it: by typing, pasting or a button.

import type { ReactiveController } from "lit";
import { messageOf } from "../../engine/errors.ts";
import type { tables } from "../../engine/protocol.ts";
import { asSentence } from "../../kit/ui/format.ts";
import { Query } from "../../session/query.ts";
import { checkSheet, tablesKey, typedTables } from "../../session/tables.ts";
import type { View } from "../../session/view.ts";
import { scaleOf } from "../common/scale.ts";
import { idOf, type Place, textAt, withText } from "./edits.ts";
import { Typing } from "./typing.ts";

type Sheet = tables.Sheet;

/** What the last paste was understood as, or why it was not. If that was a guess, `swap` pastes it the other way. */
interface Said {
  text: string;
  refused: boolean;
  swap?: () => void;
}

export class Editor implements ReactiveController {
  #said: Said | undefined;
  /** The sheet that it was said of. */
  #pasted: Sheet | undefined;
  readonly #host: View;
  readonly #own: Query<{ run: unknown; sheet: Sheet }>;
  readonly #check: Query<{ sheet: Sheet; checked: tables.Checked }>;
  readonly #typing: Typing;
  /** A cell that is being typed on the other scale than the sheet's, which the engine converts. */
  #foreign: { place: Place; text: string; problem?: string } | undefined;
  #turn = Promise.resolve();
  #pasting = 0;

  constructor(host: View) {
    this.#host = host;
    this.#own = new Query(host);
    this.#check = new Query(host);
    this.#typing = new Typing(host);
    host.addController(this);
  }

  hostUpdate(): void {
    const { session } = this.#host;
    const { run, info } = session.state;
    if (!run || !info?.tables) return;
    if (!typedTables(session.state))
      this.#own.ask([run], async (control) => ({ run, sheet: await run.call("tablesSheet", {}, control) }));
    const [sheet, shown] = [this.sheet, scaleOf(session)];
    if (!sheet || this.#typing.busy) return;
    this.#check.ask([sheet, shown], async (control) => {
      if (shown === sheet.scale) return { sheet, checked: await checkSheet(session, sheet, control) };
      return { sheet, checked: await (await session.engine()).call("tablesCheck", { sheet, shown }, control) };
    });
  }

  hostDisconnected(): void {
    this.leave();
  }

  /** What was typed, or else the run's own. For a moment after other tables have opened, it is still the last ones'. */
  get sheet(): Sheet | undefined {
    return typedTables(this.#host.session.state)?.sheet ?? this.#own.value?.sheet;
  }

  get #current(): Sheet | undefined {
    const { state } = this.#host.session;
    return typedTables(state) || this.#own.value?.run === state.run ? this.sheet : undefined;
  }

  get checked(): tables.Checked | undefined {
    return this.#check.value?.checked;
  }

  get said(): Said | undefined {
    return this.#pasted === this.sheet ? this.#said : undefined;
  }

  refuse(text: string): void {
    this.say(text, true);
  }

  say(text: string, refused = false): void {
    [this.#said, this.#pasted] = [{ text, refused }, this.sheet];
    this.#host.requestUpdate();
  }

  get error(): string {
    return this.#own.error || this.#check.error;
  }

  get busy(): boolean {
    return this.#typing.busy || this.#pasting > 0 || this.#own.busy || this.#check.busy;
  }

  get problems(): tables.Problem[] {
    const { place, problem } = this.#foreign ?? {};
    return [...(place && problem ? [{ ...place, message: problem }] : []), ...(this.checked?.problems ?? [])];
  }

  /** A good sheet that the run lacks, as after a reload in the middle of typing, or from another tab. */
  get unused(): boolean {
    const typed = typedTables(this.#host.session.state);
    return !!typed && !typed.inUse && !this.busy && this.#check.value?.sheet === typed.sheet && !!this.checked?.file;
  }

  use(): void {
    if (this.sheet) this.#typing.use(this.sheet);
  }

  #converts(sheet: Sheet, { grid }: Place): boolean {
    return grid !== "labels" && grid !== "words" && scaleOf(this.#host.session) !== sheet.scale;
  }

  text(place: Place): string {
    const { sheet } = this;
    if (this.#foreign && idOf(this.#foreign.place) === idOf(place)) return this.#foreign.text;
    const shown = sheet && this.#converts(sheet, place) ? this.checked?.shown : sheet;
    return shown && (shown === sheet || shown.scale !== sheet?.scale) ? textAt(shown, place) : "";
  }

  /** `box` names the text box that the change is typed in, if it is. */
  change(change: (sheet: Sheet) => Sheet, box?: string): void {
    const { session } = this.#host;
    const before = this.#current;
    if (!before) return;
    const sheet = change(before);
    if (!box) this.#foreign = undefined;
    // A sentence or a gold path that was typed in Decode would hide the new one.
    if (sheet.gold !== before.gold) session.show({ decode: { gold: undefined } });
    if (sheet.sentence !== before.sentence) session.show({ decode: { sentence: "" } });
    this.#typing.change(before, sheet, box);
  }

  type(place: Place, text: string): void {
    const sheet = this.#current;
    if (!sheet) return;
    const converts = this.#converts(sheet, place);
    this.#foreign = converts ? { place, text } : undefined;
    if (!converts || !text.trim()) this.change((sheet) => withText(sheet, place, text), idOf(place));
    else this.#read(place, text, this.#foreign);
  }

  paste(place: Place, text: string): void {
    this.#read(place, text);
  }

  /** The focus has left a box. */
  leave(): void {
    const foreign = this.#foreign;
    const finish = (): void => {
      if (foreign === this.#foreign && !foreign?.problem) this.#foreign = undefined;
      this.#typing.finish();
    };
    if (this.#pasting > 0) this.#turn = this.#turn.then(finish);
    else finish();
  }

  /** Has the engine put text in the sheet: a pasted grid, or one `cell` on the other scale. They take turns. */
  #read(place: Place, text: string, cell?: { problem?: string }, again?: { onto: Sheet; swap: boolean }): void {
    const { session } = this.#host;
    const read = async (): Promise<void> => {
      const engine = await session.engine();
      const [before, shown, key] = [this.#current, scaleOf(session), tablesKey(session.state)];
      if (!before) return;
      const { onto = before, swap = false } = again ?? {};
      const { sheet, note, guessed } = await engine.call("tablesPaste", { sheet: onto, ...place, text, shown, swap });
      // Something was typed meanwhile, which must not be lost.
      if (this.#current !== before) return key === tablesKey(session.state) ? read() : undefined;
      this.change(() => sheet, cell && idOf(place));
      const otherWay = (): void => this.#read(place, text, undefined, { onto, swap: !swap });
      [this.#said, this.#pasted] = [
        { text: note, refused: false, swap: guessed || again ? otherWay : undefined },
        sheet,
      ];
    };
    const refuse = (error: unknown): void => {
      if (cell) cell.problem = messageOf(error);
      else this.refuse(asSentence(messageOf(error)));
    };
    this.#pasting++;
    this.#turn = this.#turn
      .then(read)
      .catch(refuse)
      .then(() => {
        this.#pasting--;
        this.#host.requestUpdate();
      });
    this.#host.requestUpdate();
  }
}
