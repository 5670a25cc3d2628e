// A function's heading and body. Only one may have a body of statements.
import type { Block, Declaration, Routine } from "../../syntax.js";
import * as make from "../nodes.js";
import { type Cursor, list } from "./cursor.js";
import { parameter } from "./declarations.js";
import { expression } from "./expressions.js";
import { statements } from "./statements.js";
import type { Token } from "./tokens.js";
import { afterTypeArguments, annotation } from "./types.js";

/** Whether `a =>`, `(a) =>` or `(a): void =>` starts here. */
export function startsArrow(cursor: Cursor): boolean {
  if (!cursor.is("(")) return cursor.isName() && cursor.is("=>", 1);
  const after = cursor.afterBrackets();
  return cursor.is("=>", cursor.is(":", after) && cursor.is("void", after + 1) ? after + 2 : after);
}

/** Reads `func f(…)`, `fn f(…)` or `function f(…)`, if one starts here. */
export function keywordRoutine(cursor: Cursor, first: Token): Routine | undefined {
  const keyword = cursor.isName(1) && cursor.accept(/^(?:func|fn|function)$/);
  if (!keyword) return;
  const name = cursor.take().text;
  if (cursor.is("<")) cursor.skip(afterTypeArguments(cursor) || cursor.fail());
  return cursor.is("(") ? routine(cursor, first, name, undefined, keyword) : cursor.fail();
}

/** Reads `void A::f(…)` or `f(…) {`, if one starts here. `nameAt` is 0 if no type leads it. */
export function method(cursor: Cursor, first: Token, nameAt: number): Routine | undefined {
  const keyword = cursor.token;
  let i = nameAt;
  while (cursor.is("::", i + 1) && cursor.isName(i + 2)) i += 2;
  if (!cursor.isName(i) || !cursor.is("(", i + 1)) return;
  const after = cursor.afterBrackets(i + 1);
  const hasBody = after && cursor.is(/^(?:[{:]|=>|->|const|override|noexcept)$/, after);
  if (!hasBody && !(nameAt && cursor.is("void"))) return;
  if (cursor.is(";", after)) cursor.fail("needsParser");
  const owner = i > nameAt ? cursor.peek(i - 2).text : undefined;
  cursor.skip(i);
  return routine(cursor, first, cursor.take().text, owner, keyword);
}

/** Reads on from its parameters. `keyword` is where a second function is refused. */
export function routine(
  cursor: Cursor,
  first: Token,
  name: string,
  owner?: string,
  keyword = first,
): Routine {
  const start = cursor.token;
  const unpacked: Declaration[][] = [];
  const parameters = cursor.is("(")
    ? list(cursor, () => parameter(cursor, unpacked))
    : [make.declaration(start, cursor.takeName().text)];
  const parameterList = cursor.since(start);
  const returns =
    cursor.accept(keyword.text === "func" ? "->" : /^(?:->|:)$/) && annotation(cursor);
  while (!cursor.startsLine() && cursor.accept(/^(?:const|override|noexcept)$/));
  const isShort = cursor.accept("=>") && !cursor.is("{");
  if (!isShort && cursor.bodyAt >= 0) cursor.fail("needsParser", keyword);
  const body = isShort ? make.returning(cursor.nested(expression)) : block(cursor, first);
  if (returns && cursor.language === "rust") returnLastValue(cursor, body);
  const whole = make.startingWith(unpacked.flat(), body);
  return make.routine(cursor.since(first), name, parameterList, parameters, whole, owner);
}

function block(cursor: Cursor, heading: Token): Block {
  const outer = cursor.bracket;
  const opening = cursor.accept(/^[{:]$/) || cursor.previous;
  const isIndented = () => cursor.token.at - cursor.token.line > heading.at - heading.line;
  // A pasted body may have lost its indent, and then runs to the end.
  const endsByIndent = opening.text === ":" && isIndented();
  cursor.bodyAt = opening.at;
  cursor.bracket = undefined;
  const body = statements(cursor, () => endsByIndent && cursor.startsLine() && !isIndented());
  if (opening.text === "{") cursor.accept("}");
  cursor.bracket = outer;
  const at = opening.text === "{" ? opening.at : opening.end;
  return make.block({ at, end: cursor.previous.end }, body);
}

/** In Rust, a last expression with no semicolon is the result. */
function returnLastValue({ source }: Cursor, { body, end }: Block): void {
  const last = body.at(-1);
  if (!last || last.type === "declaration" || /^[ \t]*;/.test(source.slice(last.end, end))) return;
  body[body.length - 1] = make.exit(last, "return", last);
}
