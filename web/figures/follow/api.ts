import {
  type FigureElement,
  type Part,
  type Playable,
  playbackAttributes,
  stageAttributes,
} from "../../stage/api.js";
import {
  controlList,
  flag,
  number,
  rates,
  type SettingsOf,
  seconds,
} from "../../stage/attributes/kinds.js";

export const attributes = {
  ...stageAttributes,
  /** The frame rates to compare. */
  fps: rates(2, 2),
  /** The cameras' time to cover half the distance. */
  halfLife: seconds(0.05, 0.01, 60),
  /** How uneven the frames are. */
  jitter: number(0.8, 0, 1),
  /** Follows with a `Spring` instead of a `Damper`. */
  spring: flag,
  /** The spring's. Below 1 it bounces. */
  dampingRatio: number(1, 0.05, 100),
  /** Holds the target there. Dragging sets it. Playing, or any other control, lets it swing. */
  target: number(null, -3, 3),
  /** Plots the distance between the two cameras. */
  plot: flag,
  /** The sliders to show: all, or those named. */
  controls: controlList(["spring", "dampingRatio", "fps", "halfLife", "jitter"]),
  ...playbackAttributes,
};

export const ownParts: Part[] = ["play", "switch"];

export type Settings = SettingsOf<typeof attributes>;

export interface FollowState {
  time: number;
  target: number;
  rows: {
    method: "toward" | "track";
    /** In the order of `fps`. */
    positions: number[];
    gap: number;
    /** The largest gap in the last two seconds. */
    widest: number;
  }[];
}

/** Cameras behind a moving target, at two frame rates, stepped with and without its motion. */
export interface DampFollowElement extends FigureElement<FollowState>, Playable, Settings {}

declare global {
  interface HTMLElementTagNameMap {
    "damp-follow": DampFollowElement;
  }
  interface DampkitSettings {
    "damp-follow": Settings;
  }
}
