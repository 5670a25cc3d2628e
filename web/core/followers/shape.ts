// The kinds of value that a follower can hold, each seen as a row of numbers in the block.

import { finite, oneOf, wrongLength, wrongType } from "../check.js";
import { arrayType } from "../functions/array.js";
import { block } from "../wasm.js";
import { mostComponents } from "./block.js";
import { type Space, spaces } from "./types.js";

type Fields = Record<string, number>;

/** These name each field in full, as looking it up by key is several times slower. */
interface Access {
  /** Copies `source` into the block from `at` on, or throws an error that names it. */
  read(this: Shape, name: string, source: unknown, at: number): void;
  /** Copies them out to `destination` and returns that; for a number, returns the number. */
  write(this: Shape, at: number, destination: unknown): unknown;
  /** Makes an empty destination. */
  create(): unknown;
}

export class Shape {
  readonly size: number;
  /** The names of the components, if they have any. */
  readonly keys: readonly string[] | undefined;
  /** A value that is too long for the block goes a slice at a time, and each slice lands by itself. */
  readonly slices: readonly Shape[];
  /** For a slice, the index at which it starts, and the size of the whole. */
  readonly first: number;
  readonly total: number;
  readonly read: Access["read"];
  readonly write: Access["write"];
  readonly create: Access["create"];

  constructor(access: Access, size: number, keys?: readonly string[], first = 0, total = size) {
    this.size = size;
    this.keys = keys;
    this.slices = size > mostComponents ? sliced(access, size, keys) : [this];
    this.first = first;
    this.total = total;
    this.read = access.read;
    this.write = access.write;
    this.create = access.create;
  }

  /** What an error calls one component. */
  nameOf(name: string, i: number): string {
    if (this === scalar) return name;
    return this.keys ? `${name}.${this.keys[this.first + i]}` : `${name}[${this.first + i}]`;
  }
}

const sliced = (access: Access, total: number, keys?: readonly string[]): Shape[] =>
  Array.from({ length: Math.ceil(total / mostComponents) }, (_, index) => {
    const first = index * mostComponents;
    return new Shape(access, Math.min(mostComponents, total - first), keys, first, total);
  });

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

const named = (keys: string, access: Omit<Access, "create">): Shape => {
  const create = () => Object.fromEntries([...keys].map((key) => [key, 0]));
  return new Shape({ read: access.read, write: access.write, create }, keys.length, [...keys]);
};

export const scalar: Shape = new Shape(
  {
    read(name, source, at) {
      block[at] = finite(name, source);
    },
    write: (at) => block[at],
    create: () => 0,
  },
  1,
);

export const rgb = named("rgb", {
  read(name, source: Fields | undefined, at) {
    const { r, g, b } = source ?? noFields;
    if (!(isNumber(r) && isNumber(g) && isNumber(b))) refuse(name, source, "rgb");
    block[at] = r;
    block[at + 1] = g;
    block[at + 2] = b;
  },
  write(at, destination: Fields) {
    destination.r = block[at];
    destination.g = block[at + 1];
    destination.b = block[at + 2];
    return destination;
  },
});

/** A source with no alpha leaves that entry as it is. */
export const rgba = named("rgba", {
  read(name, source: Fields, at) {
    rgb.read(name, source, at);
    if (source.a === undefined) return;
    block[at + 3] = isNumber(source.a) ? source.a : refuse(name, source, "a");
  },
  write(at, destination: Fields) {
    if ("a" in destination) destination.a = block[at + 3];
    return rgb.write(at, destination);
  },
});

const xy = named("xy", {
  read(name, source: Fields | undefined, at) {
    const { x, y, isQuaternion } = source ?? noFields;
    if (isQuaternion || !(isNumber(x) && isNumber(y))) refuse(name, source, "xy");
    block[at] = x;
    block[at + 1] = y;
  },
  write(at, destination: Fields) {
    destination.x = block[at];
    destination.y = block[at + 1];
    return destination;
  },
});

export const xyz = named("xyz", {
  read(name, source: Fields | undefined, at) {
    const { x, y, z, isQuaternion } = source ?? noFields;
    if (isQuaternion || !(isNumber(x) && isNumber(y) && isNumber(z))) refuse(name, source, "xyz");
    block[at] = x;
    block[at + 1] = y;
    block[at + 2] = z;
  },
  write(at, destination: Fields) {
    destination.x = block[at];
    destination.y = block[at + 1];
    destination.z = block[at + 2];
    return destination;
  },
});

// three.js keeps an object's rotation and quaternion in step, at a cost for each number that is set.
// So these two set all at once.
type Settable = Fields & { set(...components: number[]): unknown };

export const euler = named("xyz", {
  read: xyz.read,
  write: (at, destination: Settable) =>
    destination.isEuler
      ? destination.set(block[at], block[at + 1], block[at + 2])
      : xyz.write(at, destination),
});

