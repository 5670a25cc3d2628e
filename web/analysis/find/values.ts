// An expression, with each variable joined to what it was last given.
import type { Place } from "../syntax.js";
import type { Call, Func, Store } from "./facts.js";
import type { Path } from "./path.js";

/** What a value of each role is of, and in the comments, what its parts are. */
interface Roles {
  number: number;
  /** What a path held when the function began, or since it last fed on itself. */
  stored: Path;
  /** What the function itself has put there: [that value] */
  variable: Store;
  /** Such as `+`, `*=` or `!` */
  operator: string;
  /** [its object, if that counts, and its arguments] */
  call: Call;
  /** [if true, if false] */
  choice: undefined;
  /** A member of what has no path: [the whole] */
  part: string;
  /** A copy with that component changed: [the whole, the component] */
  with: string;
  brackets: undefined;
  cast: string;
  routine: Func;
  other: "tooLarge" | undefined;
}

type Role = keyof Roles;

export type Value = {
  [R in Role]: Place & { role: R; of: Roles[R]; parts: Value[]; func: Func; size: number };
}[Role];

const none: never[] = [];

/** Variables can make a value far bigger than its text. Past this, only its sources are kept. */
const mostSize = 300;
const mostSources = 40;

export function make<R extends Role>(
  func: Func,
  { at, end }: Place,
  role: R,
  of: Roles[R],
  parts: Value[] = none,
): Value {
  let size = 1;
  for (const part of parts) size += part.size;
  const value = { role, of, at, end, parts, func, size } as Value;
  if (size <= mostSize) return value;
  const sources = new Map<unknown, Value>();
  for (const each of within(value)) {
    if (each.parts.length === 0 && each.role !== "number") sources.set(each.of, each);
  }
  return make(func, value, "other", "tooLarge", [...sources.values()].slice(0, mostSources));
}

export function some(value: Value, test: (each: Value) => boolean): boolean {
  if (test(value)) return true;
  for (const part of value.parts) if (some(part, test)) return true;
  return false;
}

/** It, and all that it is made of. */
export function within(value: Value, all: Value[] = []): Value[] {
  all.push(value);
  for (const part of value.parts) within(part, all);
  return all;
}

/** The lasting path that it reads, whether by name or by a getter. */
export const pathRead = (value: Value): Path | undefined =>
  value.role === "stored" ? value.of : value.role === "call" ? value.of.reads : undefined;

export const pathsRead = (value: Value): Path[] =>
  within(value).flatMap((each) => pathRead(each) ?? []);

export const reads = (value: Value, path: Path): boolean =>
  some(value, (each) => pathRead(each)?.overlaps(path) ?? false);

/** Without the variables and brackets around it. */
export const content = (value: Value): Value =>
  value.role === "variable" || value.role === "brackets" ? content(value.parts[0]) : value;

/** What it is called where it stands. */
export function nameOf(value: Value): string {
  if (value.role === "stored") return value.of.chain;
  if (value.role === "variable") return value.of.path.chain;
  return value.role === "call" ? value.of.chain : value.role === "part" ? value.of : "";
}
