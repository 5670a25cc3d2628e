import { wasm } from "../wasm.js";

/** A simulated screen: see cpp/include/dampkit/figures/frame_clock.hpp. */
export interface Clock {
  fps: number;
  jitter?: number;
  hitch?: number;
}

export const frameEnd = ({ fps, jitter = 0, hitch = 0 }: Clock, frame: number): number =>
  wasm.frameEnd(fps, jitter, hitch, frame);

export const frameCount = ({ fps, jitter = 0, hitch = 0 }: Clock, duration: number): number =>
  wasm.frameCount(fps, jitter, hitch, duration);

/** How many frames have ended by that time. */
export const wholeFrames = ({ fps, jitter = 0, hitch = 0 }: Clock, time: number): number =>
  wasm.wholeFrames(fps, jitter, hitch, time);

/** Calls `step` for each frame that covers `duration`, until it returns false. */
export function eachFrame(
  clock: Clock,
  duration: number,
  step: (dt: number, end: number) => boolean,
): void {
  const count = frameCount(clock, duration);
  for (let frame = 1, start = 0; frame <= count; frame++) {
    const end = frame < count ? frameEnd(clock, frame) : duration;
    if (!step(end - start, end)) return;
    start = end;
  }
}

/** Largest minus smallest. */
export const gapOf = (positions: readonly number[]): number =>
  Math.max(...positions) - Math.min(...positions);
