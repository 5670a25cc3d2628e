// The calls into WASM with which the checker and the lab run a user's line. Nothing here is public.
import { scratch, wasm } from "../wasm.js";

/** For a reader's code, so nothing is checked: a bad number gives NaN, as it would in their engine. */
export const unchecked = {
  lerp: (a: number, b: number, t: number) => wasm.lerp(a, b, t),
  clamp: (v: number, min: number, max: number) => wasm.clamp(v, min, max),
  damp: (a: number, b: number, rate: number, dt: number) => wasm.damp(a, b, rate, dt),
  rateFromHalfLife: (halfLife: number) => wasm.rateFromHalfLife(halfLife),
  moveToward: (from: number, to: number, reach: number) => wasm.moveToward(from, to, reach),
  /** The new position and velocity. */
  smoothDamp: (from: number, to: number, velocity: number, smoothTime: number, dt: number) => [
    wasm.smoothDamp(from, to, velocity, smoothTime, dt),
    scratch.secondResult[0],
  ],
};
