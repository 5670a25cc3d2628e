import { aim, degreesBetween, slerp } from "../../core/figures/figure-maths.js";
import { frameCount, frameEnd } from "../../core/figures/frames.js";
import { dampQuaternion, type QuaternionLike, rateFromHalfLife } from "../../core/index.js";
import { timeOf } from "../../stage/playback/timeline.js";
import type { Settings, TurnState } from "./api.js";

export interface Model {
  settings: Settings;
  state: TurnState;
}

function startOf(index: number, { fromTurrets, fromBearing, fromElevation }: Settings) {
  if (!fromTurrets) return aim(fromBearing, fromElevation);
  const [x, y, z, w] = fromTurrets.slice(4 * index);
  return { x, y, z, w };
}

export function simulate(settings: Settings): Model {
  const { factor, fromTime } = settings;
  const time = timeOf(settings);
  const rate = rateFromHalfLife(settings.halfLife);
  const target = aim(settings.bearing, settings.elevation);

  const turn = (method: "fixed" | "decay", fps: number, index: number): QuaternionLike => {
    const turret = startOf(index, settings);
    const end = fromTime + time;
    const [begun, last] = [fromTime, end].map((moment) => frameCount({ fps }, moment));
    let now = fromTime;
    for (let frame = begun; frame <= last; frame++) {
      const next = frame < last ? Math.max(now, frameEnd({ fps }, frame)) : end;
      // A frame that had begun when the target moved has already had its fixed step.
      if (method === "fixed" && frame > begun) slerp(turret, target, factor);
      if (method === "decay" && next > now) dampQuaternion(turret, target, rate, next - now);
      now = next;
    }
    return turret;
  };

  const rows = (["fixed", "decay"] as const).map((method, row) => {
    const quaternions = settings.fps.map((fps, i) => turn(method, fps, 2 * row + i));
    return {
      method,
      quaternions,
      degreesLeft: quaternions.map((quaternion) => degreesBetween(quaternion, target)),
      gap: degreesBetween(quaternions[0], quaternions[1]),
    };
  });
  return { settings, state: { time, target, rows } };
}
