// Rules that several languages share.

import { type Block, eachChild, lastName, type Node, type Place } from "../syntax.js";
import * as make from "./nodes.js";
import { type Raw, type Rule, read, readAll, readOptional } from "./raw.js";

/** One rule for several types, which are given with spaces between. */
export const each = (types: string, rule: Rule): Record<string, Rule> =>
  Object.fromEntries(list(types).map((type) => [type, rule]));

/** Spaces in place of a text, so that nothing after it moves. */
export const blanked = (text: string) => text.replace(/[^\r\n]/g, " ");

export const list = (types: string) => types.trim().split(/\s+/);

const usualSpelling = new Map([
  ["and", "&&"],
  ["or", "||"],
  ["not", "!"],
  ["not_eq", "!="],
  ["===", "=="],
  ["!==", "!="],
]);

export const operatorOf = ({ words: [word = ""] }: Raw) => usualSpelling.get(word) ?? word;

/** Ignores a suffix, and the marks that group digits. */
export function numberIn(text: string): number {
  const digits = text.replace(/[_']/g, "");
  const whole = /^0(x[\da-f]+|b[01]+|o[0-7]+)/i.exec(digits);
  return whole ? Number(whole[0]) : Number.parseFloat(digits);
}

export const number = (raw: Raw) => make.number(raw, numberIn(raw.text));
export const name = (raw: Raw) => make.name(raw, raw.name);
export const self = (raw: Raw) => make.name(raw, "this");
export const contents = (raw: Raw) => readAll(raw.children);
export const block = (raw: Raw) => make.block(raw, contents(raw));
export const bodyOf = (raw: Raw) => make.asBlock(read(raw.get("body")));
export const brackets = (raw: Raw) => make.unary(raw, "()", read(raw.first));
export const awaited = (raw: Raw) => make.unary(raw, "await", read(raw.first));
export const binary = (raw: Raw) => make.binary(read(raw.first), operatorOf(raw), read(raw.last));

export const assignment = (raw: Raw) =>
  make.assignment(raw, read(raw.first), operatorOf(raw), read(raw.last));

export const call = (raw: Raw) =>
  make.call(raw, read(raw.first), readAll(raw.get("arguments").children));

/** Whether it comes before or after its operand. */
export function unary(raw: Raw): Node {
  const operator = operatorOf(raw);
  const operand = read(raw.last);
  if (operator === "++" || operator === "--") {
    const at = operand.at > raw.at ? raw.at : raw.end - 2;
    const one = make.number({ at, end: at + 2 }, 1);
    return make.assignment(raw, operand, operator === "++" ? "+=" : "-=", one);
  }
  const isKnown = operator.length === 1 && "-+!*&".includes(operator);
  return isKnown ? make.unary(raw, operator, operand) : make.other(raw, [operand]);
}

/** It ends before its `;`. */
export const exit = (keyword: string) => (raw: Raw) => {
  const value = readOptional(raw.children[0]);
  const end = value?.end ?? raw.at + (raw.words[0] ?? "").length;
  return make.exit({ at: raw.at, end }, keyword, value);
};

/** `test` reads the condition, whose brackets may belong to the statement. */
export const choice = (raw: Raw, test = read(raw.get("condition"))) =>
  make.choice(raw, test, read(raw.get("consequence")), readOptional(raw.optional("alternative")));

function changedBy(steps: Node[]): string[] {
  const names: string[] = [];
  function visit(node: Node) {
    if (node.type === "assignment") names.push(lastName(node.target));
    eachChild(node, visit);
  }
  for (const step of steps) visit(step);
  return names;
}

/** `for (first; test; steps)`. The grammars differ in their name for the steps. */
export const threePartFor = (stepField: string) => (raw: Raw) => {
  const steps = readAll(raw.all(stepField));
  const inside = bodyOf(raw);
  const body = make.block(inside, [...inside.body, ...steps]);
  const test = readOptional(raw.optional("condition"));
  const loop = make.loop(raw, body, { names: changedBy(steps), test });
  return make.block(raw, [...readAll(raw.all("initializer")), loop]);
};

export const forEach = (raw: Raw, names: Raw[], over: Raw) =>
  make.loop(raw, bodyOf(raw), { names: names.map((each) => each.name), over: read(over) });

/** A function's body, which may be one expression. */
export const asBody = (body: Node): Block => (body.type === "block" ? body : make.returning(body));

/** The first of several variables starts where their statement does. */
export const placeAmong = (declarator: Raw, i: number, statement: Place): Place =>
  i ? declarator : make.span(statement, declarator);

export function isInside(raw: Raw, type: string): boolean {
  let outer = raw.parent;
  while (outer && outer.type !== type) outer = outer.parent;
  return outer !== undefined;
}

/** An `#if` or `#elif`. In a function it is a choice; elsewhere all of its branches count. */
export const conditionalCode = (blockType: string) => (raw: Raw) => {
  const inside = readAll(raw.children.filter((child) => !child.field));
  const otherwise = raw.optional("alternative");
  if (isInside(raw, blockType)) {
    const no = otherwise && read(otherwise);
    const yes = make.block(otherwise ? { at: raw.at, end: otherwise.at } : raw, inside);
    return make.choice(raw, make.other(raw.first), yes, no && make.asBlock(no));
  }
  // A fix must not count on an import that some builds lack.
  return [...inside, ...readAll(raw.all("alternative"))].filter(({ type }) => type !== "import");
};

const isFragment = (node: Node) => node.type === "name" || make.isLiteral(node);

/** Every reader starts from these. */
export const base: Record<string, Rule> = {
  ...each("file expression_statement", contents),
  ERROR: (raw) => contents(raw).filter((node) => !isFragment(node)),
  identifier: name,
  parenthesized_expression: brackets,
  binary_expression: binary,
  unary_expression: unary,
  assignment_expression: assignment,
  await_expression: awaited,
  call_expression: call,
  else_clause: (raw) => read(raw.last),
  return_statement: exit("return"),
  throw_statement: exit("throw"),
  break_statement: exit("break"),
  continue_statement: exit("continue"),
};
