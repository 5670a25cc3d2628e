// What a step does, found by running it.
import { type CreateStep, frameRateSpread, toHalfLife } from "../../../core/index.js";

/** A spread under this is rounding. */
export const rounding = 1e-9;
export const longestFrame = 10;
const shortestFrame = 1e-4;

/** The share of a gap that the first frame closes. The target is at 3, as in the race. */
export function firstShare(createStep: CreateStep, dt: number, gap = 6): number {
  return (createStep(3 - gap)(3 - gap, 3, dt) - (3 - gap)) / gap;
}

export function halfLifeAt(createStep: CreateStep, fps: number): number | null {
  const share = firstShare(createStep, 1 / fps);
  return share > 0 && share < 1 ? toHalfLife("factorPerFrame", share, fps) : null;
}

/** Whether a longer frame moves it less, as when a lerp is given the share that is left. */
export const isBackward = (createStep: CreateStep): boolean =>
  firstShare(createStep, 1 / 120) < firstShare(createStep, 1 / 240) - rounding;

/** Gaps that the race does not try. */
const otherGaps = [-6, 0.06, -0.06, 6000, -6000];

/** Whether it closes the same share of any gap, as decay does. */
export function isProportional(createStep: CreateStep, fps: number): boolean {
  const share = firstShare(createStep, 1 / fps);
  return otherGaps.every(
    (gap) => Math.abs(firstShare(createStep, 1 / fps, gap) - share) < rounding,
  );
}

/** Code that crosses the whole track in one frame may still depend on the rate elsewhere. */
export const agreesElsewhere = (createStep: CreateStep): boolean =>
  otherGaps.every((gap) => {
    const options = { start: 3 - gap, fps: [24, 144], durations: [0.01, 0.1, 1] };
    return frameRateSpread(createStep, options).spread < Math.abs(gap) * 1e-6;
  });

/** The length above which a first frame passes the target: 0 if any does, and null if none. */
export function overshootingFrame(createStep: CreateStep): number | null {
  const passes = (dt: number) => firstShare(createStep, dt) > 1 + rounding;
  if (passes(shortestFrame)) return 0;
  let [safe, long] = [shortestFrame, shortestFrame];
  while (!passes(long)) {
    if (long >= longestFrame) return null;
    [safe, long] = [long, Math.min(long * 1.2, longestFrame)];
  }
  for (let round = 0; round < 30; round++) {
    const middle = (safe + long) / 2;
    if (passes(middle)) long = middle;
    else safe = middle;
  }
  return long;
}
