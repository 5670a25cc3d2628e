import {
  finite,
  knownOptions,
  nonNegative,
  number,
  wrongLength,
  wrongNumber,
  wrongType,
} from "../check.js";
import { scratch, wasm } from "../wasm.js";
import { apartFrom, Channel, overlap } from "./batches.js";
import { phaseOf } from "./damping-ratio.js";

export interface ArrayTuning {
  /** Seconds to cover half the distance: one for all, or one for each item. */
  halfLife: number | Float32Array;
  /** The floats in each item, as for a three.js `BufferAttribute`. Default 1. */
  itemSize?: number;
}

export interface SpringArrayTuning extends ArrayTuning {
  /** 1, the default, is the quickest that does not overshoot. Less bounces; more drags. */
  dampingRatio?: number;
}

/** As long as the values, or the `itemSize` numbers of one target for all. */
type Targets = Float32Array | readonly number[];

/** Unlike `instanceof`, this holds for arrays from another frame or a test sandbox. */
export const arrayType = (value: unknown): string | undefined =>
  ArrayBuffer.isView(value) ? (value as Float32Array)[Symbol.toStringTag] : undefined;

const largestItem = 1024;

function checkFloats(name: string, array: unknown, length?: number): asserts array is Float32Array {
  if (arrayType(array) !== "Float32Array") wrongType(name, array, "a Float32Array");
  const actual = (array as Float32Array).length;
  if (length !== undefined && actual !== length) wrongLength(name, actual, length);
}

function checkItems(values: Float32Array, targets: Targets, itemSize: number): void {
  checkFloats("values", values);
  if (!(Number.isInteger(itemSize) && itemSize >= 1 && itemSize <= largestItem)) {
    wrongNumber("itemSize", itemSize, `a whole number from 1 to ${largestItem}`);
  }
  if (values.length % itemSize !== 0) {
    throw new RangeError(
      `values must hold whole items of ${itemSize}, but has length ${values.length}`,
    );
  }
  if (!Array.isArray(targets)) checkFloats("targets", targets, values.length);
  else if (targets.length !== itemSize) {
    // One as long as the values was meant to be a Float32Array.
    if (targets.length === values.length) checkFloats("targets", targets);
    wrongLength("targets", targets.length, itemSize);
  } else {
    for (let i = 0; i < itemSize; i++) {
      if (Number.isFinite(targets[i]) && Number.isFinite(Math.fround(targets[i]))) continue;
      wrongNumber(`targets[${i}]`, finite(`targets[${i}]`, targets[i]), "small enough for a float");
    }
  }
}

/** A rate or a half-life. Among rates, a NaN stays in its own element, as it does among values. */
function checkTuning(
  name: "rate" | "halfLife",
  tuning: number | Float32Array,
  items: number,
): void {
  if (typeof tuning !== "object") {
    nonNegative(name, tuning);
    return;
  }
  checkFloats(name, tuning, items);
  for (let i = 0; i < items; i++) {
    if (!(tuning[i] >= 0) && (tuning[i] < 0 || name !== "rate"))
      nonNegative(`${name}[${i}]`, tuning[i]);
  }
}

const channels = {
  values: new Channel(0),
  velocities: new Channel(1),
  targets: new Channel(2),
  tunings: new Channel(3),
};

/** Steps checked arrays, a batch at a time. Without velocities, the step is a damper's. */
function stepArrays(
  values: Float32Array,
  velocities: Float32Array | undefined,
  givenTargets: Targets,
  givenTuning: number | Float32Array,
  isRate: boolean,
  itemSize: number,
  ratio: number,
  dt: number,
): void {
  const phase = phaseOf(ratio);
  const batchItems = Math.floor(scratch.batch.length / 4 / itemSize);
  const batchFloats = batchItems * itemSize;
  if (number("dt", dt) <= 0) return;
  const targets = Array.isArray(givenTargets)
    ? undefined
    : apartFrom(givenTargets as Float32Array, values, velocities);
  const tuning =
    typeof givenTuning === "number" ? givenTuning : apartFrom(givenTuning, values, velocities);
  if (!targets) channels.targets.repeat(givenTargets, Math.min(batchFloats, values.length));

  for (let batch = 0; batch * batchFloats < values.length; batch++) {
    const floats = channels.values.send(values, batchFloats, batch);
    if (velocities) channels.velocities.send(velocities, batchFloats, batch);
    if (targets) channels.targets.send(targets, batchFloats, batch);
    if (typeof tuning !== "number") {
      const items = channels.tunings.send(tuning, batchItems, batch);
      if (velocities) wasm.springEach(items, itemSize, ratio, phase, dt);
      else wasm.dampEach(items, itemSize, !isRate, dt);
    } else if (velocities) wasm.springAll(floats, tuning, ratio, phase, dt);
    else wasm.dampAll(floats, isRate ? tuning : wasm.rateFromHalfLife(tuning), dt);
    channels.values.receive(values, batch);
    if (velocities) channels.velocities.receive(velocities, batch);
  }
}

const dampOptions = ["halfLife", "itemSize"];
const springOptions = [...dampOptions, "dampingRatio"];

/**
 * `damp` on every item, in place, with SIMD. A NaN in the data stays in its own element.
 * @param tuning A half-life and an item size. Or a rate: one for all, or one for each float.
 * @returns `values`
 */
export function dampArray<Values extends Float32Array>(
  values: Values,
  targets: Targets,
  tuning: number | Float32Array | ArrayTuning,
  dt: number,
): Values {
  const isRate =
    typeof tuning !== "object" || !tuning || ArrayBuffer.isView(tuning) || Array.isArray(tuning);
  const amount = isRate
    ? (tuning as number | Float32Array)
    : knownOptions("tuning", tuning, dampOptions).halfLife;
  const itemSize = isRate ? 1 : (tuning.itemSize ?? 1);
  checkItems(values, targets, itemSize);
  checkTuning(isRate ? "rate" : "halfLife", amount, values.length / itemSize);
  stepArrays(values, undefined, targets, amount, isRate, itemSize, 1, dt);
  return values;
}

const defaults: Partial<SpringArrayTuning> = {};

/**
 * One frame of a spring for every item, with SIMD. `values` and `velocities` change in place. A NaN
 * in the data stays in its own element.
 * @param tuning A half-life in seconds, or more.
 * @returns `values`
 */
export function springArray<Values extends Float32Array>(
  values: Values,
  velocities: Float32Array,
  targets: Targets,
  tuning: number | SpringArrayTuning,
  dt: number,
): Values {
  const isBare = typeof tuning === "number";
  if (ArrayBuffer.isView(tuning)) wrongType("tuning", tuning, "a number, or like { halfLife }");
  const { itemSize = 1, dampingRatio = 1 } = isBare
    ? defaults
    : knownOptions("tuning", tuning, springOptions);
  const halfLife = isBare ? tuning : tuning.halfLife;
  checkItems(values, targets, itemSize);
  checkFloats("velocities", velocities, values.length);
  if (overlap(values, velocities)) throw new RangeError("velocities must not overlap values");
  checkTuning("halfLife", halfLife, values.length / itemSize);
  stepArrays(values, velocities, targets, halfLife, false, itemSize, dampingRatio, dt);
  return values;
}
