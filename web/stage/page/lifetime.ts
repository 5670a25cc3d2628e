/** Collects how to undo what an element sets up on joining a page, so that leaving mirrors it. */
export class Lifetime {
  readonly #undo: (() => void)[] = [];

  listen(
    target: EventTarget,
    type: string,
    listener: (event: Event) => void,
    options?: AddEventListenerOptions,
  ): void {
    target.addEventListener(type, listener, options);
    this.#undo.push(() => target.removeEventListener(type, listener, options));
  }

  keep<T extends { disconnect(): void }>(observer: T): T {
    this.#undo.push(() => observer.disconnect());
    return observer;
  }

  end(): void {
    for (const undo of this.#undo.splice(0)) undo();
  }
}
