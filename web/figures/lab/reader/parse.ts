import jsep from "jsep";
import { type Place, positionOf, Refusal, refusalAt } from "./source.js";

export const mostCharacters = 2000;
const mostLevels = 50;

/** jsep's tree, with places added. */
export type Syntax = Place &
  (
    | { type: "Literal"; value: number | string; raw: string }
    | { type: "Identifier"; name: string }
    | { type: "MemberExpression"; object: Syntax; property: Syntax; computed: boolean }
    | { type: "CallExpression"; callee: Syntax; arguments: Syntax[] }
    | { type: "UnaryExpression"; operator: string; argument: Syntax }
    | { type: "BinaryExpression"; operator: string; left: Syntax; right: Syntax }
    | { type: "ConditionalExpression"; test: Syntax; consequent: Syntax; alternate: Syntax }
    | { type: "ArrayExpression" | "SequenceExpression" | "ThisExpression" }
  );

/** jsep's own types leave out its class. */
declare class Jsep {
  constructor(text: string);
  expr: string;
  index: number;
  gobbleSpaces(): void;
  gobbleExpression(): Syntax | false;
  gobbleToken(): Syntax | false;
  gobbleTokenProperty(node: Syntax): Syntax;
  gobbleIdentifier(): Syntax;
  gobbleNumericLiteral(): Syntax;
  throwError(message: string): never;
}

export const assignments = ["=", "+=", "-=", "*=", "/="];
// jsep puts what is under 1 below the conditional operator.
for (const operator of assignments) jsep.addBinaryOp(operator, 0.9, true);
for (const operator of ["*", "&"]) jsep.addUnaryOp(operator);
jsep.addIdentifierChar("#");

/** As in `1`, `.5`, `4.f`, `1e-3` and `2_f32`. */
const numeral = /((?:\d[\d_]*(?:\.(?![a-z]{2})[\d_]*)?|\.\d+)(?:e[+-]?\d+)?)(?:f32|f64|[fd])?/iy;

class Parser extends (jsep as unknown as { Jsep: typeof Jsep }).Jsep {
  /** Where each token that is being read starts, from the outermost in. */
  readonly #starts: number[] = [];

  override gobbleToken(): Syntax | false {
    this.gobbleSpaces();
    const at = this.index;
    if (this.#starts.push(at) > mostLevels + 1) throw new Refusal("tooDeep", { most: mostLevels });
    const node = super.gobbleToken();
    this.#starts.pop();
    return node && Object.assign(node, { at, end: this.#end });
  }

  /** jsep reads `a.b(c).d` in one go, so its links get their places afterwards. */
  override gobbleTokenProperty(first: Syntax): Syntax {
    const chain = super.gobbleTokenProperty(first);
    let end = this.#end;
    for (let link = chain; link !== first; ) {
      Object.assign(link, { at: this.#start, end });
      if (link.type === "CallExpression") {
        end = this.#opening(end);
        link = link.callee;
      } else if (link.type === "MemberExpression") {
        end = link.computed ? this.#opening(end) : this.expr.lastIndexOf(".", link.property.at);
        link = link.object;
      }
      end = this.expr.slice(0, end).replace(/\?$/, "").trimEnd().length;
    }
    if (first.at === undefined) Object.assign(first, { at: this.#start, end });
    return chain;
  }

  /** Where the bracket that closes just before `end` opens. */
  #opening(end: number): number {
    let at = end;
    let depth = 0;
    do {
      const character = this.expr[--at];
      depth += Number(")]".includes(character)) - Number("([".includes(character));
    } while (depth > 0 && at > 0);
    return at;
  }

  override gobbleIdentifier(): Syntax {
    const at = this.index;
    return Object.assign(super.gobbleIdentifier(), { at, end: this.index });
  }

  override gobbleNumericLiteral(): Syntax {
    const at = this.index;
    numeral.lastIndex = at;
    const [raw, digits] = numeral.exec(this.expr) ?? this.throwError("");
    this.index += raw.length;
    const value = Number(digits.replaceAll("_", ""));
    return this.gobbleTokenProperty({ type: "Literal", value, raw, at, end: this.index });
  }

  get #start(): number {
    return this.#starts[this.#starts.length - 1];
  }

  /** Where the last thing read ends: jsep has already passed the spaces after it. */
  get #end(): number {
    return this.expr.slice(0, this.index).trimEnd().length;
  }

  statements(): Syntax[] {
    const statements: Syntax[] = [];
    for (;;) {
      while (/[\s;,]/.test(this.expr.charAt(this.index))) this.index++;
      if (this.index >= this.expr.length) return statements;
      statements.push(this.gobbleExpression() || this.throwError(""));
      if (!/^ *([\n;,]|$)/.test(this.expr.slice(this.#end))) this.throwError("");
    }
  }
}

/** Gives a place to the nodes that jsep builds out of others. */
export function placeOf(node: Syntax): Place {
  if (node.at !== undefined) return node;
  const span = (first: Syntax, last: Syntax) =>
    Object.assign(node, { at: placeOf(first).at, end: placeOf(last).end });
  if (node.type === "BinaryExpression") return span(node.left, node.right);
  if (node.type === "ConditionalExpression") return span(node.test, node.alternate);
  return node;
}

/** `plain` is `code` after blanking. */
export function parse(code: string, plain: string): Syntax[] {
  const parser = new Parser(plain);
  try {
    return parser.statements();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const at = Math.min(parser.index, code.length);
    const rest = /\S.*/.exec(plain.slice(at));
    if (rest)
      throw refusalAt(
        code,
        { at: at + rest.index, end: at + rest.index + rest[0].length },
        "unreadable",
      );
    const end = plain.trimEnd().length;
    const text = /\S{0,24}$/.exec(code.slice(0, end))?.[0] ?? "";
    throw new Refusal("unfinished", { ...positionOf(code, end), text });
  }
}
