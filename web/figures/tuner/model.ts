import { Damper, fromHalfLife, rateFromHalfLife, Spring } from "../../core/index.js";
import { sameOn } from "../../stage/same.js";
import type { Span } from "../../stage/scale.js";
import type { Settings, TunerState } from "./api.js";
import { codeFor } from "./code.js";
import { kindEntries } from "./kinds.js";

/** What the track shows from edge to edge: a little more than the target can reach. */
export const view: Span = [-3.4, 3.4];

const curveSteps = 120;

const followerFor = (isSpring: boolean, halfLife: number, value: number) =>
  isSpring ? new Spring({ halfLife, value }) : new Damper({ halfLife, value });

export class Model {
  readonly settings: Settings;
  readonly isSpring: boolean;
  readonly follower: Damper | Spring;
  /** The curve's time axis. It holds still over the slider's range, so that the curve moves. */
  readonly span: number;
  /** The share of the distance left, at even steps over `span`. */
  readonly curve: number[];

  constructor(settings: Settings, previous?: Model) {
    const { halfLife, kind, target } = settings;
    this.settings = settings;
    this.isSpring = kindEntries[kind].isSpring ?? false;
    this.follower =
      previous?.isSpring === this.isSpring
        ? previous.follower
        : followerFor(this.isSpring, halfLife, previous?.follower.value ?? target);
    this.follower.halfLife = halfLife;
    this.follower.toward(target, 0);
    this.span = Math.max(1, Math.ceil(halfLife));
    this.curve =
      previous && sameOn(previous.settings, settings, "halfLife", "kind")
        ? previous.curve
        : this.#trace();
  }

  /** The share of the distance that is left that long after starting from rest. */
  leftAfter(seconds: number): number {
    return followerFor(this.isSpring, this.settings.halfLife, 1).toward(0, seconds);
  }

  get state(): TunerState {
    const { halfLife, kind, fps, target, language } = this.settings;
    return {
      halfLife,
      rate: rateFromHalfLife(halfLife),
      timeConstant: fromHalfLife("timeConstant", halfLife),
      constant: fromHalfLife(kind, halfLife, fps),
      spring: this.isSpring,
      target,
      position: this.follower.value,
      code: codeFor(language, halfLife, this.isSpring),
    };
  }

  #trace(): number[] {
    const follower = followerFor(this.isSpring, this.settings.halfLife, 1);
    const dt = this.span / curveSteps;
    return [1, ...Array.from({ length: curveSteps }, () => follower.toward(0, dt))];
  }
}
