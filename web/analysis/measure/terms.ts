// Arithmetic that can be run. A vector, a colour or a rotation counts as one number.
import type { Operation } from "../engines/calls.js";
import type { Path } from "../find/path.js";
import type { Value } from "../find/values.js";

/** What a term is made from, as bits. Outside this folder, ask by the names that follow. */
export const traits = {
  /** The value that the statement changes, as it was before. */
  self: 1 << 0,
  /** The frame's time. */
  clock: 1 << 1,
  /** The time since some start. */
  timestamp: 1 << 2,
  /** Something that adds up the frame's time. */
  timer: 1 << 3,
  /** How far the mouse has moved in this frame. */
  pointer: 1 << 4,
  random: 1 << 5,
  /** A name whose number is not known. */
  unknown: 1 << 6,
  /** A name that the game changes as it runs. */
  changing: 1 << 7,
  /** Something that cannot be followed, and may already allow for the frame's time. */
  hidden: 1 << 8,
  /** `self`, through something that cannot be followed. */
  tangled: 1 << 9,
  /** A clock whose unit is not certain. */
  guessed: 1 << 10,
  /** A clock that may be wrong in some frames, such as the first. */
  rough: 1 << 11,
};

const has =
  (bits: number) =>
  (made: { traits: number }): boolean =>
    (made.traits & bits) !== 0;

export const readsItself = has(traits.self);
export const usesFrameTime = has(traits.clock);
export const usesTimestamp = has(traits.timestamp);
export const usesTimer = has(traits.timer);
/** The frame's time, a timestamp or a timer. */
export const usesTime = has(traits.clock | traits.timestamp | traits.timer);
export const usesMouse = has(traits.pointer);
export const usesRandom = has(traits.random);
export const hasUnknowns = has(traits.unknown);
export const changesWhileRunning = has(traits.changing);
export const mayHideFrameTime = has(traits.hidden);
export const readsItselfObscurely = has(traits.tangled);
export const hasGuessedUnit = has(traits.guessed);
export const hasRoughClock = has(traits.rough);
export const isConstant = (made: { traits: number }): boolean => made.traits === 0;
/** The frame's time in a known unit, with nothing else in it and nothing in doubt. */
export const isPlainFrameTime = (made?: { traits: number }): boolean =>
  made?.traits === traits.clock;

export interface Term {
  value: Value;
  traits: number;
  parts: Term[];
  /** Of its parts' results, or if it has none, of the frame's time in seconds. */
  run: Operation;
  /** For a name, or a call that cannot be followed. */
  name?: string;
  /** For the frame's time: how many of it make a second. */
  scale?: number;
  /** The lasting values that it is made from. */
  reads?: Path[];
}

export interface Run {
  self?: number;
  dt: number;
  /** Stands in for the results of some terms. */
  given?: ((term: Term) => number | undefined) | undefined;
}

export function evaluate(term: Term, run: Run): number {
  const given = run.given?.(term);
  if (given !== undefined) return given;
  if (term.parts.length > 0) return term.run(...term.parts.map((part) => evaluate(part, run)));
  return term.traits & traits.self ? (run.self ?? 0) : term.run(run.dt);
}

export const traitsOf = (terms: { traits: number }[]): number =>
  terms.reduce((all, term) => all | term.traits, 0);

/** It and all that it is made of, from the outermost. */
export const termsIn = (term: Term): Term[] => [term, ...term.parts.flatMap(termsIn)];

export const leavesOf = (term: Term): Term[] =>
  term.parts.length > 0 ? term.parts.flatMap(leavesOf) : [term];

const mostReads = 30;

/** The lasting values that they are made from, from the nearest. */
export function readsOf(...terms: Partial<Term>[]): Path[] {
  const reads = new Set<Path>();
  const collect = ({ reads: own = [], parts = [] }: Partial<Term>) => {
    if (own.length > 0) reads.add(own[0]);
    for (let i = 1; i < own.length && reads.size < mostReads; i++) reads.add(own[i]);
    parts.forEach(collect);
  };
  terms.forEach(collect);
  return [...reads];
}

/** Its number, if that is known and never changes. */
export const constantOf = (term: Term): number | undefined =>
  term.traits === 0 ? evaluate(term, { dt: 0 }) : undefined;

/** A number from 0.2 to 0.45 for a name that has none, always the same for that name. */
export function trialValue(name: string): number {
  let hash = 7;
  for (let i = 0; i < Math.min(name.length, 60); i++)
    hash = (hash * 31 + name.charCodeAt(i)) % 9973;
  return 0.2 + hash / 40_000;
}

export const isNear = (a: number, b: number, tolerance = 1e-9): boolean =>
  Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(a), Math.abs(b));

/** Far enough from any target that a step toward it does not arrive. */
export const far = 2 ** 14;

/** The share of its old value that a term keeps. */
export const keptBy = (term: Term, run: Run): number =>
  (evaluate(term, { ...run, self: 2 * far }) - evaluate(term, { ...run, self: far })) / far;

export const addedBy = (term: Term, run: Run): number =>
  evaluate(term, { ...run, self: far }) - far;
