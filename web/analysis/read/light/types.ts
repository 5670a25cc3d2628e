// Types. Only `annotation` moves the cursor: the rest look ahead for an index, and give 0 for none.
import type { Cursor } from "./cursor.js";

export const builtInType =
  /^(?:float|double|bool|char|void|long|short|byte|unsigned|u?int(?:\d+_t)?|size_t)$/;

export function afterTypeArguments(cursor: Cursor, i = 0): number {
  if (!cursor.is("<", i)) return 0;
  // The limit keeps `a < b < c < …` from being searched over and over.
  for (let depth = 0, last = i + 120; i < last; ) {
    const { text, kind } = cursor.peek(i++);
    if (text === "<") depth++;
    else if (/^>+$/.test(text)) depth -= text.length;
    else if (kind === "mark" && !/^(?:[,.&*?|()[\]]|::)$/.test(text)) break;
    if (depth <= 0) return depth ? 0 : i;
  }
  return 0;
}

export function afterType(cursor: Cursor, i = 0): number {
  if (cursor.is(/^(?:unsigned|long)$/, i) && cursor.is(builtInType, i + 1)) i++;
  for (let parts = 0; parts < 10 && cursor.isName(i); parts++) {
    i = afterTypeArguments(cursor, i + 1) || i + 1;
    if (cursor.is(/^(?:\.|::)$/, i)) i++;
    else return cursor.is("[", i) && cursor.is("]", i + 1) ? i + 2 : i;
  }
  return 0;
}

/** The index of the name in `Type name`, `Type& name` or `Type? name`. */
export function typedName(cursor: Cursor): number {
  const typeEnd = afterType(cursor);
  if (!typeEnd) return 0;
  let i = typeEnd;
  if (cursor.is("?", i) && cursor.touches(i) && cursor.is(/^[=;,)]$/, i + 2)) i++;
  while (cursor.is(/^(?:\*\*?|&&?|const)$/, i)) i++;
  if (!cursor.isName(i) || cursor.startsLine(i)) return 0;
  const isProduct =
    cursor.is(/^[*&]/, typeEnd) && cursor.language !== "cpp" && !cursor.is("=", i + 1);
  return isProduct ? 0 : i;
}

/** Whether the brackets here are a cast such as `(float)a`, and not a value such as `(a) - b`. */
export function startsCast(cursor: Cursor): boolean {
  const after = cursor.afterBrackets();
  const typeEnd = afterType(cursor, 1);
  const isPointer = cursor.is("*", typeEnd);
  if (!typeEnd || typeEnd + Number(isPointer) !== after - 1 || cursor.startsLine(after))
    return false;
  const isSure = isPointer || cursor.is(builtInType, 1);
  if (!isSure && !cursor.is(/^[A-Z]|_t$|^u?int\d/, typeEnd - 1)) return false;
  return cursor.startsValue(after) || cursor.is(isSure ? /^[-+!~*&({]$/ : /^[({]$/, after);
}

/** Reads the type after a `:`, a `->` or an `as`. */
export function annotation(cursor: Cursor): string {
  const first = cursor.token;
  do {
    while (cursor.accept(/^(?:[&*]|mut|dyn|impl|'\w+)$/));
    if (cursor.is(/^[([{]$/)) cursor.skipBrackets();
    else cursor.skip(afterType(cursor) || cursor.fail());
    if (cursor.is("[") && cursor.touches()) cursor.skipBrackets();
  } while (cursor.language === "javascript" && cursor.accept("|"));
  return cursor.source.slice(first.at, cursor.previous.end);
}
