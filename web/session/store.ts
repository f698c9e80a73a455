// A minimal observable store.

/** State that tells its listeners when it changes. */
export class Store<State extends object> {
  #state: State;
  readonly #listeners = new Set<(changes: Partial<State>) => void>();

  constructor(initial: State) {
    this.#state = initial;
  }

  get state(): Readonly<State> {
    return this.#state;
  }

  set(changes: Partial<State>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of this.#listeners) listener(changes);
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: (changes: Partial<State>) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
