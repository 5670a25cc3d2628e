// What the analysis must know of a language.
import type { Reader } from "../read/raw.js";

/** Each is a file in `parsers/`. */
export type Grammar = "typescript" | "tsx" | "csharp" | "cpp" | "gdscript" | "rust";

/** How a fix writes arithmetic in one type of number. */
export interface Maths {
  pow: string;
  max: string;
  /** What follows a whole number, as in `60.0f`. */
  suffix: string;
  /** What gives a bare number this type, where a method needs to know it. */
  typeSuffix?: string;
  /** Turns a number of the other type into this one, where the compiler will not. */
  convert?(text: string): string;
  /** Matches the headers that declare the names, if one must be included. */
  header?: RegExp;
  /** What goes before the names, in a file that does not import it. */
  namespace?: string;
}

export interface Language {
  name: string;
  /** The grammar for each extension of a file's name. */
  extensions: Record<string, Grammar>;
  reader: Reader;
  /** Blanks out whatever in such a file is not code, and moves nothing. */
  codeIn?(text: string, extension: string): string;

  /** Whether numbers have types, so that `1 / 8` is 0 and a variable may hold only whole numbers. */
  hasWholeNumbers: boolean;
  /** Whether a macro is pasted in as text, so that it can change the order of operations. */
  hasTextMacros?: boolean;
  /** Whether `f(x)` can change `x`, with no `ref` or `&` to show it. */
  hasHiddenReferences?: boolean;
  /** Whether a method reaches its object's fields by their bare names. */
  hasBareFields: boolean;
  /** Whether a function is reached by the names of its modules, with no import. */
  hasBareModules?: boolean;
  /** Whether `a.lerp(b, t)` changes `a`. */
  changesInPlace?: boolean;
  /** Whether a `while` with no wait in it can be a game's main loop. */
  hasBlockingLoops: boolean;
  /** Whether `local.member` is part of the object that the local came from, and not of a copy. */
  shares(local: { declared: string; isComponent: boolean; isFromPath: boolean }): boolean;

  maths: Maths;
  /** If there are two types of fraction. `bareLiteral` is the type of `0.1`, unless its use decides. */
  doubles?: { maths: Maths; bareLiteral?: "double" };

  /** For pasted text: what only a whole file has. */
  header: RegExp;
  /** What may have been left out around a method or some statements, the likeliest first. `$` is the text. */
  wrappers(pasted: string): string[];
}
