import type { QuaternionLike } from "../../core/index.js";
import {
  type FigureElement,
  type Part,
  type Playable,
  playbackAttributes,
  stageAttributes,
} from "../../stage/api.js";
import {
  type Attribute,
  anyTime,
  controlList,
  degrees,
  number,
  rates,
  type SettingsOf,
  seconds,
} from "../../stage/attributes/kinds.js";
import { splitList } from "../../stage/attributes/parsing.js";

const fromTurrets: Attribute<number[] | null> = {
  initial: null,
  parse(text) {
    const numbers = splitList(text).map(Number);
    const isRotation = (at: number) =>
      Math.abs(Math.hypot(...numbers.slice(at, at + 4)) - 1) < 0.01;
    return numbers.length === 16 && [0, 4, 8, 12].every(isRotation) ? numbers : undefined;
  },
  allowed: (locale) => locale.text("allowedTurrets"),
};

/** Whole seconds, so that `fromTime` wraps round at the end of a frame. */
export const longestFromTime = 60;

export const attributes = {
  ...stageAttributes,
  /** Seconds since the target moved, held within the duration. */
  time: anyTime(0.2),
  /** The end of the time slider. */
  duration: seconds(1.2, 0.01, 10),
  /** The target's, in degrees clockwise from straight ahead. */
  bearing: degrees(70, -360, 360),
  /** The target's, in degrees upward. */
  elevation: degrees(20, 0, 60),
  /** The bearing at which the turrets start. */
  fromBearing: degrees(-100, -360, 360),
  /** The elevation at which the turrets start. */
  fromElevation: degrees(0, 0, 60),
  /** Each turret's own start, as x y z w in the order of `state`. Moving the target sets it. */
  fromTurrets,
  /** How long the screens had run when the target moved. Moving it during a turn sets it. */
  fromTime: seconds(0, 0, longestFromTime),
  /** The frame rates to compare. */
  fps: rates(2, 2),
  /** The fraction of the turn that the fixed turrets make each frame. */
  factor: number(0.1, 0, 1),
  /** Tunes the turrets that decay. */
  halfLife: seconds(0.15, 0, 60),
  /** The sliders to show: all, or those named. */
  controls: controlList(["bearing", "elevation", "fps", "factor", "halfLife"]),
  ...playbackAttributes,
};

export const ownParts: Part[] = ["play"];

export type Settings = SettingsOf<typeof attributes>;

export interface TurnState {
  time: number;
  target: QuaternionLike;
  rows: {
    method: "fixed" | "decay";
    /** In the order of `fps`. */
    quaternions: QuaternionLike[];
    degreesLeft: number[];
    /** Degrees between the two turrets. */
    gap: number;
  }[];
}

/** Turrets turning toward a point at two frame rates, by a fixed slerp factor and by decay. */
export interface DampTurnElement extends FigureElement<TurnState>, Playable, Settings {}

declare global {
  interface HTMLElementTagNameMap {
    "damp-turn": DampTurnElement;
  }
  interface DampkitSettings {
    "damp-turn": Settings;
  }
}
