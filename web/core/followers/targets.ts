// Targets as people pass them, each read into a row of numbers.

import { asText, finite, oneOf, wrongLength, wrongNumber } from "../check.js";
import { arrayType } from "../functions/array.js";
import { block, scratch, wasm } from "../wasm.js";
import { row } from "./block.js";
import { euler, quaternion, readList, rgb, rgba, type Shape, xyz } from "./shape.js";
import type { Space } from "./types.js";

export const isList = (source: unknown): source is number[] =>
  Array.isArray(source) || arrayType(source) !== undefined;

export const hasAlpha = (target: unknown): boolean =>
  isList(target) ? target.length > 3 : (target as { a?: number } | undefined)?.a !== undefined;

/** Reads a target for `value` into its row of the block. */
export function readTarget(
  shape: Shape,
  space: Space,
  name: string,
  target: unknown,
  value: unknown,
) {
  const given = shape === rgb ? asColour(name, target, value as Color) : target;
  if (space === "rotation") readRotation(name, given, row.target);
  else if (shape === euler) readAngles(name, given, value as Euler, row.target);
  else readLoosely(shape, name, given, row.target);
  if (space !== "linear") checkSpace(shape, space, name, row.target);
  if (arrayType(value) !== "Float32Array" || arrayType(target) === "Float32Array") return;
  for (let i = 0, at = row.target; i < shape.size; i++, at++) {
    if (Number.isFinite(Math.fround(block[at]))) continue;
    wrongNumber(shape.nameOf(name, i), block[at], "small enough for a Float32Array");
  }
}

export function checkSpace(shape: Shape, space: Space, name: string, at: number): void {
  if (space === "rotation" && !(block[at] || block[at + 1] || block[at + 2] || block[at + 3])) {
    throw new RangeError(`${name} must be a rotation, but is all zeros`);
  }
  for (let i = 0; space === "log" && i < shape.size; i++, at++) {
    if (block[at] <= 0) wrongNumber(shape.nameOf(name, i), block[at], 'above 0 in "log" space');
  }
}

/** Components by name or in an array, or one number for all of them. */
export function readLoosely(shape: Shape, name: string, source: unknown, at: number): void {
  const required = shape === rgba ? 3 : shape.size;
  if (typeof source === "number") {
    for (let i = 0; i < required; i++) block[at + i] = finite(name, source);
  } else if (shape.keys && isList(source)) {
    // `Euler.toArray` ends with the order of the axes.
    const length =
      source.length === 4 && typeof source[3] !== "number" && shape.size === 3 ? 3 : source.length;
    if (length !== shape.size && length !== required) wrongLength(name, length, shape.size);
    readList(name, source, at, length);
  } else {
    shape.read(name, source, at);
  }
}

interface Color {
  isColor?: true;
  r: number;
  clone(): Color;
  set(value: unknown): Color;
}

/** The last name or number that each colour was sent toward, as reading one is slow. */
const lastColours = new WeakMap<Color, { source: unknown; colour: Color }>();

/** three.js reads a colour's name or number, as only it knows which colour space is in use. */
function asColour(name: string, source: unknown, value: Color): unknown {
  if ((typeof source !== "string" && typeof source !== "number") || !value.isColor) return source;
  const last = lastColours.get(value);
  if (last?.source === source) return last.colour;
  if (typeof source === "number") finite(name, source);
  const colour = value.clone();
  // It leaves the colour as it was if it cannot read the text.
  colour.r = Number.NaN;
  if (Number.isNaN(colour.set(source).r)) {
    throw new RangeError(`${name} must be a colour, but is ${asText(source)}`);
  }
  lastColours.set(value, { source, colour });
  return colour;
}

interface Euler {
  isEuler?: true;
  order: string;
  clone(): Euler;
  set(x: number, y: number, z: number, order: string): Euler;
  reorder(order: string): Euler;
}

const orders = ["XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"];

const checkOrder = (name: string, order: string): string =>
  orders.includes(order) ? order : oneOf(`${name}.order`, order, orders);

/** The same angles in another order are another orientation, so three.js rewrites those. */
function readAngles(name: string, source: unknown, value: Euler, at: number): void {
  readLoosely(xyz, name, source, at);
  const order: unknown = isList(source) ? source[3] : (source as Euler).order;
  if (typeof order !== "string" || order === value.order || !value.isEuler) return;
  const given = value.clone().set(block[at], block[at + 1], block[at + 2], checkOrder(name, order));
  xyz.read(name, given.reorder(value.order), at);
}

function anglesToQuaternion(order: string, at: number): void {
  const axis = (place: number) => "XYZ".indexOf(order[place]);
  wasm.eulerQuaternion(block[at], block[at + 1], block[at + 2], axis(0), axis(1), axis(2));
  for (let i = 0; i < 4; i++) block[at + i] = scratch.quaternions[i];
}

/** A quaternion or an Euler, as an object or an array. */
function readRotation(name: string, source: unknown, at: number): void {
  if (isList(source)) {
    const order: unknown = source[3] ?? "XYZ";
    if (source.length !== 3 && source.length !== 4) wrongLength(name, source.length, 4);
    readList(name, source, at, typeof order === "string" ? 3 : 4);
    if (typeof order === "string") anglesToQuaternion(checkOrder(name, order), at);
  } else if ((source as Euler | undefined)?.isEuler) {
    xyz.read(name, source, at);
    anglesToQuaternion(checkOrder(name, (source as Euler).order), at);
  } else {
    quaternion.read(name, source, at);
  }
}
