import { object as anObject, knownOptions, nonNegative, number, wrongType } from "../check.js";
import { phaseOf } from "../functions/damping-ratio.js";
import { block, wasm } from "../wasm.js";
import { checkMaxSpeed, claimBlock, releaseBlock, slot } from "./block.js";
import { asRotation, record, rgb, rgba, type Shape, spaceFor } from "./shape.js";
import { memoryOf } from "./smooth-memory.js";
import { hasAlpha } from "./targets.js";
import type { AnyTarget, Fitting, Followable, Space, Target } from "./types.js";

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

type Fields = Record<string, number>;

function isRecord(target: unknown): target is Fields {
  if (typeof target !== "object" || !target) return false;
  // The commonest targets are told sooner than by their prototypes.
  if ((target as Fields).isVector3 || Array.isArray(target)) return false;
  const prototype = Object.getPrototypeOf(target);
  return prototype === Object.prototype || !prototype || !Object.getPrototypeOf(prototype);
}

/** The numbers that a record names, unless they are just the object's `whole` shape. */
function recordShape(object: Fields, whole: Shape | undefined, target: Fields): Shape | undefined {
  let count = 0;
  let components = 0;
  for (const key in target) {
    count++;
    if (whole?.keys?.includes(key)) components++;
  }
  if (whole?.keys?.length !== components) return record(Object.keys(target));
  if (count === components) return undefined;
  // As for a follower, a whole vector or colour may have more to it than the object has.
  const keys = Object.keys(target).filter((key) => typeof object[key] === "number");
  return keys.length <= components ? undefined : record(keys);
}

function wholeShape(
  object: object,
  whole: Shape | undefined,
  target: unknown,
  space: Space,
): Shape {
  if (space === "rotation") return asRotation("object", object, whole);
  if (whole) return whole === rgba && !hasAlpha(target) ? rgb : whole;
  wrongType("object", object, "an array, vector or colour, unless target is like { y: 2 }");
}

const options = ["halfLife", "dampingRatio", "track", "maxSpeed", "stopWithin", "space"];
const halfLifeAlone = { halfLife: 0.5 };

function inFull(tuning: number | Tuning): Tuning {
  if (typeof tuning === "object" && tuning) return knownOptions("tuning", tuning, options);
  if (typeof tuning !== "number") wrongType("tuning", tuning, "a half-life, or an object with one");
  halfLifeAlone.halfLife = tuning;
  return halfLifeAlone;
}

function tune(tuning: Tuning, size: number): void {
  const { dampingRatio, maxSpeed, stopWithin } = tuning;
  block[slot.halfLife] = nonNegative("halfLife", tuning.halfLife);
  block[slot.maxSpeed] = maxSpeed === undefined ? Infinity : checkMaxSpeed(maxSpeed, size);
  block[slot.tolerance] = stopWithin === undefined ? wasm.defaultTolerance : 0;
  block[slot.stopWithin] = stopWithin === undefined ? 0 : nonNegative("stopWithin", stopWithin);
  if (dampingRatio === undefined) return;
  block[slot.phase] = phaseOf(dampingRatio);
  block[slot.dampingRatio] = dampingRatio;
}

/**
 * Moves `object` toward `target` in place, for one frame. There is nothing to construct or keep.
 * @param target Its components, one number for all, or a record of just the numbers to move.
 * @param tuning A half-life in seconds, or more.
 * @param dt Seconds since the last frame.
 * @returns Whether the call changed it, or it is still moving.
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
/** This form takes nothing new. TypeScript reports a mistake by the last of four, at its argument. */
export function smooth<T extends object, const Given, S extends Space = Space>(
  object: T,
  target: Given & NoInfer<AnyTarget<T, Given, S>>,
  tuning: number | Tuning<S>,
  dt: number,
): boolean;
export function smooth(object: object, target: unknown, tuning: number | Tuning, dt: number) {
  const memory = memoryOf(anObject("object", object));
  const { whole } = memory;
  const asked = (tuning as Tuning | undefined)?.space;
  const space = asked === undefined ? memory.ownSpace : spaceFor(object, asked);
  const isPart = space !== "rotation" && isRecord(target);
  const named = isPart ? recordShape(object as Fields, whole, target) : undefined;
  const shape = named ?? wholeShape(object, whole, target, space);

  const outer = claimBlock(shape.size);
  try {
    const full = inFull(tuning);
    const { track = false } = full;
    if (typeof track !== "boolean") wrongType("track", track, "true or false");
    tune(full, shape.size);
    block[slot.dt] = number("dt", dt);
    memory.isPlainVector &&= shape === memory.shape && space === "linear";
    memory.space = space;
    memory.isSpring = full.dampingRatio !== undefined;
    if (named) return memory.stepRecord(object, named, target, track);
    memory.shape = shape;
    return memory.step(object, undefined, target, track);
  } finally {
    releaseBlock(outer);
  }
}
