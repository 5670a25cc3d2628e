// A site as a formula that can be run: its old value, the frame's time and other inputs.
import type { Operation } from "../engines/calls.js";
import type { Value } from "../find/values.js";
import type { Place } from "../syntax.js";

export interface Term {
  kind: "self" | "clock" | "timestamp" | "number" | "input" | "operation";
  value: Value;
  parts: Term[];
  run?: Operation;
  /** A number's value, an input's if it is known, or a clock's units in a second. */
  number?: number;
  /** Of an input or a clock, as it is written. */
  name?: string;
  /** For a clock: whether only its name, or a person, says that it is one. */
  isAssumed?: boolean;
  hasSelf: boolean;
  isTimed: boolean;
  /** Where it stands, if that is in the site's own function. */
  place?: Place;
  /** For what a gap is divided by: where the `/` is. The term is then 1 over its text. */
  slash?: number;
}

export interface Run {
  self: number;
  dt: number;
  /** Gives every input a trial value, even one that is known. */
  isTrial?: boolean;
  /** A value for a term, in place of its own. */
  given?: (term: Term) => number | undefined;
}

/** Some number from 0.3 to 0.5, always the same for one name. */
export function trialValue(name = ""): number {
  let hash = 7;
  for (let i = 0; i < name.length; i++) hash = (hash * 31 + name.charCodeAt(i)) % 1009;
  return 0.3 + hash / 5045;
}

export function evaluate(term: Term, run: Run): number {
  const given = run.given?.(term);
  if (given !== undefined) return given;
  const { kind, number, parts } = term;
  if (kind === "self") return run.self;
  if (kind === "clock") return run.dt * (number as number);
  if (kind === "number") return number as number;
  if (kind !== "operation")
    return run.isTrial || number === undefined ? trialValue(term.name) : number;
  return (term.run as Operation)(...parts.map((part) => evaluate(part, run)));
}

/** The term and all within it, outermost first. */
export function termsIn(term: Term, all: Term[] = []): Term[] {
  all.push(term);
  for (const part of term.parts) termsIn(part, all);
  return all;
}

/** The largest parts that do not depend on the old value. */
export const operandsOf = (term: Term): Term[] =>
  term.hasSelf ? term.parts.flatMap(operandsOf) : [term];

/** Far from any target, so that a call such as `MoveTowards` takes its whole step. */
export const far = 2 ** 20;

/** The share of a gap that one frame leaves. */
export const keptBy = (root: Term, run: Omit<Run, "self">): number =>
  (evaluate(root, { ...run, self: 2 * far }) - evaluate(root, { ...run, self: far })) / far;

/** How far one frame moves a value that is far from any target. */
export const addedBy = (root: Term, run: Omit<Run, "self">): number =>
  evaluate(root, { ...run, self: far }) - far;

export const isNear = (a: number, b: number, tolerance = 1e-9): boolean =>
  Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(a), Math.abs(b));

export const isKnownTerm = (term: Term): boolean =>
  termsIn(term).every(
    ({ kind, number }) => kind !== "timestamp" && (kind !== "input" || number !== undefined),
  );
