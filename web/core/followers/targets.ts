// Targets as people pass them, each read into a row of numbers.

import { asText, finite, oneOf, wrongLength } from "../check.js";
import { arrayType } from "../functions/array.js";
import { scratch, wasm } from "../wasm.js";
import { quaternion, readList, type ValueShape, xyz } from "./shape.js";

export const isList = (source: unknown): source is number[] =>
  Array.isArray(source) || arrayType(source) !== undefined;

/** Components by name or in an array, or one number for all of them. */
export function readLoosely(
  shape: ValueShape,
  name: string,
  source: unknown,
  row: Float64Array,
): void {
  const { keys, required = shape.size } = shape;
  if (typeof source === "number") {
    row.fill(finite(name, source), 0, required);
  } else if (keys && isList(source)) {
    // `Euler.toArray` ends with the order of the axes.
    const length =
      source.length === 4 && typeof source[3] !== "number" && shape.size === 3 ? 3 : source.length;
    if (length !== shape.size && length !== required) wrongLength(name, length, shape.size);
    readList(name, source, row, length);
  } else {
    shape.read(name, source, row);
  }
}

interface Color {
  r: number;
  g: number;
  b: number;
  clone(): Color;
  set(value: unknown): Color;
}

/** three.js reads a colour's name or number, as only it knows which colour space is in use. */
export class ColourReader {
  private readonly colour: Color;
  private last: unknown;

  constructor(like: unknown) {
    this.colour = (like as Color).clone();
  }

  read(name: string, source: string | number): Color {
    const { colour } = this;
    if (source === this.last) return colour;
    if (typeof source === "number") finite(name, source);
    // It leaves the colour as it was if it cannot read the text.
    this.last = undefined;
    colour.r = Number.NaN;
    if (Number.isNaN(colour.set(source).r)) {
      throw new RangeError(`${name} must be a colour, but is ${asText(source)}`);
    }
    this.last = source;
    return colour;
  }
}

const orders = ["XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"];

const axis = (order: string, place: number) => "XYZ".indexOf(order[place]);

function readEuler(name: string, order: string, row: Float64Array): void {
  if (!orders.includes(order)) oneOf(`${name}.order`, order, orders);
  wasm.eulerQuaternion(row[0], row[1], row[2], axis(order, 0), axis(order, 1), axis(order, 2));
  for (let i = 0; i < 4; i++) row[i] = scratch.quaternions[i];
}

/** A quaternion or an Euler, as an object or an array. */
export function readRotation(name: string, source: unknown, row: Float64Array): void {
  const euler = source as { isEuler?: true; order: string };
  if (isList(source)) {
    const order: unknown = source[3] ?? "XYZ";
    if (source.length !== 3 && source.length !== 4) wrongLength(name, source.length, 4);
    readList(name, source, row, typeof order === "string" ? 3 : 4);
    if (typeof order === "string") readEuler(name, order, row);
  } else if (euler?.isEuler) {
    xyz.read(name, euler, row);
    readEuler(name, euler.order, row);
  } else {
    quaternion.read(name, source, row);
  }
}
