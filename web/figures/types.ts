// The elements as a program sees them. Lit is bundled, so nothing here mentions it.
import type { CreateStep, Kind, QuaternionLike } from "../core/index.js";

/** What every figure has. Each attribute is also a property, in camel case. */
export interface FigureElement<State> extends HTMLElement {
  /** Resolves after the first picture or error. A figure far off screen has neither yet. */
  readonly ready: Promise<void>;
  /** The figure's numbers, off screen too. Null until it has had settings that it can show. */
  readonly state: State | null;
}

export interface FigureSettings {
  /** `auto` follows the page. `light` and `dark` bring their own background. */
  theme: "auto" | "light" | "dark";
  /** Replacements for the English in `customElements.get(tag).strings`. */
  strings: Readonly<Record<string, string>>;
  /** Seconds to cover half the distance. */
  halfLife: number;
}

export interface RaceSettings extends FigureSettings {
  /** The frame rates to compare, each 1 to 1000. */
  fps: number[];
  /** Shows sliders for the settings. */
  controls: boolean;
}

export interface TimedSettings extends RaceSettings {
  /** Seconds since the target moved. */
  time: number;
  /** The end of the time slider, in seconds. */
  duration: number;
  /** The share that the fixed method closes each frame. */
  factor: number;
  /** Plays while on screen, unless the reader prefers reduced motion. */
  autoplay: boolean;
}

/** A built-in way of stepping, or your own. */
export type ChaseRow =
  | "fixed"
  | "scaled"
  | "decay"
  | "fraction"
  | "sine"
  | "sine-euler"
  | "ball"
  | "ball-euler"
  | { label: string; createStep: CreateStep };

export interface ChaseSettings extends TimedSettings {
  /** Up to six. */
  rows: ChaseRow[];
  /** How uneven the frames are, 0 to 1. */
  jitter: number;
  /** The length of the first frame, in seconds. */
  hitch: number;
  /** Plots position over time. */
  plot: boolean;
}

export interface ChaseState {
  time: number;
  rows: {
    label: string;
    /** In the order of `fps`. */
    positions: number[];
    /** The largest position minus the smallest. */
    gap: number;
    /** Present if a run stopped; its position is then the last that it had. */
    diverged?: true;
  }[];
}

export interface FactsSettings extends RaceSettings {
  /** The share that the fixed method closes each frame. */
  factor: number;
}

export interface FactsState {
  /** Frames for `factor` to close 90% of the gap. */
  frames: number;
  /** The same in seconds, in the order of `fps`. */
  seconds: number[];
  /** How many times quicker the fastest rate is than the slowest. */
  ratio: number;
  closedInTwoFrames: number;
  rate: number;
  timeConstant: number;
  leftAfterTimeConstant: number;
  /** In the order of `fps`, and then in one single frame. */
  leftAfterOneSecond: { frames: number; left: number }[];
  /** `frameRateSpread` over its usual rates and those in `fps`. */
  spreads: { method: "fixed" | "scaled" | "decay" | "fraction"; spread: number }[];
}

export type Language = "dampkit" | "javascript" | "cpp" | "unity" | "gdscript" | "bevy";

export interface TunerSettings extends FigureSettings {
  /** Where the follower is heading, -3 to 3. */
  target: number;
  /** The kind of the old constant. `smoothTime` makes the follower and the code a spring. */
  kind: Kind;
  /** The frame rate that the old constant was tuned at. */
  fps: number;
  language: Language;
}

export interface TunerState {
  halfLife: number;
  /** Of plain decay with this half-life. */
  rate: number;
  timeConstant: number;
  /** The half-life as a constant of the chosen kind. */
  constant: number;
  spring: boolean;
  target: number;
  position: number;
  code: string;
}

export interface FollowSettings extends RaceSettings {
  /** How uneven the frames are, 0 to 1. */
  jitter: number;
  /** Follows with a `Spring` instead of a `Damper`. */
  spring: boolean;
  dampingRatio: number;
  /** Holds the target there, -3 to 3. With null it swings by itself. */
  target: number | null;
  /** Plays while on screen, unless the reader prefers reduced motion. */
  autoplay: boolean;
}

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

export interface TurnSettings extends TimedSettings {
  /** The target's, in degrees clockwise from straight ahead. */
  bearing: number;
  /** The target's, in degrees. */
  elevation: number;
  fromBearing: number;
  fromElevation: number;
}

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

/** `<damp-chase>`: one chase at two or more frame rates, a row for each way of stepping. */
export interface DampChaseElement extends FigureElement<ChaseState>, ChaseSettings {}
/** `<damp-facts>`: the argument in numbers, computed live. */
export interface DampFactsElement extends FigureElement<FactsState>, FactsSettings {}
/** `<damp-tuner>`: a half-life by feel, a conversion from an old constant, and code to copy. */
export interface DampTunerElement extends FigureElement<TunerState>, TunerSettings {}
/** `<damp-follow>`: cameras behind a moving target. */
export interface DampFollowElement extends FigureElement<FollowState>, FollowSettings {}
/** `<damp-turn>`: turrets turning in 3D. */
export interface DampTurnElement extends FigureElement<TurnState>, TurnSettings {}

declare global {
  interface HTMLElementTagNameMap {
    "damp-chase": DampChaseElement;
    "damp-facts": DampFactsElement;
    "damp-tuner": DampTunerElement;
    "damp-follow": DampFollowElement;
    "damp-turn": DampTurnElement;
  }
}
