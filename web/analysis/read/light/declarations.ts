// Variables and parameters.
import { type Declaration, lastName, type Node, type Place } from "../../syntax.js";
import * as make from "../nodes.js";
import { type Cursor, list } from "./cursor.js";
import { expression } from "./expressions.js";
import type { Token } from "./tokens.js";
import { afterType, annotation, builtInType, typedName } from "./types.js";

const modifier =
  /^(?:let|var|const|mut|static|public|private|protected|internal|readonly|constexpr|inline|virtual|override|async|export|default|onready|pub)$/;

/** Passes words such as `private`, and gives them. */
export function modifiers(cursor: Cursor): Token[] {
  const words: Token[] = [];
  while (cursor.is(modifier) && (cursor.isName(1) || cursor.is(/^(?:let|var|const)$/))) {
    words.push(cursor.take());
  }
  return words;
}

export const has = (words: Token[], wanted: string) => words.some(({ text }) => text === wanted);

/** The names in `{ a, b: c }`, `[a, b]` or `(a, mut b)`, each with the key that it comes from. */
function pattern(cursor: Cursor) {
  const plainName = () =>
    cursor.token.kind === "name" ? cursor.take() : cursor.fail("needsParser");
  return list(cursor, () => {
    cursor.accept("mut");
    const key = plainName();
    const local = cursor.accept(":") ? plainName() : key;
    if (cursor.is(/^[=({]$/)) cursor.fail("needsParser");
    return local.text === "_" && cursor.language === "rust"
      ? []
      : { ...local, name: local.text, key };
  });
}

function destructured(cursor: Cursor): Declaration[] {
  const isByKey = cursor.is("{");
  const names = pattern(cursor);
  if (cursor.accept(":")) annotation(cursor);
  const whole = cursor.accept("=") ? expression(cursor) : cursor.fail();
  if (!isByKey) return make.takenApart(names, whole);
  const again = make.repeated(whole);
  return names.map(({ name, key, ...place }, i) =>
    make.declaration(place, name, undefined, make.member(key, i ? again : whole, key.text)),
  );
}

/** The value in C++'s `FVector a(1, 2)`. */
function constructed(cursor: Cursor, type: string): Node {
  const first = cursor.token;
  const args = list(cursor, expression);
  // The slice bounds the search in a very long type.
  const name = /\w*$/.exec(type.split(/[<*&]/)[0].slice(-99))?.[0] ?? "";
  if (builtInType.test(name) && args.length === 1) return args[0];
  return make.call(cursor.since(first), make.name(make.startOf(first), name), args);
}

/** What follows a declared name: a type, a value, both or neither. */
function declared(cursor: Cursor, first: Place, name: string, type?: string, isStatic = false) {
  if (cursor.is(":=") || (cursor.is("=", 1) && cursor.accept(":"))) type = ":=";
  else if (cursor.accept(":")) type = annotation(cursor);
  let value: Node | undefined;
  if (cursor.accept(/^:?=$/)) value = expression(cursor);
  else if (type && cursor.is("(") && !cursor.startsLine()) value = constructed(cursor, type);
  // C#'s `new(…)` takes its type from the declaration.
  if (type && value?.type === "call" && value.callee.end === value.at) {
    if (lastName(value.callee) === "new") value.callee = make.name(value.callee, type);
  }
  return make.declaration(cursor.since(first), name, type, value, isStatic);
}

/** Passes the type in `Type name`, and gives it apart from the marks that belong to the one name. */
function leadingType(cursor: Cursor, words: Token[], nameAt: number): [string, string] {
  const typeEnd = afterType(cursor);
  const base = cursor.skip(typeEnd);
  const marks = cursor.skip(nameAt - typeEnd).replace(/\s|const/g, "");
  return [cursor.language !== "csharp" && has(words, "const") ? `const ${base}` : base, marks];
}

/** The names in a pattern go to `unpacked`, to be declared at the top of the body. */
export function parameter(cursor: Cursor, unpacked: Declaration[][]): Declaration | [] {
  const first = cursor.token;
  cursor.accept("&");
  const words = modifiers(cursor);
  if (cursor.language === "rust" && cursor.accept("self")) return [];
  if (cursor.is(")", 1) && cursor.accept("void")) return [];
  if (cursor.is(/^[([{]$/)) {
    const start = cursor.token;
    const names = pattern(cursor);
    unpacked.push(make.takenApart(names, make.name(cursor.since(start), "")));
    return declared(cursor, first, "");
  }
  const passing = cursor.is(/^(?:ref|out)$/) && cursor.isName(1) ? `${cursor.take().text} ` : "";
  const nameAt = typedName(cursor);
  const type = nameAt ? passing + leadingType(cursor, words, nameAt).join("") : undefined;
  const name = cursor.takeName().text;
  cursor.accept("?");
  return declared(cursor, first, name, type);
}

/** `nameAt` is the index of the first name if a type leads it, and 0 if not. */
export function variables(cursor: Cursor, first: Token, words: Token[], nameAt: number): Node[] {
  const [base, firstMarks] = nameAt ? leadingType(cursor, words, nameAt) : ["", ""];
  const isStatic = has(words, "static") && !/^(?:csharp|javascript)$/.test(cursor.language);
  const nodes: (Node | Node[])[] = [];
  do {
    if (!base && cursor.is(/^[([{]$/)) {
      nodes.push(destructured(cursor));
      continue;
    }
    const start = nodes.length ? cursor.token : first;
    const marks = nodes.length ? (cursor.is(/^[*&]$/) ? cursor.take().text : "") : firstMarks;
    const name = cursor.takeName().text;
    if (name === "auto") cursor.fail("needsParser", cursor.previous);
    // An array, a property or a value in braces.
    if (base && (cursor.is("{") || (cursor.is("[") && !cursor.startsLine()))) {
      cursor.fail("needsParser");
    }
    if (!base && cursor.is(/^[({]$/) && !cursor.startsLine()) cursor.fail("needsParser", first);
    cursor.accept("!");
    const isInferred = !base || (!marks && /^(?:const )?auto$/.test(base));
    nodes.push(declared(cursor, start, name, isInferred ? undefined : base + marks, isStatic));
  } while (cursor.accept(","));
  return nodes.flat();
}
