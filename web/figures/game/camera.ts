import { damp, dampMoving, lerp, rateFromHalfLife } from "../../core/index.js";
import { Screen } from "../../stage/split/screen.js";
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

/** One half of the game: a follow camera, which starts on the player. */
export function screenOf(
  fps: number,
  settings: Settings,
  driver: Player,
  from: number,
): Screen<Frame> {
  const { method, factor, halfLife, jitter } = settings;
  const rate = rateFromHalfLife(halfLife);
  const start = (time: number): Frame => {
    const player = driver.at(time);
    return { time, player, aim: player };
  };
  return new Screen({ fps, jitter }, from, start, (last, time) => {
    const [player, dt] = [driver.at(time), time - last.time];
    const follow = (axis: "x" | "z") => {
      const [aim, target] = [last.aim[axis], player[axis]];
      if (method === "fixed") return lerp(aim, target, factor);
      if (method === "decay") return damp(aim, target, rate, dt);
      return dampMoving(aim, last.player[axis], target, rate, dt);
    };
    return { time, player, aim: { x: follow("x"), z: follow("z") } };
  });
}
