import { type Clock, frameEnd, wholeFrames } from "../../core/figures/frames.js";
import { damp, dampMoving, lerp, rateFromHalfLife } from "../../core/index.js";
import type { Position, Settings } from "./api.js";
import type { Player, Pose } from "./player.js";

/** What a screen shows until its next frame ends. */
export interface Frame {
  time: number;
  player: Pose;
  /** The spot on the road that the camera aims at. It is this that chases the player. */
  aim: { x: number; z: number };
}

/** The camera is above and behind its aim. */
export const cameraOf = ({ aim }: Frame): Position => [aim.x, 2, aim.z + 3.1];

/** One half of the game: a follow camera, stepped by its own clock. */
export class Screen {
  frame: Frame;
  readonly #clock: Clock;
  readonly #settings: Settings;
  readonly #player: Player;
  #count: number;

  /** It starts with the camera on the player, at the last frame to end by `time`. */
  constructor(fps: number, settings: Settings, player: Player, time: number) {
    this.#clock = { fps, jitter: settings.jitter };
    this.#settings = settings;
    this.#player = player;
    this.#count = wholeFrames(this.#clock, time);
    const start = frameEnd(this.#clock, this.#count);
    const pose = player.at(start);
    this.frame = { time: start, player: pose, aim: pose };
  }

  get nextFrameEnd(): number {
    return frameEnd(this.#clock, this.#count + 1);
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
    const { frame } = this;
    const dt = time - frame.time;
    if (dt < 1e-9) return frame; // two clocks can put one instant a rounding apart
    const { method, factor, halfLife } = this.#settings;
    const rate = rateFromHalfLife(halfLife);
    const player = this.#player.at(time);
    const follow = (axis: "x" | "z") => {
      const [aim, target] = [frame.aim[axis], player[axis]];
      if (method === "fixed") return lerp(aim, target, factor);
      if (method === "decay") return damp(aim, target, rate, dt);
      return dampMoving(aim, frame.player[axis], target, rate, dt);
    };
    return { time, player, aim: { x: follow("x"), z: follow("z") } };
  }
}
