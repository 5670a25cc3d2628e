// How often a statement runs, given the conditions and loops around it.
import { remembered } from "../collections.js";
import {
  type Assignment,
  bare,
  contains,
  dotted,
  eachChild,
  type Loop,
  lastName,
  type Node,
  usesChain,
} from "../syntax.js";
import { isCollision, isHeld, isTally } from "./names.js";
import type { Func } from "./outline.js";

export interface Guard {
  /** The `if`, `switch` or loop. */
  node: Node;
  /** Which of its branches. */
  arm: number;
  test?: Node;
  /** Whether the test holds in this branch. */
  holds: boolean;
  /** The statements under it. After an early exit, only those past the test count. */
  body: Node[];
  /** Present for a loop. */
  loopNames?: string[];
  func: Func;
  outer?: Guard;
  frequency?: Frequency;
}

/**
 * From the most frequent. A `steady` condition holds for many frames in a row, an `unclear` one
 * probably does, and a `doubtful` one, such as a collision, may well hold for just one.
 */
export const frequencies = {
  always: 0,
  steady: 1,
  unclear: 2,
  doubtful: 3,
  occasional: 4,
  fixed: 5,
};
export type Frequency = number;

const { always, steady, unclear, doubtful, occasional, fixed } = frequencies;

export function frequencyOf(guard: Guard | undefined): Frequency {
  // A long run of early exits is a long chain, so it is walked without recursion.
  const pending: Guard[] = [];
  let known = guard;
  for (; known && known.frequency === undefined; known = known.outer) pending.push(known);
  let frequency = known?.frequency ?? always;
  for (const each of pending.reverse()) {
    frequency = Math.max(frequency, ownFrequency(each));
    each.frequency = frequency;
  }
  return frequency;
}

/** The guards from the innermost, as far out as is worth looking. */
export function chainOf(guard: Guard | undefined): Guard[] {
  const chain: Guard[] = [];
  for (let each = guard; each && chain.length < 64; each = each.outer) chain.push(each);
  return chain;
}

/** Whether two statements lie in different branches of one `if` or `switch`. */
export function areExclusive(a: Guard | undefined, b: Guard | undefined): boolean {
  const others = chainOf(b);
  return chainOf(a).some(({ node, arm }) =>
    others.some((it) => it.node === node && it.arm !== arm),
  );
}

/** Whether a counting loop around it runs it several times on the same thing. */
export function isRepeated(guard: Guard | undefined, mentions: (name: string) => boolean): boolean {
  return chainOf(guard).some(
    ({ node, loopNames }) => loopNames && !loopNames.some(mentions) && !declaresAny(node, mentions),
  );
}

const declaresAny = (loop: Node, mentions: (name: string) => boolean) =>
  contains(loop, (node) => node.type === "declaration" && mentions(node.name));

function ownFrequency(guard: Guard): Frequency {
  const { node, test, func } = guard;
  if (node.type === "loop") return loopFrequency(node, guard);
  if (!test) return steady;
  if (isOccasion(test, guard.holds, func) || undoesItself(guard, test)) return occasional;
  if (guard.holds && isCollision(func.file.textOf(test))) return doubtful;
  return isUnclear(test, guard) ? unclear : steady;
}

function loopFrequency({ over, test }: Loop, guard: Guard): Frequency {
  const { func } = guard;
  const head = over ?? test;
  if (head && isOccasion(head, true, func)) return occasional;
  if (over) return isCollision(func.file.textOf(over)) ? doubtful : always;
  if (!test) return unclear;
  // `while (lag >= step) { …; lag -= step }`, or a count of steps worked out from such a lag
  const names = namesIn(test, func);
  const catchesUp = [...changesIn(guard.body)].some(
    ([name, node]) => names.has(name) && node.operator !== "=" && node.value.type !== "number",
  );
  return catchesUp || [...names].some((name) => /accum|\blag\b/i.test(name)) ? fixed : always;
}

/** What a local variable in a test stands for. */
function definitionOf(node: Node, func: Func): Node | undefined {
  const declaration = node.type === "name" ? func.locals.get(node.name) : undefined;
  return declaration && declaration.end <= node.at ? declaration.value : undefined;
}

