// Makes the tree's nodes. Each type always has the same keys, which keeps walking them fast.
import type * as syntax from "../syntax.js";
import { type Block, contains, type Declaration, type Node, type Place } from "../syntax.js";

const empty: never[] = [];

/** A list that grew by `push` has spare room, which a big project cannot afford. */
const tight = <T>(list: T[]): T[] => (list.length ? list.slice() : empty);

export const span = (first: Place, last: Place): Place => ({ at: first.at, end: last.end });
export const startOf = ({ at }: Place): Place => ({ at, end: at });

export function number({ at, end }: Place, value: number): syntax.NumberLiteral {
  return { type: "number", at, end, value };
}

export function name({ at, end }: Place, name: string): syntax.Name {
  return { type: "name", at, end, name };
}

export function member({ at, end }: Place, object: Node, name: string): syntax.Member {
  return { type: "member", at, end, object, name };
}

export function index({ at, end }: Place, object: Node, index: Node): syntax.Index {
  return { type: "index", at, end, object, index };
}

export function call({ at, end }: Place, callee: Node, args: Node[]): syntax.Call {
  return { type: "call", at, end, callee, args: tight(args) };
}

export function unary({ at, end }: Place, operator: string, operand: Node): syntax.Unary {
  return { type: "unary", at, end, operator, operand };
}

export function cast({ at, end }: Place, to: string, operand: Node): syntax.Cast {
  return { type: "cast", at, end, to, operand };
}

export function binary(left: Node, operator: string, right: Node): syntax.Binary {
  return { type: "binary", at: left.at, end: right.end, operator, left, right };
}

export function assignment(
  { at, end }: Place,
  target: Node,
  operator: string,
  value: Node,
): syntax.Assignment {
  return { type: "assignment", at, end, operator, target, value };
}

export function choice({ at, end }: Place, test: Node, yes: Node, no?: Node): syntax.Choice {
  return { type: "choice", at, end, test, yes, no };
}

export function switchOn({ at, end }: Place, subject: Node, arms: Block[]): syntax.Switch {
  return { type: "switch", at, end, subject, arms: tight(arms) };
}

export function loop(
  { at, end }: Place,
  body: Block,
  { names = empty, over, test }: { names?: string[]; over?: Node; test?: Node },
): syntax.Loop {
  return { type: "loop", at, end, names, over, test, body };
}

export function block({ at, end }: Place, body: Node[], hasValue = false): Block {
  return { type: "block", at, end, body: tight(body), hasValue };
}

export const asBlock = (node: Node): Block => (node.type === "block" ? node : block(node, [node]));

/** The block, with these first. */
export const startingWith = (first: Node[], rest: Block): Block =>
  first.length ? block(rest, [...first, ...rest.body], rest.hasValue) : rest;

export function exit({ at, end }: Place, keyword: string, value?: Node): syntax.Exit {
  return { type: "exit", at, end, keyword, value };
}

/** A body that is only an expression. */
export const returning = (value: Node): Block => block(value, [exit(value, "return", value)]);

export function declaration(
  { at, end }: Place,
  name: string,
  declared?: string,
  value?: Node,
  isStatic = false,
): Declaration {
  if (value?.type === "routine") value.name ||= name;
  return { type: "declaration", at, end, name, declared, value, isStatic };
}

export function routine(
  { at, end }: Place,
  name: string,
  list: Place,
  parameters: Declaration[],
  body: Block,
  owner?: string,
): syntax.Routine {
  const parameterList = { at: list.at, end: list.end };
  parameters = tight(parameters);
  return { type: "routine", at, end, name, owner, parameters, parameterList, body };
}

const isMember = ({ type }: Node) =>
  type === "declaration" || type === "routine" || type === "class";

export function classOf(
  { at, end }: Place,
  name: string,
  bases: string[],
  body: Node[],
): syntax.Class {
  return { type: "class", at, end, name, bases, body: tight(body.filter(isMember)) };
}

export function importOf({ at, end }: Place, from: string, names: string[] = empty): syntax.Import {
  return { type: "import", at, end, from, names };
}

export function fields({ at, end }: Place, name: string | undefined, body: Node[]): syntax.Fields {
  return { type: "fields", at, end, name, body: tight(body) };
}

export function isLiteral(node: Node): boolean {
  if (node.type === "unary") return isLiteral(node.operand);
  return node.type === "number" || (node.type === "other" && !node.parts.length);
}

/** Literals are left out, as a table of data would otherwise fill the memory. */
export function other({ at, end }: Place, parts: Node[] = empty): syntax.Other {
  if (parts.some(isLiteral)) parts = parts.filter((part) => !isLiteral(part));
  return { type: "other", at, end, parts: tight(parts) };
}

/** An `other` that keeps its one part, whatever that is. */
export function around({ at, end }: Place, part: Node): syntax.Other {
  return { type: "other", at, end, parts: [part] };
}

/**
 * A node for a second place in the tree. It is walked once for each place, so a big one, or one
 * that may repeat others in turn, is left out.
 */
export function repeated(node: Node): Node {
  const isBig = node.end - node.at > 500;
  return isBig || contains(node, (each) => each.type === "declaration") ? other(node) : node;
}

/** Declares a pattern's names. `whole` is what the pattern takes apart. */
export function takenApart(names: (Place & { name: string })[], whole: Node): Declaration[] {
  const again = names.length > 1 ? repeated(whole) : whole;
  return names.map((each, i) =>
    declaration(each, each.name, undefined, around(whole, i ? again : whole)),
  );
}
