// A step passes its numbers to C++ in one block of WASM memory: the tuning, then rows with an entry
// for each component. cpp/wasm/follower_bindings.cpp has the same layout.
import { nonNegative, wrongNumber } from "../check.js";
import { block } from "../wasm.js";
import type { Shape } from "./shape.js";

export const mostComponents = 2048;

export const slot = {
  dt: 0,
  halfLife: 1,
  tolerance: 2,
  stopWithin: 3,
  /** The furthest that it has been from its target. */
  trip: 4,
  dampingRatio: 5,
  phase: 6,
  maxSpeed: 7,
  edgeHalfLife: 8,
  firstRow: 9,
} as const;

const rowLength = 2056;

/** Where each row starts. */
export const row = {
  /** With all its digits, which the caller's object may not hold. */
  value: slot.firstRow,
  lastTarget: slot.firstRow + rowLength,
  velocity: slot.firstRow + 2 * rowLength,
  target: slot.firstRow + 3 * rowLength,
  /** The value as the caller has it. */
  placed: slot.firstRow + 4 * rowLength,
  min: slot.firstRow + 5 * rowLength,
  max: slot.firstRow + 6 * rowLength,
  /** What the caller's object held before the step. C++ does not read it. */
  seen: slot.firstRow + 7 * rowLength,
} as const;

/** Between frames, each component's state is kept as a run of numbers in an array. */
export const part = {
  exact: 0,
  lastTarget: 1,
  trip: 2,
  velocity: 3,
  /** What the property gave back once it was set, which differs if it rounds or clamps. */
  readBack: 4,
  space: 5,
  count: 6,
} as const;

/** The states of components that have not yet been moved. */
export function unmoved(count: number): number[] {
  // Made this way the array has no holes and no spare room, so engines keep it small and unboxed.
  const states: number[] = [];
  for (let i = 0; i < count * part.count; i++) states.push(Number.NaN);
  return states.slice();
}

/** The length of a velocity needs all of it in the block at once. */
export function checkMaxSpeed(speed: number, size: number): number {
  if (nonNegative("maxSpeed", speed) === Infinity || size <= mostComponents) return speed;
  wrongNumber("maxSpeed", speed, `Infinity for over ${mostComponents} components`);
}

/** The size of the step that is under way, or -1. */
let sizeInUse = -1;
const starts = [0, ...Object.values(row)];

/**
 * A getter, a setter or a watcher may call the library in the middle of a step. Then this sets that
 * step's numbers aside, and returns them for `releaseBlock` to put back.
 */
export function claimBlock(size: number): Float64Array[] | undefined {
  const outer = sizeInUse < 0 ? undefined : setAside(Math.max(sizeInUse, slot.firstRow));
  sizeInUse = Math.min(size, mostComponents);
  return outer;
}

const setAside = (size: number) => starts.map((start) => block.slice(start, start + size));

export function releaseBlock(outer: Float64Array[] | undefined): void {
  sizeInUse = outer ? outer[0].length : -1;
  for (let i = 0; outer && i < outer.length; i++) block.set(outer[i], starts[i]);
}

/**
 * Calls `read` and then `write` with each slice, for work that can afford a closure. Nothing is
 * written until every slice has been read without an error.
 */
export function eachSlice(
  { size, slices }: Shape,
  read: (slice: Shape) => void,
  write?: (slice: Shape) => void,
): void {
  const outer = claimBlock(size);
  try {
    if (write && slices.length > 1) slices.forEach(read);
    for (const slice of slices) {
      read(slice);
      write?.(slice);
    }
  } finally {
    releaseBlock(outer);
  }
}
