// Tells a function, a declaration and an expression apart.
import type { Node } from "../../syntax.js";
import * as make from "../nodes.js";
import type { Cursor } from "./cursor.js";
import { has, modifiers, variables } from "./declarations.js";
import { expression } from "./expressions.js";
import { parserKeyword } from "./operands.js";
import { keywordRoutine, method } from "./routines.js";
import { builtInType, typedName } from "./types.js";

/** These are keywords only in some languages, and ordinary names in the rest. */
const possibleKeyword =
  /^(?:match|switch|loop|import|using|use|extends|class_name|struct|enum|impl|trait|mod|namespace|interface|signal|template|typedef|type)$/;

export function statements(cursor: Cursor, isPastEnd = () => false): Node[] {
  const nodes: (Node | Node[])[] = [];
  while (!cursor.is(/^\}?$/) && !isPastEnd()) {
    if (cursor.accept(";")) continue;
    nodes.push(statement(cursor));
    if (!cursor.is(/^[;}]?$/) && !cursor.startsLine() && !cursor.is("}", -1)) cursor.fail();
  }
  return nodes.flat();
}

function statement(cursor: Cursor): Node | Node[] {
  const { token: attributed, language } = cursor;
  while (skipAttribute(cursor));
  if (cursor.is("") || cursor.accept("pass")) return [];
  const words = modifiers(cursor);
  if (needsParser(cursor) || (!words.length && cursor.is("{"))) cursor.fail("needsParser");

  // A node starts where its language's full reader starts it.
  const isCSharp = language === "csharp";
  const first =
    words.find(({ text }) => language !== "javascript" || !/^(?:export|default)$/.test(text)) ??
    cursor.token;
  const heading = isCSharp ? attributed : first;

  const isUntyped = has(words, "let") || has(words, "var");
  const nameAt = isUntyped || cursor.is(/^(?:new|await|not|typeof)$/) ? 0 : typedName(cursor);
  const routine =
    keywordRoutine(cursor, heading) ?? (!isUntyped && method(cursor, heading, nameAt));
  if (routine) return routine;
  // Two words and no more may be prose, unless the first is plainly a type.
  if (nameAt && (cursor.is(/^[=;,({[]$/, nameAt + 1) || cursor.is(builtInType) || words.length)) {
    return variables(cursor, isCSharp ? cursor.token : first, words, nameAt);
  }
  if (words.length || (cursor.token.kind === "name" && cursor.is(/^:=?$/, 1))) {
    const start = language === "gdscript" ? attributed : first;
    return variables(cursor, (isCSharp && words.at(-1)) || start, words, 0);
  }
  const parts = [expression(cursor)];
  while (cursor.accept(",") && !cursor.is("")) parts.push(expression(cursor));
  return parts.length > 1 ? make.other(cursor.since(first), parts) : parts;
}

function needsParser(cursor: Cursor): boolean {
  if (cursor.is(parserKeyword)) return true;
  if (cursor.is("(", 1)) return cursor.is(/^(?:switch|using|match)$/);
  const hasSubject = cursor.startsValue(1) || cursor.is(/^[{*<]$/, 1);
  return cursor.is(possibleKeyword) && hasSubject && !cursor.startsLine(1);
}

/** Passes `@export`, `[SerializeField]` or `UPROPERTY(…)`, and says whether one was there. */
function skipAttribute(cursor: Cursor): boolean {
  if (cursor.is("[") && cursor.is(/^[A-Z]|^field$/, 1)) {
    if (cursor.is(/^[=.]$/, cursor.afterBrackets())) return false;
    cursor.skipBrackets();
    return true;
  }
  const isGodot3 = cursor.language === "gdscript" && cursor.is("export") && cursor.is("(", 1);
  if (!isGodot3 && !cursor.accept("@") && !cursor.is(/^U(?:PROPERTY|FUNCTION)$/)) return false;
  cursor.takeName();
  if (cursor.is("(")) cursor.skipBrackets();
  return true;
}
