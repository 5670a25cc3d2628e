import { object as anObject, wrongType } from "../check.js";
import { wasm } from "../wasm.js";
import type { FollowerState } from "./follower-state.js";
import { spaceFor } from "./shape.js";
import { Stepper } from "./smooth-step.js";
import type { Fitting, Followable, Space, Target } from "./types.js";

export interface Tuning<S extends Space = Space> {
  /** Seconds to cover half the distance. */
  halfLife: number;
  /** Makes it a spring. 1 is the quickest that does not overshoot; less bounces. */
  dampingRatio?: number;
  /** True for a target that travels, rather than jumps. */
  track?: boolean;
  /** A cap on the length of the velocity, in the space's units a second. */
  maxSpeed?: number;
  /** It lands on the target from this distance. For pixels, 0.5. Default: 1e-4 of the way. */
  stopWithin?: number;
  /** Default `angle` for a three.js Euler, `rotation` for its Quaternion, and otherwise `linear`. */
  space?: S;
}

type NoQuaternion = { isQuaternion?: undefined };
type Vector3 = { x: number; y: number; z: number; w?: undefined };

/** Solving for a spring's phase takes longer than a step, and a program has few damping ratios. */
const phases = new Map<number, number>();
const mostPhases = 1024;

function tuneSpring(follower: FollowerState, dampingRatio: number): void {
  const { packed } = follower;
  const phase = phases.get(dampingRatio);
  if (phase === undefined) {
    follower.dampingRatio = dampingRatio;
    if (phases.size === mostPhases) phases.clear();
    phases.set(dampingRatio, packed[wasm.headerPhase]);
  } else {
    packed[wasm.headerDampingRatio] = dampingRatio;
    packed[wasm.headerPhase] = phase;
  }
}

/** It passes on only what has changed, since passing a number can mean putting it in the heap. */
function tune(follower: FollowerState, tuning: Tuning): void {
  const { packed } = follower;
  if (tuning.halfLife !== packed[wasm.headerHalfLife]) follower.halfLife = tuning.halfLife;
  if (tuning.maxSpeed === undefined) packed[wasm.headerMaxSpeed] = Number.POSITIVE_INFINITY;
  else if (tuning.maxSpeed !== packed[wasm.headerMaxSpeed]) follower.maxSpeed = tuning.maxSpeed;
  follower.stopWithin = tuning.stopWithin;
  if (tuning.dampingRatio === undefined) packed[wasm.headerPhase] = 0;
  else if (
    tuning.dampingRatio !== packed[wasm.headerDampingRatio] ||
    packed[wasm.headerPhase] === 0
  ) {
    tuneSpring(follower, tuning.dampingRatio);
  }
}

/** A call takes one out while it works, since a getter or setter may call `smooth` again. */
const idleSteppers: Stepper[] = [];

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
/** Moves a 3D vector. This form lets generic code, such as `<V extends Vector3>`, call it. */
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
  const stepper = idleSteppers.pop() ?? new Stepper();
  const full: Tuning = typeof tuning === "number" ? stepper.asTuning(tuning) : tuning;
  if (typeof full !== "object" || !full)
    wrongType("tuning", full, "a half-life, or an object with one");
  const { track = false, space } = full;
  if (typeof track !== "boolean") wrongType("track", track, "true or false");

  anObject("object", object);
  const follower = stepper.followerFor(object, target, spaceFor(object, space));
  tune(follower, full);

  const action = track ? wasm.actionTrack : wasm.actionToward;
  let settled = follower.isPlainVector
    ? stepper.stepVector(action, object as Record<string, number>, target, dt)
    : undefined;
  settled ??= stepper.step(follower, action, object, target, dt);
  idleSteppers.push(stepper);
  return !settled;
}
