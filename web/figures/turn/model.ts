import { aim, degreesBetween, slerp } from "../../core/figure-maths.js";
import { eachFrame } from "../../core/frames.js";
import { clamp, dampQuaternion, type QuaternionLike, rateFromHalfLife } from "../../core/index.js";
import {
  degrees,
  flag,
  moment,
  number,
  rates,
  type SettingsOf,
  seconds,
} from "../../stage/attributes.js";
import { playableAttributes } from "../../stage/playable.js";
import type { TurnState } from "../types.js";

export const highest = 60;

export const attributes = {
  ...playableAttributes,
  time: moment(0.2),
  duration: seconds(1.2, 0.01, 10),
  bearing: degrees(70, -360, 360),
  elevation: degrees(20, 0, highest),
  fromBearing: degrees(-100, -360, 360),
  fromElevation: degrees(0, 0, highest),
  fps: rates(2),
  factor: number(0.1, 0, 1),
  halfLife: seconds(0.15, 0, 60),
  controls: flag("controls"),
};

export type Settings = SettingsOf<typeof attributes>;

export interface Model {
  settings: Settings;
  state: TurnState;
}

export function simulate(settings: Settings): Model {
  const { duration, factor } = settings;
  const time = clamp(settings.time, 0, duration);
  const rate = rateFromHalfLife(settings.halfLife);
  const target = aim(settings.bearing, settings.elevation);

  const turn = (method: "fixed" | "decay", fps: number): QuaternionLike => {
    const turret = aim(settings.fromBearing, settings.fromElevation);
    eachFrame({ fps }, time, (dt) => {
      if (method === "fixed") slerp(turret, target, factor);
      else dampQuaternion(turret, target, rate, dt);
      return true;
    });
    return turret;
  };

  const rows = (["fixed", "decay"] as const).map((method) => {
    const quaternions = settings.fps.map((fps) => turn(method, fps));
    return {
      method,
      quaternions,
      degreesLeft: quaternions.map((quaternion) => degreesBetween(quaternion, target)),
      gap: degreesBetween(quaternions[0], quaternions[1]),
    };
  });
  return { settings, state: { time, target, rows } };
}
