// What a function computes, as values that are worked out from other values.
import type { KnownCall, Operation } from "../engines/calls.js";
import type { Node, Place } from "../syntax.js";
import type { Guard } from "./guards.js";
import { isComponent } from "./names.js";
import type { Func } from "./outline.js";

/** Somewhere that holds a value. */
export interface Path {
  /** Such as `camera.position.x`. A getter, its setter and their property have one key. */
  key: string;
  /** Whether it outlives the call. */
  isLasting: boolean;
  node: Node;
  /** The parameter that it is reached through. */
  parameter?: Value;
}

/** A variable that may hold the frame's time, and those that came into scope before it. */
export interface ClockVariable {
  name: string;
  value: Value;
  before?: ClockVariable;
}

/** Where a value is worked out. */
export interface Context {
  func: Func;
  statement: Place;
  guard?: Guard;
  clocks?: ClockVariable;
  /** How many times the function has stored something lasting by then. */
  order: number;
}

/** What a variable was given, and how often that is read. */
export interface Slot {
  value: Value;
  reads: number;
}

/**
 * `stored` is read from a lasting path, and `variable` reads its one part back from a slot. A `clock`
 * is the frame's time, and a `timestamp` is the time since some start. The parts of a `choice` are
 * its test and its two results.
 */
export type Role =
  | KnownCall["effect"]
  | "number"
  | "clock"
  | "timestamp"
  | "stored"
  | "parameter"
  | "variable"
  | "choice"
  | "vector"
  | "unknown";

export interface Value {
  role: Role;
  node: Node;
  context: Context;
  parts: Value[];
  /** How many values it is made of, counting each use. */
  size: number;
  run?: Operation;
  /** A number's value, a clock's units in a second, or a parameter's index. */
  number?: number;
  /** What it was read from. */
  path?: Path;
  /** The lasting thing that it refers to, in a language where it is a reference. */
  object?: Path;
  slot?: Slot;
  /** The component that each part of a vector is, or "" for all the others. */
  components?: string[];
  call?: KnownCall;
  /** Whether its parts were dropped, so that anything may be among them. */
  isTooBig?: boolean;
}

/** A bigger value is unknown, which bounds the work for each statement. */
const mostSize = 160;
const noParts: Value[] = [];

export function newValue(
  role: Role,
  node: Node,
  context: Context,
  parts = noParts,
  more?: Partial<Value>,
): Value {
  const size = parts.reduce((total, part) => total + part.size, 1);
  if (size > mostSize)
    return { role: "unknown", node, context, parts: noParts, size: 1, isTooBig: true };
  return { role, node, context, parts, size, ...more };
}

/** Without the variables and brackets that it came through. */
export function content(value: Value): Value {
  return value.role === "variable" || value.role === "copy" ? content(value.parts[0]) : value;
}

export function some(value: Value, test: (each: Value) => boolean): boolean {
  return test(value) || value.parts.some((part) => some(part, test));
}

/** Whether two keys are the same, or one is a component of the other. */
export function overlaps(a: string, b: string): boolean {
  if (a.length > b.length) return overlaps(b, a);
  return a === b || (b.startsWith(`${a}.`) && isComponent(b.slice(a.length + 1)));
}

/** Whether it depends on what that key held before. */
export const feedsOn = (value: Value, key: string): boolean =>
  some(value, ({ role, path }) => role === "stored" && overlaps((path as Path).key, key));
