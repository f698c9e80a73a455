// What was clicked stays lit. Escape, or a click on empty space anywhere in the element, puts it out.
import type { LitElement, ReactiveController } from "lit";
import { usesKey } from "../../kit/ui/keys.ts";
import type { Session } from "../../session/session.ts";

/** A click on one of these leaves the light on, so that a weight can be followed through the beats. */
const controls = "button, a, input, select, textarea, label, summary, dialog, [popover]";

export class LetGo implements ReactiveController {
  readonly #session: Session;

  constructor(host: LitElement, session: Session) {
    this.#session = session;
    const { pointer } = session;
    let before: unknown;
    const remember = (): void => {
      before = pointer.kept;
    };
    host.addController(this);
    host.addEventListener("click", remember, { capture: true });
    host.addEventListener("click", (event) => {
      const onControl = event.composedPath().some((node) => node instanceof Element && node.matches(controls));
      if (before && pointer.kept === before && !onControl) pointer.point(undefined, true);
    });
  }

  /** A click on a figure leaves the focus outside the element, so the key is heard on the document. */
  hostConnected(): void {
    document.addEventListener("keydown", this.#onKey);
  }

  hostDisconnected(): void {
    document.removeEventListener("keydown", this.#onKey);
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const { pointer, view } = this.#session;
    if (event.key !== "Escape" || !pointer.kept || usesKey(event)) return;
    pointer.point(undefined, true);
    // The next Escape ends the presentation.
    if (view.presenter?.presenting) event.preventDefault();
  };
}
