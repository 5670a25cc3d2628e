// Joins operands with what goes before, after and between them.

import { lastName, mostLevels, type Node, type Place, type Routine } from "../../syntax.js";
import * as make from "../nodes.js";
import { ownerIn } from "../spellings.js";
import { type Cursor, list } from "./cursor.js";
import { operand } from "./operands.js";
import type { Token } from "./tokens.js";
import { afterType, afterTypeArguments, annotation, builtInType } from "./types.js";

const assigning = /^(?:[-+*/%&|^:]|\*\*|&&|\|\||\?\?|<<|>>>?)?=$/;
const rustNumberType = /^[fiu]\d+$/;
const spellings = new Map(
  Object.entries({ and: "&&", or: "||", not: "!", "===": "==", "!==": "!=", ref: "&", out: "&" }),
);

/** Stops at an operator that ranks below `least`. */
export function expression(cursor: Cursor, least = 0): Node {
  if (++cursor.openExpressions > mostLevels) cursor.fail("tooDeep", cursor.previous);
  let node = operand(cursor);
  while (cursor.limitHeight(node) && !startsNextStatement(cursor)) {
    const longer = suffixed(cursor, node) ?? joined(cursor, node, least);
    if (!longer) break;
    node = longer;
  }
  cursor.openExpressions--;
  return node;
}

/** An expression that may have a label, as in `maxSpeed: 3f`. */
export function argument(cursor: Cursor): Node {
  const first = cursor.token;
  if (first.kind !== "name" || !cursor.is(":", 1)) return expression(cursor);
  cursor.skip(2);
  const value = expression(cursor);
  return make.around(cursor.since(first), value);
}

