// The parts of the WASM module that only the figures use. Nothing here is public.
import { putQuaternions, type QuaternionLike, takeQuaternion } from "../functions/rotation.js";
import type { CreateStep } from "../functions/spread.js";
import { scratch, wasm } from "../wasm.js";

type Hyphenated<Name> = Name extends `${infer Head}_${infer Tail}`
  ? `${Head}-${Hyphenated<Tail>}`
  : Name;
type MethodIn<Export> = Export extends `method_${infer Name}` ? Hyphenated<Name> : never;

/** The steps that C++ has. */
type Method = MethodIn<keyof typeof wasm>;

/** Below this half-life, the share that `fraction` closes per second rounds toward 1. */
export const shortestFractionHalfLife = 0.03;

export function stepsOf(
  method: Method,
  { factor, halfLife, dampingRatio }: Record<"factor" | "halfLife" | "dampingRatio", number>,
): CreateStep {
  const phase = wasm.halfLifePhase(dampingRatio);
  const code = wasm[`method_${method.replaceAll("-", "_")}` as "method_fixed"];
  return () => {
    let velocity = wasm.chaseStartVelocity(code, halfLife);
    return (current, target, dt) => {
      const next = wasm.chaseStep(
        code,
        current,
        velocity,
        target,
        factor,
        halfLife,
        dampingRatio,
        phase,
        dt,
      );
      velocity = scratch.secondResult[0];
      return next;
    };
  };
}

export const sway = (seconds: number): number => wasm.sway(seconds);

/** Omega times half-life. */
export const phaseOf = (dampingRatio: number): number => wasm.halfLifePhase(dampingRatio);

export const stiffnessAndDamping = (halfLife: number, dampingRatio: number): number[] => [
  wasm.stiffnessOf(halfLife, dampingRatio),
  scratch.secondResult[0],
];

export const durationAndBounce = (halfLife: number, dampingRatio: number): number[] => [
  wasm.durationOf(halfLife, dampingRatio),
  scratch.secondResult[0],
];

export const autopilotLane = (beat: number): number => wasm.autopilotLane(beat);

export const autopilotPace = (beat: number): number => wasm.autopilotPace(beat);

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
