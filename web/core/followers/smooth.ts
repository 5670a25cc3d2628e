import { object as anObject, wrongType } from "../check.js";
import { wasm } from "../wasm.js";
import type { FollowerState } from "./follower-state.js";
import { memoryOf } from "./smooth-memory.js";
import type { Fitting, Followable, Space, Target } from "./types.js";
import { stepVector } from "./vector-step.js";

export interface Tuning<S extends Space = Space> {
  /** Seconds to cover half the distance. */
  halfLife: number;
  /** Makes it a spring. 1 is the quickest that does not overshoot; less bounces. */
  dampingRatio?: number;
  /** True for a target that travels, rather than jumps. */
  track?: boolean;
  /** A cap on the length of the velocity, in the space's units a second. */
  maxSpeed?: number;
  /** Default `angle` for a three.js Euler, `rotation` for its Quaternion, and otherwise `linear`. */
  space?: S;
}

type NoQuaternion = { isQuaternion?: undefined };
type Vector3 = { x: number; y: number; z: number; w?: undefined };

const halfLifeAlone: Tuning = { halfLife: 0.5 };

function asTuning(halfLife: number): Tuning {
  halfLifeAlone.halfLife = halfLife;
  return halfLifeAlone;
}

/** It passes on only what has changed, since passing a number can mean putting it in the heap. */
function tune(state: FollowerState, tuning: Tuning): void {
  const { packed } = state;
  if (tuning.halfLife !== packed[wasm.headerHalfLife]) state.halfLife = tuning.halfLife;
  if (tuning.maxSpeed === undefined) packed[wasm.headerMaxSpeed] = Number.POSITIVE_INFINITY;
  else if (tuning.maxSpeed !== packed[wasm.headerMaxSpeed]) state.maxSpeed = tuning.maxSpeed;
  if (tuning.dampingRatio === undefined) packed[wasm.headerPhase] = 0;
  else if (
    tuning.dampingRatio !== packed[wasm.headerDampingRatio] ||
    packed[wasm.headerPhase] === 0
  ) {
    state.dampingRatio = tuning.dampingRatio;
  }
}

/**
 * Moves `object` toward `target` in place, for one frame. There is nothing to construct or keep.
 * @param target Its components, one number for all, or a record of just the numbers to move.
 * @param tuning A half-life in seconds, or more.
 * @param dt Seconds since the last frame.
 * @returns Whether it is still moving.
 */
export function smooth<
  T extends Exclude<Followable, number>,
  const Given extends Target<T, S>,
  S extends Space = Space,
>(object: T, target: Given & Fitting<Given, T, S>, tuning: number | Tuning<S>, dt: number): boolean;
/** The first form again, for a vector whose type is a type parameter. */
export function smooth(
  object: Vector3,
  target: Vector3 | number | readonly [number, number, number],
  tuning: number | Tuning,
  dt: number,
): boolean;
/** Moves just the numbers that `target` names. A quaternion's make sense only together. */
export function smooth<Key extends string | number>(
  object: NoInfer<
    (Record<Key, number> | (Key extends number ? ArrayLike<number> : never)) & NoQuaternion
  >,
  target: Record<Key, number> & object,
  tuning: number | Tuning,
  dt: number,
): boolean;
export function smooth(object: object, target: unknown, tuning: number | Tuning, dt: number) {
  const full = typeof tuning === "number" ? asTuning(tuning) : tuning;
  if (typeof full !== "object" || !full)
    wrongType("tuning", full, "a half-life, or an object with one");
  const { track = false, space } = full;
  if (typeof track !== "boolean") wrongType("track", track, "true or false");

  const memory = memoryOf(anObject("object", object));
  const mover = memory.moverFor(object, target, space);
  const { state } = mover;
  tune(state, full);

  const action = track ? wasm.actionTrack : wasm.actionToward;
  let settled = state.isPlainVector
    ? stepVector(state.packed, action, object, undefined, target, dt)
    : undefined;
  if (settled === undefined) {
    settled = state.step(action, object, undefined, target, dt);
    state.shape.write(state.value, object);
  }
  memory.noteMoved(mover);
  return !settled;
}
