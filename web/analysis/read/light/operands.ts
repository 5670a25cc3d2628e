// What an expression starts with: a name, a literal, brackets or `new`.

import type { Node } from "../../syntax.js";
import * as make from "../nodes.js";
import { numberIn, numberInC } from "../spellings.js";
import { type Cursor, list } from "./cursor.js";
import { argument, expression, prefixed, prefixOperand, startsPrefix } from "./expressions.js";
import { routine, startsArrow } from "./routines.js";
import { closers } from "./tokens.js";
import { afterTypeArguments, startsCast } from "./types.js";

export const parserKeyword =
  /^(?:if|else|elif|for|foreach|while|do|try|return|throw|break|continue|yield|class|#(?:include|define|if|ifn?def|else|elif|endif))$/;

/** What starts a closure, a block or a table in each language. */
const parserOperand = {
  javascript: /^(?:function|delegate)$/,
  csharp: /^(?:\{|function|delegate)$/,
  cpp: /^(?:[[{]|function)$/,
  gdscript: /^(?:\{|func|function)$/,
  rust: /^(?:\{|\|\|?|move|unsafe|function)$/,
};

function needsParser(cursor: Cursor): boolean {
  if (cursor.is("/")) return cursor.language === "javascript" && cursor.touches(1);
  if (cursor.is("match")) return cursor.isName(1);
  return cursor.is(parserKeyword) || cursor.is(parserOperand[cursor.language]);
}

export function operand(cursor: Cursor): Node {
  const first = cursor.token;
  if (cursor.is(/^(?:\(|function)$/, 1)) cursor.accept("async");
  if (needsParser(cursor)) cursor.fail("needsParser");
  if (startsArrow(cursor)) return routine(cursor, first, "");
  if (cursor.language === "gdscript" && cursor.peek(1).kind === "string") cursor.accept(/^[&^]$/);
  if (cursor.token.kind === "string") return make.other(make.span(first, cursor.take()));
  if (cursor.token.kind === "number") return number(cursor);
  if (startsPrefix(cursor)) return prefixed(cursor);
  if (cursor.is("new") && (cursor.isName(1) || cursor.is(/^[([{]$/, 1))) return creation(cursor);
  if (cursor.is("%") && cursor.touches(1) && cursor.startsValue(1)) return uniqueNode(cursor);
  if (cursor.is("(")) return startsCast(cursor) ? cast(cursor) : bracketed(cursor);
  if (cursor.is("{")) {
    const entries = list(cursor, entry);
    return make.fields(cursor.since(first), undefined, entries);
  }
  if (cursor.is("[")) {
    const items = list(cursor, expression);
    return make.other(cursor.since(first), items);
  }
  return closers.has(first.text) ? template(cursor) : nameOrMacro(cursor);
}

function nameOrMacro(cursor: Cursor): Node {
  const { token: first, language } = cursor;
  cursor.accept("::");
  const name = cursor.isName() ? cursor.take().text : cursor.fail();
  if (language !== "javascript" && cursor.is(/^[([{]$/, 1) && cursor.accept("!")) {
    // A Rust macro can hold anything.
    cursor.skipBrackets();
    return make.other(cursor.since(first));
  }
  const isThis = name === "self" && (language === "gdscript" || language === "rust");
  return make.name(cursor.since(first), isThis ? "this" : name);
}

function number(cursor: Cursor): Node {
  const token = cursor.take();
  return make.number(token, (cursor.language === "cpp" ? numberInC : numberIn)(token.text));
}

/** Godot's `%Bar/Label`. */
function uniqueNode(cursor: Cursor): Node {
  const first = cursor.token;
  let path = cursor.skip(2);
  while (cursor.is("/") && cursor.touches() && cursor.isName(1)) path += cursor.skip(2);
  return make.name(cursor.since(first), path);
}

function cast(cursor: Cursor): Node {
  const first = cursor.token;
  const to = cursor.skip(cursor.afterBrackets()).slice(1, -1).trim();
  if (cursor.is("{")) cursor.fail("needsParser");
  const value = prefixOperand(cursor);
  return make.cast(cursor.since(first), to, value);
}

/** One value, or a tuple. */
function bracketed(cursor: Cursor): Node {
  const first = cursor.token;
  const parts = list(cursor, argument);
  if (!parts.length && cursor.language !== "rust") cursor.fail("unreadable", cursor.previous);
  const place = cursor.since(first);
  return parts.length === 1 ? make.unary(place, "()", parts[0]) : make.other(place, parts);
}

/** One part of `{ a: 1, b, ...c }`. */
function entry(cursor: Cursor): Node {
  const first = cursor.token;
  const hasKey = cursor.is(/^[:=]$/, 1);
  if (hasKey) cursor.skip(2);
  const value = expression(cursor);
  if (cursor.is(/^[:{]$/)) cursor.fail("needsParser", first);
  const key = hasKey || value.type === "name" ? first.text.replace(/^["']|["']$/g, "") : "";
  if (value.type === "routine") return { ...value, name: key };
  return make.declaration(cursor.since(first), key, undefined, value);
}

/** `new A.B(…)`, or C#'s `new(…)`. */
function creation(cursor: Cursor): Node {
  const first = cursor.take();
  const start = cursor.token;
  let type: Node = make.name(make.startOf(first), "new");
  if (cursor.isName()) {
    do {
      const key = cursor.takeName();
      if (cursor.is("<")) cursor.skip(afterTypeArguments(cursor) || cursor.fail());
      const place = make.span(start, cursor.language === "javascript" ? key : cursor.previous);
      type = key === start ? make.name(place, key.text) : make.member(place, type, key.text);
      cursor.limitHeight(type);
    } while (cursor.accept(/^(?:\.|::)$/));
  }
  if (cursor.is("[")) cursor.fail("needsParser", first);
  const args = cursor.is("(") ? list(cursor, argument) : [];
  if (cursor.is("{")) cursor.fail("needsParser");
  return make.call(cursor.since(first), type, args);
}

function template(cursor: Cursor): Node {
  const first = cursor.take();
  const outer = cursor.bracket;
  const holes: Node[] = [];
  while (cursor.is("{")) {
    const opening = cursor.take();
    cursor.bracket = opening;
    holes.push(cursor.nested(expression));
    // C# lets a format follow, as in `{speed:F2}`.
    if (!cursor.is(/^[:,}]$/)) cursor.fail();
    if (!opening.after) cursor.fail("unclosed", opening);
    while (!cursor.is("") && !cursor.accept("}")) cursor.take();
    cursor.bracket = outer;
  }
  if (!cursor.accept(closers.get(first.text) as string)) cursor.fail("unclosed", first);
  return make.other(cursor.since(first), holes);
}
