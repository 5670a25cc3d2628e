// A place among the tokens, and the limits on how deep a text may go.
import { eachChild, type LanguageName, mostLevels, type Node, type Place } from "../../syntax.js";
import { span } from "../nodes.js";
import { ranksIn } from "./ranks.js";
import { closers, Misread, type MisreadKey, mostNesting, type Token, tokensOf } from "./tokens.js";

/** Every index counts from the current token: 1 is the next, and -1 the last one taken. */
export class Cursor {
  readonly source: string;
  readonly language: LanguageName;
  readonly ranks: Map<string, number>;
  token: Token;
  previous: Token;
  /** The innermost bracket of this statement, inside which a line's end means nothing. */
  bracket: Token | undefined;
  /** Where the one function's body starts. */
  bodyAt = -1;
  openExpressions = 0;
  readonly #tokens: Token[];
  readonly #heights = new Map<Node, number>();
  #position = 0;
  #nesting = 0;

  constructor(source: string, language: LanguageName) {
    this.source = source;
    this.language = language;
    this.ranks = ranksIn(language);
    this.#tokens = tokensOf(source, language);
    this.token = this.previous = this.#tokens[0];
  }

  peek(i: number): Token {
    return this.#tokens[this.#position + i] ?? this.#tokens[this.#tokens.length - 1];
  }

  is(wanted: string | RegExp, i = 0): boolean {
    const { text } = this.peek(i);
    return typeof wanted === "string" ? text === wanted : wanted.test(text);
  }

  isName(i = 0): boolean {
    const { kind, text } = this.peek(i);
    return kind === "name" && !this.ranks.has(text);
  }

  startsValue(i = 0): boolean {
    return /^(?:string|number)$/.test(this.peek(i).kind) || this.isName(i);
  }

  startsLine(i = 0): boolean {
    return this.peek(i).line !== this.peek(i - 1).line;
  }

  /** Whether no space comes before the token. */
  touches(i = 0): boolean {
    return this.peek(i).at === this.peek(i - 1).end;
  }

  /** The index after the bracket that closes the one at `i`, or 0 if none does. */
  afterBrackets(i = 0): number {
    return (this.peek(i).after ?? this.#position) - this.#position;
  }

  /** From `first` to the last token taken. */
  since(first: Place): Place {
    return span(first, this.previous);
  }

  /** Passes tokens, and gives their text. */
  skip(count: number): string {
    const { at } = this.token;
    this.#position = Math.min(this.#position + count, this.#tokens.length - 1);
    this.token = this.peek(0);
    this.previous = this.peek(-1);
    return this.source.slice(at, this.previous.end);
  }

  skipBrackets(): void {
    this.skip(this.afterBrackets() || this.fail("unclosed"));
  }

  take(): Token {
    this.skip(1);
    return this.previous;
  }

  takeName(): Token {
    return this.token.kind === "name" ? this.take() : this.fail();
  }

  accept(wanted: string | RegExp): Token | false {
    return this.is(wanted) && this.take();
  }

  fail(key: MisreadKey = "unreadable", place: Place = this.token): never {
    const { bracket, token } = this;
    if (key === "unreadable" && !token.text) throw new Misread("unfinished", this.previous);
    // A bracket left open swallows the lines after it, which are not to blame.
    if (bracket && !bracket.after && bracket.line !== token.line && key !== "tooDeep") {
      throw new Misread("unclosed", bracket);
    }
    throw new Misread(key, place);
  }

  nested<T>(read: (cursor: Cursor) => T): T {
    if (++this.#nesting > mostNesting) this.fail("tooDeep", this.previous);
    const result = read(this);
    this.#nesting--;
    return result;
  }

  /** Gives the height. A chain such as `a + b + c` deepens the tree with no nesting in the text. */
  limitHeight(node: Node): number {
    let height = this.#heights.get(node) ?? 1;
    if (this.#heights.has(node)) return height;
    eachChild(node, (child) => {
      height = Math.max(height, this.limitHeight(child) + 1);
    });
    if (height >= mostLevels) this.fail("tooDeep", this.previous);
    this.#heights.set(node, height);
    return height;
  }
}

/** Reads a bracket, the items in it, and the bracket that closes it. */
export function list<T>(cursor: Cursor, item: (cursor: Cursor) => T | T[]): T[] {
  const outer = cursor.bracket;
  const opening = cursor.take();
  const closer = closers.get(opening.text) as string;
  const items: (T | T[])[] = [];
  // The brackets around the one function need not be closed.
  const mayStayOpen = () => cursor.is("") && opening.at < cursor.bodyAt;
  cursor.bracket = opening;
  while (!cursor.accept(closer) && !mayStayOpen()) {
    if (cursor.is("") && cursor.previous === opening) cursor.fail("unclosed", opening);
    items.push(cursor.nested(item));
    if (cursor.accept(",") || cursor.is(closer) || mayStayOpen()) continue;
    if (cursor.is(/^[;)\]}]?$/) && !opening.after) cursor.fail("unclosed", opening);
    if (cursor.is(";")) cursor.fail(opening.text === "(" ? "unclosed" : "needsParser", opening);
    const startsItem = cursor.startsValue() || closers.has(cursor.token.text);
    cursor.fail(startsItem ? "missingComma" : "unreadable");
  }
  cursor.bracket = outer;
  return items.flat() as T[];
}
