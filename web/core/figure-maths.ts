// The parts of the WASM module that only the figures use. Nothing here is public.
import { putQuaternions, type QuaternionLike, takeQuaternion } from "./rotation.js";
import type { CreateStep } from "./spread.js";
import { scratch, wasm } from "./wasm.js";

/** In the order of the C++ enum `dampkit::figures::Method`. */
export const methods = [
  "fixed",
  "scaled",
  "decay",
  "fraction",
  "sine",
  "sine-euler",
  "ball",
  "ball-euler",
] as const;

export type Method = (typeof methods)[number];

/** Below this half-life, the share that `fraction` closes per second rounds toward 1. */
export const shortestFractionHalfLife = 0.03;

export function stepsOf(method: Method, factor: number, halfLife: number): CreateStep {
  const index = methods.indexOf(method);
  return () => {
    let velocity = wasm.chaseStartVelocity(index);
    return (current, target, dt) => {
      const next = wasm.chaseStep(index, current, velocity, target, factor, halfLife, dt);
      velocity = scratch.extra[0];
      return next;
    };
  };
}

export const sway = (seconds: number): number => wasm.sway(seconds);

export const bearingOf = (x: number, z: number): number => wasm.bearingOf(x, z);

export function aim(bearing: number, elevation: number): QuaternionLike {
  wasm.aimQuaternion(bearing, elevation);
  return takeQuaternion({ x: 0, y: 0, z: 0, w: 1 });
}

export function slerp(current: QuaternionLike, target: QuaternionLike, factor: number): void {
  putQuaternions(current, target);
  wasm.slerpQuaternions(factor);
  takeQuaternion(current);
}

export function degreesBetween(a: QuaternionLike, b: QuaternionLike): number {
  putQuaternions(a, b);
  return wasm.degreesBetweenQuaternions();
}
