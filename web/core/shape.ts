// The kinds of value that a follower can hold, each seen as a row of numbers.
import { arrayType } from "./array.js";
import { finite, wrongLength, wrongType } from "./check.js";

/** What a `Damper` or `Spring` can follow. `{x, y}` may go on with `z` and `w`. */
export type Followable =
  | number
  | number[]
  | Float32Array
  | Float64Array
  | { x: number; y: number }
  | { r: number; g: number; b: number };

/** Anything with the same components as `T`. */
export type Components<T> = T extends number
  ? number
  : T extends ArrayLike<number>
    ? { [index: number]: number; readonly length: number }
    : { [Key in keyof T & ("x" | "y" | "z" | "w" | "r" | "g" | "b")]: number };

/** Fields are named in full, not looked up by key, which is several times slower. */
export interface Shape {
  readonly size: number;
  /** Copies `source` into `row`, or throws an error that names it. */
  read(name: string, source: unknown, row: Float64Array): void;
  /** Copies `row` into `destination` and returns that; for a number, returns the number. */
  write(row: Float64Array, destination: unknown): unknown;
  /** Makes an empty destination. */
  create(): unknown;
}

type Fields = Record<string, number>;

function fieldsOf(name: string, source: unknown, expected: string): Fields {
  if (typeof source !== "object" || !source) wrongType(name, source, expected);
  const { isQuaternion, isEuler } = source as Fields;
  if (isQuaternion || isEuler) {
    const advice = isEuler ? "an Euler: use dampAngle on each angle, or" : "a quaternion: use";
    throw new TypeError(`${name} is ${advice} dampQuaternion`);
  }
  return source as Fields;
}

/** Says what is wrong with `source`. It is kept out of the reads, which engines inline if short. */
function refuse(name: string, source: unknown, keys: string): never {
  const fields = fieldsOf(name, source, keys === "rgb" ? "an object with r, g and b" : "a vector");
  for (const key of keys) finite(`${name}.${key}`, fields[key]);
  return wrongType(name, source, "an object whose numbers hold still while they are read");
}

const isNumber = Number.isFinite;
const noFields: Fields = {};

const scalar: Shape = {
  size: 1,
  read(name, source, row) {
    row[0] = finite(name, source);
  },
  write: (row) => row[0],
  create: () => 0,
};

const colour: Shape = {
  size: 3,
  read(name, source: Fields | undefined, row) {
    const { r, g, b } = source ?? noFields;
    if (!(isNumber(r) && isNumber(g) && isNumber(b))) refuse(name, source, "rgb");
    row[0] = r;
    row[1] = g;
    row[2] = b;
  },
  write(row, destination: Fields) {
    destination.r = row[0];
    destination.g = row[1];
    destination.b = row[2];
    return destination;
  },
  create: () => ({}),
};

const vector = (size: number): Shape => ({
  size,
  read(name, source: Fields | undefined, row) {
    const fields = source ?? noFields;
    const { x, y } = fields;
    const z = size > 2 ? fields.z : 0;
    const w = size > 3 ? fields.w : 0;
    const isRotation = fields.isQuaternion || fields.isEuler;
    if (isRotation || !(isNumber(x) && isNumber(y) && isNumber(z) && isNumber(w))) {
      refuse(name, source, "xyzw".slice(0, size));
    }
    row[0] = x;
    row[1] = y;
    if (size > 2) row[2] = z;
    if (size > 3) row[3] = w;
  },
  write(row, destination: Fields) {
    destination.x = row[0];
    destination.y = row[1];
    if (size > 2) destination.z = row[2];
    if (size > 3) destination.w = row[3];
    return destination;
  },
  create: () => ({}),
});

export const xyz = vector(3);

// Plain arrays have these two loops to themselves. A loop that meets many kinds of array puts each
// number in a heap object of its own.
function readPlain(name: string, source: number[], row: Float64Array): void {
  for (let i = 0; i < row.length; i++) {
    const value = source[i];
    if (!Number.isFinite(value)) finite(`${name}[${i}]`, source[i]);
    row[i] = value;
  }
}

function writePlain(row: Float64Array, destination: number[]): void {
  for (let i = 0; i < row.length; i++) destination[i] = row[i];
}

/** A finite sum clears every entry at once, several times sooner than a test of each. */
function sumOf(row: Float64Array): number {
  let sum = 0;
  let i = 0;
  for (; i < row.length - 3; i += 4) sum += row[i] + row[i + 1] + (row[i + 2] + row[i + 3]);
  for (; i < row.length; i++) sum += row[i];
  return sum;
}

function readTyped(name: string, source: ArrayLike<number>, row: Float64Array): void {
  if (typeof source[0] === "bigint") finite(`${name}[0]`, source[0]);
  row.set(source);
  if (Number.isFinite(sumOf(row))) return;
  for (let i = 0; i < row.length; i++) {
    if (!Number.isFinite(row[i])) finite(`${name}[${i}]`, row[i]);
  }
}

const list = (size: number, typed: boolean): Shape => ({
  size,
  read(name, source: number[] | Float64Array, row) {
    if (!Array.isArray(source) && !arrayType(source)) wrongType(name, source, "an array");
    if (source.length !== size) wrongLength(name, source.length, size);
    if (Array.isArray(source)) readPlain(name, source, row);
    else readTyped(name, source, row);
  },
  write(row, destination: number[] | Float64Array) {
    if (Array.isArray(destination)) writePlain(row, destination);
    else destination.set(row);
    return destination;
  },
  create: () => (typed ? new Float64Array(size) : []),
});

export function shapeOf(value: unknown): Shape {
  if (typeof value === "number") return scalar;
  const typed = arrayType(value) === "Float32Array" || arrayType(value) === "Float64Array";
  if (typed || Array.isArray(value)) return list((value as number[]).length, typed);
  const expected = "a number, an array of floats, {x, y} or {r, g, b}";
  const fields = fieldsOf("value", value, expected);
  if ("x" in fields) return "z" in fields ? ("w" in fields ? vector(4) : xyz) : vector(2);
  return "r" in fields ? colour : wrongType("value", value, expected);
}
