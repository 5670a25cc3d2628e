import { type Clock, frameEnd, wholeFrames } from "../../core/figures/frames.js";

export interface Timed {
  time: number;
}

/** One half of a split screen, stepped by its own clock. */
export class Screen<Frame extends Timed> {
  /** What it shows until its next frame ends. */
  frame: Frame;
  readonly clock: Clock;
  readonly #step: (last: Frame, time: number) => Frame;
  #count: number;

  /** It starts at the last frame to end by `time`. `step` must leave `last` as it is. */
  constructor(
    clock: Clock,
    time: number,
    start: (time: number) => Frame,
    step: (last: Frame, time: number) => Frame,
  ) {
    this.clock = clock;
    this.#step = step;
    this.#count = wholeFrames(clock, time);
    this.frame = start(frameEnd(clock, this.#count));
  }

  get nextFrameEnd(): number {
    return frameEnd(this.clock, this.#count + 1);
  }

  /** Runs every frame that ends by `time`. */
  runTo(time: number): void {
    for (let end = this.nextFrameEnd; end <= time; end = this.nextFrameEnd) {
      this.frame = this.frameTo(end);
      this.#count++;
    }
  }

  /** What the next frame would show if it ended at `time`. */
  frameTo(time: number): Frame {
    // Two clocks can put one instant a rounding apart.
    return time - this.frame.time < 1e-9 ? this.frame : this.#step(this.frame, time);
  }
}
