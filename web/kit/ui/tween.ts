import type { LitElement, ReactiveController } from "lit";

const milliseconds = 600;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const ease = (share: number): number => share * share * (3 - 2 * share);

/** The value that lies `share` of the way between two. */
export const between = (from: number, to: number, share: number): number => from + (to - from) * share;

/**
 * A number that slides between 0 and 1, drawing its host again on every frame. It is for what CSS cannot move, such
 * as a thousand dots in one path, or the digits of a number.
 */
export class Tween implements ReactiveController {
  value = 0;

  readonly #host: LitElement;
  #target = 0;
  #subject: unknown;
  #request = 0;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#jump();
  }

  /** Call it before each drawing. A new `subject`, such as another step, starts again from 0. */
  aim(subject: unknown, target: 0 | 1, motion: boolean): void {
    if (subject === this.#subject && target === this.#target) return;
    const from = subject === this.#subject ? this.value : 0;
    [this.#subject, this.#target] = [subject, target];
    this.#jump();
    if (!motion || reducedMotion.matches || from === target) return;
    this.value = from;
    let began: number | undefined;
    const tick = (now: number): void => {
      began ??= now;
      const share = Math.min(1, (now - began) / milliseconds);
      this.value = between(from, target, ease(share));
      if (share < 1) this.#request = requestAnimationFrame(tick);
      this.#host.requestUpdate();
    };
    this.#request = requestAnimationFrame(tick);
  }

  #jump(): void {
    cancelAnimationFrame(this.#request);
    this.value = this.#target;
  }
}
