// The kinds of value that a follower can hold, each seen as a row of numbers.

import { finite, oneOf, wrongLength, wrongType } from "../check.js";
import { arrayType } from "../functions/array.js";
import { type Space, spaces } from "./types.js";

/** Fields are named in full, not looked up by key, which is several times slower. */
export interface ValueShape {
  readonly size: number;
  /** How many components a source must have, if not all. The others are left as they are. */
  readonly required?: number;
  /** The names of the components, if they have any. */
  readonly keys?: readonly string[];
  /** Copies `source` into `row`, or throws an error that names it. */
  read(name: string, source: unknown, row: Float64Array): void;
  /** Copies `row` into `destination` and returns that; for a number, returns the number. */
  write(row: Float64Array, destination: unknown): unknown;
  /** Makes an empty destination. */
  create(): unknown;
}

type Fields = Record<string, number>;

/** What an error calls one component. */
export const nameOf = (shape: ValueShape, name: string, index: number): string =>
  shape === scalar ? name : shape.keys ? `${name}.${shape.keys[index]}` : `${name}[${index}]`;

/** Says what is wrong with `source`. It is kept out of the reads, which engines inline if short. */
function refuse(name: string, source: unknown, keys: string): never {
  if (typeof source !== "object" || !source) {
    wrongType(name, source, `an object with ${[...keys].join(", ")}`);
  }
  for (const key of keys) finite(`${name}.${key}`, (source as Fields)[key]);
  throw new TypeError(`${name} must not be a quaternion, which only the "rotation" space takes`);
}

const isNumber = Number.isFinite;
const noFields: Fields = {};

const scalar: ValueShape = {
  size: 1,
  read(name, source, row) {
    row[0] = finite(name, source);
  },
  write: (row) => row[0],
  create: () => 0,
};

export const rgb: ValueShape = {
  size: 3,
  keys: [..."rgb"],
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

export const rgba: ValueShape = {
  size: 4,
  required: 3,
  keys: [..."rgba"],
  read(name, source: Fields, row) {
    rgb.read(name, source, row);
    if (source.a !== undefined) row[3] = isNumber(source.a) ? source.a : refuse(name, source, "a");
  },
  write(row, destination: Fields) {
    if ("a" in destination) destination.a = row[3];
    return rgb.write(row, destination);
  },
  create: () => ({ r: 0, g: 0, b: 0, a: 0 }),
};

const vector = (size: number): ValueShape => ({
  size,
  keys: [..."xyzw".slice(0, size)],
  read(name, source: Fields | undefined, row) {
    const fields = source ?? noFields;
    const { x, y } = fields;
    const z = size > 2 ? fields.z : 0;
    const w = size > 3 ? fields.w : 0;
    if (fields.isQuaternion || !(isNumber(x) && isNumber(y) && isNumber(z) && isNumber(w))) {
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

const [xy, xyzw] = [vector(2), vector(4)];
export const xyz = vector(3);

// three.js keeps an object's rotation and quaternion in step, at a cost for each number that is set.
// So these two set all at once.
type Settable = Fields & { set(...components: number[]): unknown };

const euler: ValueShape = {
  ...xyz,
  write: (row, destination: Settable) =>
    destination.isEuler ? destination.set(row[0], row[1], row[2]) : xyz.write(row, destination),
};

export const quaternion: ValueShape = {
  ...xyzw,
  read(name, source: Fields | undefined, row) {
    const { x, y, z, w } = source ?? noFields;
    if (!(isNumber(x) && isNumber(y) && isNumber(z) && isNumber(w))) refuse(name, source, "xyzw");
    row[0] = x;
    row[1] = y;
    row[2] = z;
    row[3] = w;
  },
  write: (row, destination: Settable) =>
    destination.isQuaternion
      ? destination.set(row[0], row[1], row[2], row[3])
      : xyzw.write(row, destination),
};

/** Any numbers of any object, by name. */
export const record = (keys: string[]): ValueShape => ({
  size: keys.length,
  keys,
  read(name, source: Fields, row) {
    for (let i = 0; i < keys.length; i++) {
      const value = source[keys[i]];
      row[i] = isNumber(value) ? value : finite(`${name}.${keys[i]}`, value);
    }
  },
  write(row, destination: Fields) {
    for (let i = 0; i < keys.length; i++) destination[keys[i]] = row[i];
    return destination;
  },
  create: () => ({}),
});

// Plain arrays have these two loops to themselves. A loop that meets many kinds of array puts each
// number in a heap object of its own.
function readPlain(name: string, source: number[], row: Float64Array, length: number): void {
  for (let i = 0; i < length; i++) {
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
  for (let i = 0; i < source.length; i++) {
    if (!Number.isFinite(row[i])) finite(`${name}[${i}]`, row[i]);
  }
}

export function readList(
  name: string,
  source: number[] | Float64Array,
  row: Float64Array,
  length: number,
): void {
  if (Array.isArray(source)) readPlain(name, source, row, length);
  else readTyped(name, source, row);
}

const list = (size: number, typed: boolean): ValueShape => ({
  size,
  read(name, source: number[] | Float64Array, row) {
    if (!Array.isArray(source) && !arrayType(source)) wrongType(name, source, "an array");
    if (source.length !== size) wrongLength(name, source.length, size);
    readList(name, source, row, size);
  },
  write(row, destination: number[] | Float64Array) {
    if (Array.isArray(destination)) writePlain(row, destination);
    else destination.set(row);
    return destination;
  },
  create: () => (typed ? new Float64Array(size) : []),
});

export function shapeOrNone(value: unknown, space: Space): ValueShape | undefined {
  if (typeof value === "number") return scalar;
  const typed = arrayType(value) === "Float32Array" || arrayType(value) === "Float64Array";
  if (typed || Array.isArray(value)) return list((value as number[]).length, typed);
  if (typeof value !== "object" || !value) return undefined;
  const fields = value as Fields;
  if (!("x" in fields))
    return "r" in fields ? (typeof fields.a === "number" ? rgba : rgb) : undefined;
  if (!("z" in fields)) return xy;
  if (!("w" in fields)) return fields.isEuler ? euler : xyz;
  return space === "rotation" ? quaternion : xyzw;
}

export function shapeOf(name: string, value: unknown, space: Space): ValueShape {
  const shape = shapeOrNone(value, space);
  if (space === "rotation" && (shape?.size !== 4 || shape === rgba)) {
    wrongType(name, value, 'a quaternion in "rotation" space: {x, y, z, w} or an array of four');
  }
  return shape ?? wrongType(name, value, "a number, an array of floats, {x, y} or {r, g, b}");
}

export function spaceFor(value: unknown, asked: Space | undefined): Space {
  if (asked !== undefined) return oneOf("space", asked, spaces);
  const { isQuaternion, isEuler } = Object(value);
  return isQuaternion ? "rotation" : isEuler ? "angle" : "linear";
}
