import type { QuaternionLike } from "../../core/index.js";
import {
  type FigureElement,
  type Part,
  playbackAttributes,
  stageAttributes,
} from "../../stage/api.js";
import {
  degrees,
  flag,
  moment,
  number,
  rates,
  type SettingsOf,
  seconds,
} from "../../stage/attributes.js";

export const attributes = {
  ...stageAttributes,
  /** Seconds since the target moved, held within the duration. */
  time: moment(0.2),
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
  /** The frame rates to compare. */
  fps: rates(2, 2),
  /** The share of the turn that the fixed turrets make each frame. */
  factor: number(0.1, 0, 1),
  /** Tunes the turrets that decay. */
  halfLife: seconds(0.15, 0, 60),
  /** Shows sliders for the settings. */
  controls: flag,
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
export interface DampTurnElement extends FigureElement<TurnState>, Settings {}

declare global {
  interface HTMLElementTagNameMap {
    "damp-turn": DampTurnElement;
  }
  interface DampkitSettings {
    "damp-turn": Settings;
  }
}