/** With no semicolon, a line's first token could also go on with the line before. */
function startsNextStatement(cursor: Cursor): boolean {
  if (cursor.bracket || !cursor.startsLine()) return false;
  if (cursor.is("(")) {
    return /^(?:javascript|gdscript)$/.test(cursor.language) || cursor.previous.kind !== "name";
  }
  if (cursor.is("%")) return cursor.touches(1);
  if (cursor.is("*")) return cursor.is(assigning, afterType(cursor, 1));
  return cursor.is(/^(?:[[{!]|\+\+|--|if|in|is|as)$/);
}

function increment(place: Place, target: Node, step: Token): Node {
  return make.assignment(place, target, `${step.text[0]}=`, make.number(step, 1));
}

export function startsPrefix(cursor: Cursor): boolean {
  if (cursor.is(/^(?:ref|out|typeof)$/)) return cursor.isName(1) && !cursor.startsLine(1);
  return cursor.is(/^(?:[-+!~*&]|\+\+|--|\*\*|\.\.\.|not|await)$/);
}

export function prefixOperand(cursor: Cursor, prefix = "-x"): Node {
  return cursor.nested(() => expression(cursor, cursor.ranks.get(prefix)));
}

export function prefixed(cursor: Cursor): Node {
  const first = cursor.take();
  const operator = spellings.get(first.text) ?? first.text;
  if (first.text === "out" && cursor.isName(1)) cursor.take();
  if (first.text === "&") cursor.accept("mut");
  const isLoose = first.text === "not" || (cursor.language === "gdscript" && operator === "!");
  const value = prefixOperand(cursor, isLoose ? "not" : "-x");
  const place = cursor.since(first);
  if (operator === "++" || operator === "--") return increment(place, value, first);
  if (operator === "**") {
    return make.unary(place, "*", make.unary({ ...place, at: place.at + 1 }, "*", value));
  }
  const isKnown = /^(?:[-+!*&]|await)$/.test(operator);
  return isKnown ? make.unary(place, operator, value) : make.other(place, [value]);
}

/** Adds one member, call, index or mark to the end of `node`. */
function suffixed(cursor: Cursor, node: Node): Node | undefined {
  if (cursor.is(/^[([]$/, 1)) cursor.accept("?.");
  if (cursor.is("<", 1)) cursor.accept("::");
  let typeArgument = "";
  const afterArguments = afterTypeArguments(cursor);
  if (afterArguments && cursor.is(/^(?:\(|::)$/, afterArguments)) {
    typeArgument = cursor.skip(afterArguments).slice(1, -1).trim();
    if (cursor.language !== "javascript") node.end = cursor.previous.end;
  }
  if (cursor.accept(/^(?:\??\.|->|::)$/)) {
    const key = cursor.token.kind === "number" ? cursor.take() : cursor.takeName();
    return make.member(cursor.since(node), node, key.text);
  }
  if (cursor.is("(")) return callOrCast(cursor, node, typeArgument);
  if (cursor.is("[")) {
    const [key, second] = list(cursor, argument);
    if (!key) cursor.fail("unreadable", cursor.previous);
    if (second) cursor.fail("needsParser", second);
    return make.index(cursor.since(node), node, key);
  }
  if (cursor.is("{") && /^[A-Z]|vec\d/.test(lastName(node))) cursor.fail("needsParser");
  const step = cursor.accept(/^(?:\+\+|--)$/);
  if (step) return increment(cursor.since(node), node, step);
  const isTry = cursor.is("?") && (cursor.language === "rust" || cursor.is(/^[;)]$/, 1));
  if ((isTry || cursor.is("!")) && !cursor.startsValue(1)) {
    return make.unary(make.span(node, cursor.take()), "()", node);
  }
}

/** C++ writes `static_cast<int>(a)` and `int(a)` as it writes calls. */
function callOrCast(cursor: Cursor, callee: Node, typeArgument: string): Node {
  const args = list(cursor, argument);
  const name = callee.type === "name" ? callee.name : "";
  const isType = cursor.language === "cpp" && builtInType.test(name);
  const to = name.endsWith("_cast") ? typeArgument : isType && name;
  const place = cursor.since(callee);
  return to && args.length === 1 ? make.cast(place, to, args[0]) : make.call(place, callee, args);
}

function rankHere(cursor: Cursor): number {
  const { language, ranks } = cursor;
  let key = cursor.is(assigning) ? "=" : cursor.token.text;
  if (key === "as" && (language === "rust" || cursor.is(rustNumberType, 1))) key = "x:T";
  if (key === "as" && language === "gdscript") key = "if";
  return ranks.get(key) ?? -1;
}

/** Joins `left` to what follows, if the next operator ranks at least `least`. */
function joined(cursor: Cursor, left: Node, least: number): Node | undefined {
  if (cursor.is(/^(?:switch|not|\.\.=?)$/)) cursor.fail("needsParser");
  const rank = rankHere(cursor);
  if (rank < least) return;
  if (cursor.is(assigning)) return assignment(cursor, left);
  const operator = cursor.take().text;
  if (operator === "as") {
    const to = annotation(cursor);
    const place = cursor.since(left);
    const isOnlyForTypes = cursor.language === "javascript" && !rustNumberType.test(to);
    return isOnlyForTypes ? make.unary(place, "()", left) : make.cast(place, to, left);
  }
  if (operator === "?" || operator === "if") {
    const middle = expression(cursor);
    if (!cursor.accept(operator === "?" ? ":" : "else")) cursor.fail();
    const no = expression(cursor, rank);
    const [test, yes] = operator === "?" ? [left, middle] : [middle, left];
    return make.choice(cursor.since(left), test, yes, no);
  }
  const groupsRight = operator === "**" && cursor.language !== "gdscript";
  const right = expression(cursor, groupsRight ? rank : rank + 1);
  return make.binary(left, spellings.get(operator) ?? operator, right);
}

function assignment(cursor: Cursor, target: Node): Node {
  if (/^(?:binary|number|choice)$/.test(target.type)) cursor.fail();
  const operator = cursor.take().text.replace(":", "");
  const value = expression(cursor);
  if (value.type === "routine") nameAfter(target, value);
  return make.assignment(cursor.since(target), target, operator, value);
}

function nameAfter(target: Node, routine: Routine): void {
  routine.name ||= lastName(target);
  if (target.type === "member") routine.owner = ownerIn(target.object);
}
