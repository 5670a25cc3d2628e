import { type Clock, frameEnd } from "../../core/figures/frames.js";
import { type Damper, Spring } from "../../core/index.js";

export type Path = (seconds: number) => number;

/** A follower on a screen of its own. */
export class Camera {
  readonly #clock: Clock;
  readonly #follower: Damper | Spring;
  /** Tries frames that are not kept. To set the follower back would count as a teleport. */
  readonly #spare: Damper | Spring;
  readonly #method: "toward" | "track";
  #frame = 0;
  #time = 0;
  #lastTarget: number;

  constructor(clock: Clock, create: () => Damper | Spring, method: "toward" | "track") {
    this.#clock = clock;
    this.#follower = create();
    this.#spare = create();
    this.#method = method;
    this.#lastTarget = this.#follower.value;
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

  /** Where it would be after one short frame up to `time`. */
  positionAt(time: number, path: Path): number {
    const [follower, spare] = [this.#follower, this.#spare];
    spare.snap(follower.value);
    if (spare instanceof Spring && follower instanceof Spring) spare.velocity = follower.velocity;
    // A frame of no length only tells it where the target was.
    spare.track(this.#lastTarget, 0);
    return spare[this.#method](path(time), time - this.#time);
  }
}