function isOccasion(wrapped: Node, holds: boolean, func: Func, depth = 0): boolean {
  const test = bare(wrapped);
  const within = (part: Node, wanted = holds) => isOccasion(part, wanted, func, depth + 1);
  if (depth > 12) return false;
  if (test.type === "unary" && test.operator === "!") return within(test.operand, !holds);
  if (test.type === "binary" && (test.operator === "&&" || test.operator === "||")) {
    const sides = [test.left, test.right];
    const needsBoth = (test.operator === "&&") === holds;
    return needsBoth ? sides.some((side) => within(side)) : sides.every((side) => within(side));
  }
  if (!holds) return false;
  const { engine } = func.file;
  const declared = test.type === "name" ? func.locals.get(test.name)?.declared : "";
  if (engine.occasion?.test(`${func.file.textOf(test)} ${declared}`)) return true;
  if (test.type === "binary") {
    const isEveryNth = contains(test, (each) => each.type === "binary" && each.operator === "%");
    const isCount = test.operator === "==" && /timer/i.test(dotted(test.left));
    const isChance = /rand/i.test(dotted(test.left));
    return (
      isEveryNth || isCount || isChance || (test.operator === "==" && isTally(lastName(test.left)))
    );
  }
  const definition = definitionOf(test, func);
  return definition !== undefined && within(definition);
}

/** The chains that a test reads, looking through local variables. */
function namesIn(test: Node, func: Func, names = new Set<string>()): Set<string> {
  contains(test, (node) => {
    if (node.type !== "name" && node.type !== "member" && node.type !== "index") return false;
    const name = dotted(node);
    if (names.has(name) || names.size > 64) return false;
    names.add(name);
    const definition = definitionOf(node, func);
    if (definition) namesIn(definition, func, names);
    return false;
  });
  return names;
}

/** The last assignment to each chain that is one of these statements itself. */
const changesIn = remembered(
  (body: Node[]) =>
    new Map(
      body.flatMap((node) => (node.type === "assignment" ? [[dotted(node.target), node]] : [])),
    ),
  new WeakMap(),
);

const isOrdering = (node: Node) => node.type === "binary" && /^[<>]=?$/.test(node.operator);

const isLiteral = (node: Node): boolean =>
  node.type === "number" ||
  (node.type === "unary" && isLiteral(node.operand)) ||
  /^(true|false|null|nullptr|NULL|None|[A-Z][A-Z_\d]+)$/.test(lastName(node));

function largestIn(node: Node): number {
  let largest = node.type === "number" ? node.value : 0;
  eachChild(node, (child) => {
    largest = Math.max(largest, largestIn(child));
  });
  return largest;
}

/** A flag that is cleared, a timer that is wound back, a bounce, or an angle that wraps. */
function undoesItself({ body, func }: Guard, test: Node): boolean {
  const { file } = func;
  const changes = changesIn(body);
  const isReversal = (node: Assignment) =>
    node.operator === "*=" && node.value.type === "unary" && node.value.operator === "-";
  if (body.length < 12 && body[0]?.at > test.at && [...changes.values()].some(isReversal))
    return true;
  return [...namesIn(test, func)].some((name) => {
    const change = changes.get(name);
    if (!change || change.at < test.end || func.locals.has(name)) return false;
    if (change.operator !== "=") {
      const amount = file.textOf(change.value);
      const isBound = namesIn(test, func).has(dotted(change.value));
      const bound = largestIn(test);
      const isPastBound = bound > 0 && largestIn(change.value) >= bound && change.operator !== "*=";
      return (
        isBound ||
        isPastBound ||
        (amount.length < 24 && /PI|TAU|360|width|height|^-1/i.test(amount))
      );
    }
    if (usesChain(change.value, name)) return change.value.type === "unary";
    return isLiteral(change.value) || contains(test, isOrdering);
  });
}

function isUnclear(test: Node, { body }: Guard): boolean {
  const changes = changesIn(body);
  return contains(test, (node) => {
    if (node.type === "call") {
      const isNumber = /^(f?absf?|length\w*|magnitude|len|size|Num)$/i.test(lastName(node.callee));
      return !isNumber && !isHeld(dotted(node.callee));
    }
    if (node.type !== "binary" || !isOrdering(node)) return false;
    const isOwnBound = contains(node, (each) => changes.has(dotted(each)));
    return !isOwnBound && !isLiteral(node.left) && !isLiteral(node.right);
  });
}
