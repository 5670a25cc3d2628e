import type { ReactiveController, ReactiveControllerHost } from "lit";

/** What makes a figure move. It is asked only while the figure is on screen. */
export interface Animator<Model> {
  isMoving(model: Model): boolean;
  advance(dt: number, model: Model): void;
}

/** A frame this long is a stall of the page, and counts as no longer. */
const longestFrame = 0.1;

/** An animation loop that never reports time spent stopped, hidden or stalled. */
export class Ticker implements ReactiveController {
  readonly #tick: (dt: number) => void;
  #request = 0;
  #last: number | undefined;

  constructor(host: ReactiveControllerHost, tick: (dt: number) => void) {
    this.#tick = tick;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.run(false);
  }

  run(running: boolean): void {
    if (running) {
      this.#request ||= requestAnimationFrame(this.#frame);
    } else {
      cancelAnimationFrame(this.#request);
      this.#request = 0;
      this.#last = undefined;
    }
  }

  readonly #frame = (now: number): void => {
    const dt = (now - (this.#last ?? now)) / 1000;
    this.#last = now;
    this.#request = requestAnimationFrame(this.#frame);
    if (dt > 0) this.#tick(Math.min(dt, longestFrame));
  };
}
