import { type Clock, frameEnd } from "../../core/figures/frames.js";
import { type Damper, Spring } from "../../core/index.js";

export type Path = (seconds: number) => number;

/** A follower on a screen of its own. */
export class Camera {
  readonly #clock: Clock;
  readonly #follower: Damper | Spring;
  readonly #method: "toward" | "track";
  #frame = 0;
  #time = 0;
  #lastTarget: number;

  constructor(clock: Clock, follower: Damper | Spring, method: "toward" | "track") {
    this.#clock = clock;
    this.#follower = follower;
    this.#method = method;
    this.#lastTarget = follower.value;
  }

  get nextFrameEnd(): number {
    return frameEnd(this.#clock, this.#frame + 1);
  }

  /** Runs every frame that ends by `time`. */
  runTo(time: number, path: Path): void {
    for (let end = this.nextFrameEnd; end <= time; end = this.nextFrameEnd) {
      this.#lastTarget = path(end);
      this.#follower[this.#method](this.#lastTarget, end - this.#time);
      this.#time = end;
      this.#frame++;
    }
  }

  /** Where it would be after one short frame up to `time`. The frame is then taken back. */
  positionAt(time: number, path: Path): number {
    const follower = this.#follower;
    const { value } = follower;
    const velocity = follower instanceof Spring ? follower.velocity : 0;
    const position = follower[this.#method](path(time), time - this.#time);
    follower.snap(this.#lastTarget);
    follower.value = value;
    if (follower instanceof Spring) follower.velocity = velocity;
    return position;
  }
}
