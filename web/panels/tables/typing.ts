// Carries what is typed in the grids to the run. Every keystroke is kept at once, the tables follow when the typing
// pauses, and Undo takes back one cell's typing at a time.

import type { tables } from "../../engine/protocol.ts";
import { isolate } from "../../kit/ui/format.ts";
import { placeOf, remember } from "../../session/open.ts";
import { draftOf, keepTyped, tablesKey, typedTables, useSheet } from "../../session/tables.ts";
import { announce } from "../../session/undo.ts";
import type { View } from "../../session/view.ts";
import { undoStrings } from "../../strings/shelf.ts";
import { tablesStrings as strings } from "../../strings/tables.ts";

/** The tables follow once typing has paused for this many milliseconds. */
const pause = 350;

export class Typing {
  readonly #host: View;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waiting: tables.Sheet | undefined;
  /** The box that is being typed in. */
  #box: string | undefined;
  #using = 0;
  #used: tables.Sheet | undefined;
  /** The sheet that each one was edited from, at first. It tells whether the same tables are still open. */
  readonly #origins = new WeakMap<tables.Sheet, tables.Sheet>();

  constructor(host: View) {
    this.#host = host;
  }

  /** More keys may follow, or the run is on its way, so what is there is not judged yet. */
  get busy(): boolean {
    return this.#waiting !== undefined || this.#using > 0;
  }

  /** A change that is typed in a `box` waits for more. Any other is used at once. */
  change(before: tables.Sheet, sheet: tables.Sheet, box?: string): void {
    if (!box || box !== this.#box) this.#begin(before);
    [this.#box, this.#waiting] = [box, sheet];
    this.#origins.set(sheet, this.#originOf(before));
    keepTyped(this.#host.session, sheet);
    clearTimeout(this.#timer);
    if (box) this.#timer = setTimeout(() => this.#flush(), pause);
    else this.#flush();
  }

  /** The box has been left, so the next key begins another change. */
  finish(): void {
    this.#box = undefined;
    this.#flush();
  }

  use(sheet: tables.Sheet): void {
    const { session } = this.#host;
    let copied = false;
    this.#using++;
    const done = session.act(async (control) => {
      if (!this.#isOpen(sheet)) return;
      const { set } = session.state.source ?? {};
      // The editor names a bad cell itself.
      if (!(await useSheet(session, sheet, control))) this.#used = sheet;
      copied = session.state.source?.set !== set;
    });
    void done.then(() => {
      this.#using--;
      this.#host.requestUpdate();
      if (copied) void announce(session, strings.kept(isolate(session.state.source?.name ?? "")));
    });
    this.#host.requestUpdate();
  }

  #originOf(sheet: tables.Sheet): tables.Sheet {
    return this.#origins.get(sheet) ?? sheet;
  }

  #isOpen(sheet: tables.Sheet): boolean {
    const typed = typedTables(this.#host.session.state);
    return !!typed && this.#originOf(typed.sheet) === this.#originOf(sheet);
  }

  #flush(): void {
    const sheet = this.#waiting;
    clearTimeout(this.#timer);
    this.#waiting = undefined;
    if (sheet) this.use(sheet);
  }

  /** Notes the place for Undo, in its turn, so that it is the one after every earlier change. */
  #begin(before: tables.Sheet): void {
    const { session } = this.#host;
    const typed = typedTables(session.state);
    this.#flush();
    void session.act(async () => {
      const { state } = session;
      if (!this.#isOpen(before)) return;
      const text = typed && draftOf(state, before, typed.inUse || this.#used === before);
      remember(session, { what: undoStrings.tables, place: placeOf(session), draft: { key: tablesKey(state), text } });
    });
  }
}
