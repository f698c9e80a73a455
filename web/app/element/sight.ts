// An element on a long page or in a slide deck should not work while nobody can see it. This file watches for that.

import type { LitElement, ReactiveController } from "lit";
import type { Session } from "../../session/session.ts";

/** Says when the host comes near the screen, and pauses its session when it cannot be seen. */
export class Sight implements ReactiveController {
  readonly #host: LitElement;
  readonly #session: Session;
  readonly #observers: IntersectionObserver[];

  constructor(host: LitElement, session: Session, near: () => void) {
    this.#host = host;
    this.#session = session;
    const watch = (seen: (inside: boolean) => unknown, rootMargin?: string): IntersectionObserver =>
      new IntersectionObserver((entries) => seen(!!entries.at(-1)?.isIntersecting), { rootMargin });
    this.#observers = [
      watch((inside) => inside && near(), "200px"),
      watch((inside) => inside || session.player.pause()),
    ];
    session.subscribe(this.#check);
    host.addController(this);
  }

  hostConnected(): void {
    for (const observer of this.#observers) observer.observe(this.#host);
    document.addEventListener("visibilitychange", this.#check);
  }

  hostDisconnected(): void {
    for (const observer of this.#observers) observer.disconnect();
    document.removeEventListener("visibilitychange", this.#check);
  }

  /** A slide deck may fade a slide out and leave it where it is, which no observer reports. */
  readonly #check = (): void => {
    if (!this.#session.state.playing) return;
    const faded = this.#host.checkVisibility?.({ opacityProperty: true, visibilityProperty: true }) === false;
    if (document.hidden || faded) this.#session.player.pause();
  };
}