export const quaternion = named("xyzw", {
  read(name, source: Fields | undefined, at) {
    const { x, y, z, w } = source ?? noFields;
    if (!(isNumber(x) && isNumber(y) && isNumber(z) && isNumber(w))) refuse(name, source, "xyzw");
    block[at] = x;
    block[at + 1] = y;
    block[at + 2] = z;
    block[at + 3] = w;
  },
  write(at, destination: Settable) {
    if (destination.isQuaternion) {
      return destination.set(block[at], block[at + 1], block[at + 2], block[at + 3]);
    }
    destination.w = block[at + 3];
    return xyz.write(at, destination);
  },
});

const xyzw = named("xyzw", {
  read(name, source: Fields | undefined, at) {
    if (source?.isQuaternion) refuse(name, source, "xyzw");
    quaternion.read(name, source, at);
  },
  write: quaternion.write,
});

const byKey: Access = {
  read(name, source: Fields, at) {
    for (let i = 0; i < this.size; i++) {
      const value = source[(this.keys as string[])[this.first + i]];
      block[at + i] = isNumber(value) ? value : finite(this.nameOf(name, i), value);
    }
  },
  write(at, destination: Fields) {
    for (let i = 0; i < this.size; i++)
      destination[(this.keys as string[])[this.first + i]] = block[at + i];
    return destination;
  },
  create: () => ({}),
};

/** Any numbers of any object, by name. */
export const record = (keys: string[]): Shape => new Shape(byKey, keys.length, keys);

type Floats = Float32Array | Float64Array;
type List = number[] | Floats;

/** Each slice of a long typed array, kept so that a step allocates nothing. */
const views = new WeakMap<Floats, Floats[]>();

function viewOf(source: Floats, first: number, size: number): Floats {
  if (size === source.length) return source;
  if (!views.has(source)) views.set(source, []);
  const known = views.get(source) as Floats[];
  const index = first / mostComponents;
  if (known[index]?.length !== size) known[index] = source.subarray(first, first + size);
  return known[index];
}

/** A finite sum clears every entry at once, several times sooner than a test of each. */
function sumOf(start: number, end: number): number {
  let sum = 0;
  let i = start;
  for (; i < end - 3; i += 4) sum += block[i] + block[i + 1] + (block[i + 2] + block[i + 3]);
  for (; i < end; i++) sum += block[i];
  return sum;
}

export function readList(name: string, source: List, at: number, size: number, first = 0): void {
  if (Array.isArray(source)) {
    for (let i = 0; i < size; i++) {
      const value = source[first + i];
      if (!isNumber(value)) finite(`${name}[${first + i}]`, source[first + i]);
      block[at + i] = value;
    }
    return;
  }
  if (typeof source[0] === "bigint") finite(`${name}[0]`, source[0]);
  block.set(viewOf(source, first, size), at);
  if (isNumber(sumOf(at, at + size))) return;
  for (let i = 0; i < size; i++) {
    if (!isNumber(block[at + i])) finite(`${name}[${first + i}]`, block[at + i]);
  }
}

const byIndex: Omit<Access, "create"> = {
  read(name, source: List, at) {
    if (!Array.isArray(source) && !arrayType(source)) wrongType(name, source, "an array");
    if (source.length !== this.total) wrongLength(name, source.length, this.total);
    readList(name, source, at, this.size, this.first);
  },
  write(at, destination: List) {
    const { size, first } = this;
    // A loop that met both plain and typed arrays would put each number in the heap.
    if (Array.isArray(destination))
      for (let i = 0; i < size; i++) destination[first + i] = block[at + i];
    else for (let i = 0; i < size; i++) destination[first + i] = block[at + i];
    return destination;
  },
};

const list = (size: number, isTyped: boolean): Shape =>
  new Shape({ ...byIndex, create: () => (isTyped ? new Float64Array(size) : []) }, size);

export function shapeOrNone(value: unknown): Shape | undefined {
  if (typeof value === "number") return scalar;
  const isTyped = arrayType(value) === "Float32Array" || arrayType(value) === "Float64Array";
  if (isTyped || Array.isArray(value)) return list((value as number[]).length, isTyped);
  if (typeof value !== "object" || !value) return undefined;
  const fields = value as Fields;
  if (!("x" in fields))
    return "r" in fields ? (typeof fields.a === "number" ? rgba : rgb) : undefined;
  if (!("z" in fields)) return xy;
  if (!("w" in fields)) return fields.isEuler ? euler : xyz;
  return xyzw;
}

export function shapeOf(name: string, value: unknown, space: Space): Shape {
  const shape = shapeOrNone(value);
  if (space === "rotation") return asRotation(name, value, shape);
  return shape ?? wrongType(name, value, "a number, an array of floats, {x, y} or {r, g, b}");
}

export function asRotation(name: string, value: unknown, shape?: Shape): Shape {
  if (shape === xyzw) return quaternion;
  if (shape?.size === 4 && shape !== rgba) return shape;
  wrongType(name, value, 'a quaternion in "rotation" space: {x, y, z, w} or an array of four');
}

export function spaceFor(value: unknown, asked?: Space): Space {
  if (asked !== undefined) return oneOf("space", asked, spaces);
  const { isQuaternion, isEuler } = Object(value);
  return isQuaternion ? "rotation" : isEuler ? "angle" : "linear";
}

/** A space's value in the C++ enum. */
export const numberOf = (space: Space): number => (space === "linear" ? 0 : spaces.indexOf(space));
