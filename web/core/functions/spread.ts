import {
  callable,
  finite,
  fraction,
  knownOptions,
  nonNegative,
  positive,
  wrongType,
} from "../check.js";
import { eachFrame, gapOf } from "../figures/frames.js";

/** One frame of some smoothing code. Returns the next position. */
export type Step = (current: number, target: number, dt: number) => number;

/** Makes a fresh step for each run, so that it can keep state such as a velocity. */
export type CreateStep = (start: number) => Step;

export interface SpreadOptions {
  /** The frame rates to compare. Default 24, 30, 60, 75, 90, 120, 144 and 240. */
  fps?: readonly number[];
  /** The times, in seconds, at which to compare them. Default forty, from 0.05 to 2. */
  durations?: readonly number[];
  /** How uneven the frames are, from 0 (the default) to 1. Repeatable. */
  jitter?: number;
  /** Default -3. */
  start?: number;
  /** A position (default 3), or a function of time that is read at each frame's end. */
  target?: number | ((seconds: number) => number);
}

export interface Spread {
  /** The widest disagreement between frame rates; `Infinity` if a result was not finite. */
  spread: number;
  /** The duration at which it occurred. */
  seconds: number;
}

export const commonRates = [24, 30, 60, 75, 90, 120, 144, 240];
const defaultDurations = Array.from({ length: 40 }, (_, i) => (i + 1) / 20);
const maxLength = 10_000;
const maxFrames = 20_000_000;

function total(name: string, list: readonly number[], check: typeof finite): number {
  if (!Array.isArray(list)) wrongType(name, list, "an array of numbers");
  if (list.length === 0 || list.length > maxLength) {
    throw new RangeError(`${name} must hold 1 to ${maxLength} numbers, but holds ${list.length}`);
  }
  return [...list].reduce((sum, item, i) => sum + check(`${name}[${i}]`, item), 0);
}

/** Runs smoothing code at several frame rates, and finds where they disagree the most. */
export function frameRateSpread(createStep: CreateStep, options: SpreadOptions = {}): Spread {
  callable("createStep", createStep);
  const {
    fps = commonRates,
    durations = defaultDurations,
    jitter = 0,
    start = -3,
    target = 3,
  } = knownOptions("options", options, ["fps", "durations", "jitter", "start", "target"]);
  const frames = total("fps", fps, positive) * total("durations", durations, nonNegative);
  if (!(frames + fps.length * durations.length <= maxFrames)) {
    throw new RangeError(`fps and durations need more than ${maxFrames} frames in all`);
  }
  fraction("jitter", jitter);
  finite("start", start);
  if (typeof target !== "function") finite("target", target);

  const run = (rate: number, duration: number): number => {
    const step = callable("the result of createStep", createStep(start));
    let position = start;
    eachFrame({ fps: rate, jitter }, duration, (dt, end) => {
      const goal = typeof target === "function" ? finite("target()", target(end)) : target;
      position = step(position, goal, dt);
      return Number.isFinite(position);
    });
    return position;
  };

  let widest = { spread: 0, seconds: durations[0] };
  for (const seconds of durations) {
    const positions = fps.map((rate) => run(rate, seconds));
    if (!positions.every(Number.isFinite)) return { spread: Infinity, seconds };
    const spread = gapOf(positions);
    if (spread > widest.spread) widest = { spread, seconds };
  }
  return widest;
}
