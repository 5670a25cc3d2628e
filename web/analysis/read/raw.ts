// A grammar's own tree as plain objects, and how a language's rules turn it into ours.
import type { Node, Place } from "../syntax.js";
import { block, other } from "./nodes.js";

/** A list stands for several things side by side, or for none. */
export type Rule = (raw: Raw) => Node | Node[];

/** All that one language needs. The strings are its grammar's names for types of node. */
export interface Reader {
  /** A type with no rule becomes an `other`. */
  rules: Record<string, Rule>;
  /** Left out, with all that is in them. */
  dropped: string[];
  /** Kept for their text, without what is in them. */
  unopened: string[];
  /** Hides what the grammar cannot parse, and moves nothing. */
  prepare?: (text: string) => string;
}

/** A type of node, with its rule looked up once and for all. */
export interface Kind {
  type: string;
  rule?: Rule;
}

export const blank: Kind = { type: "", rule: undefined };

const noChildren: Raw[] = [];
const noWords: string[] = [];
const knownNames = new Map<string, string>();

/** One copy of each name serves all trees. */
export function shared(name: string): string {
  const known = knownNames.get(name);
  if (known !== undefined) return known;
  if (knownNames.size > 100_000) knownNames.clear();
  knownNames.set(name, name);
  return name;
}

export class Raw implements Place {
  /** The whole file. */
  readonly source: string;
  readonly type: string;
  readonly rule: Rule | undefined;
  /** What it is to its parent, such as "left". */
  readonly field: string;
  readonly at: number;
  readonly end: number;
  parent: Raw | undefined = undefined;
  children = noChildren;
  /** Its keywords and operators. */
  words = noWords;

  constructor(source: string, kind: Kind, field: string, at: number, end: number) {
    this.source = source;
    this.type = kind.type;
    this.rule = kind.rule;
    this.field = field;
    this.at = at;
    this.end = end;
  }

  add(child: Raw): void {
    child.parent = this;
    if (this.children === noChildren) this.children = [child];
    else this.children.push(child);
  }

  addWord(word: string): void {
    if (this.words === noWords) this.words = [word];
    else this.words.push(word);
  }

  get text(): string {
    return this.source.slice(this.at, this.end);
  }

  get name(): string {
    return shared(this.text);
  }

  get first(): Raw {
    return this.children[0] ?? this.blank();
  }

  get last(): Raw {
    return this.children[this.children.length - 1] ?? this.blank();
  }

  optional(field: string): Raw | undefined {
    for (const child of this.children) if (child.field === field) return child;
  }

  /** Broken code may lack any part, so a blank stands in for it. */
  get(field: string): Raw {
    return this.optional(field) ?? this.blank();
  }

  all(field: string): Raw[] {
    return this.children.filter((child) => child.field === field);
  }

  ofType(type: string): Raw | undefined {
    for (const child of this.children) if (child.type === type) return child;
  }

  allOfType(type: string): Raw[] {
    return this.children.filter((child) => child.type === type);
  }

  private blank(): Raw {
    return new Raw(this.source, blank, "", this.end, this.end);
  }
}

export function apply(raw: Raw): Node | Node[] {
  return raw.rule ? raw.rule(raw) : other(raw, readAll(raw.children));
}

/** As exactly one node. */
export function read(raw: Raw): Node {
  const result = apply(raw);
  if (!Array.isArray(result)) return result;
  return result.length === 1 ? result[0] : block(raw, result);
}

export const readOptional = (raw: Raw | undefined) => raw && read(raw);

export function readAll(raws: Raw[]): Node[] {
  const nodes: Node[] = [];
  for (const raw of raws) {
    const result = apply(raw);
    if (!Array.isArray(result)) nodes.push(result);
    else for (const node of result) nodes.push(node);
  }
  return nodes;
}
