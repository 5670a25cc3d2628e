// Reads bare statements, in at most one function, with no parser to fetch. Its trees are those of
// the full readers.
import {
  type Declaration,
  eachChild,
  type LanguageName,
  lastName,
  mostLevels,
  type Node,
  type Place,
  type Routine,
  type Tree,
} from "../syntax.js";
import {
  closers,
  Misread,
  type MisreadKey,
  mostNesting,
  type Token,
  tokensOf,
} from "./light-tokens.js";
import * as make from "./nodes.js";

export { Misread, type MisreadKey };

const beyondThisReader =
  /^(?:if|else|elif|for|foreach|while|do|try|return|throw|break|continue|yield|class|#(?:include|define|if|ifn?def|else|elif|endif))$/;
/** These are keywords only in some languages, and ordinary names in the rest. */
const beyondAtStart =
  /^(?:match|switch|loop|import|using|use|extends|class_name|struct|enum|impl|trait|mod|namespace|interface|signal|template|typedef|type)$/;
const modifier =
  /^(?:let|var|const|mut|static|public|private|protected|internal|readonly|constexpr|inline|virtual|override|async|export|default|onready|pub)$/;
const builtInType =
  /^(?:float|double|bool|char|void|long|short|byte|unsigned|u?int(?:\d+_t)?|size_t)$/;
const assigning = /^(?:[-+*/%&|^]|\*\*|&&|\|\||\?\?|<<|>>>?)?=$/;
const spellings = new Map(
  Object.entries({ and: "&&", or: "||", not: "!", "===": "==", "!==": "!=", ref: "&", out: "&" }),
);

/** From loosest to tightest. `not` and `-x` are prefixes, and `x:T` is Rust's `as`. */
function ranksIn(language: LanguageName): Map<string, number> {
  const comparing = "== != === !==,< > <= >= in is instanceof as";
  const middle =
    language === "rust" || language === "gdscript" ? `${comparing},|,^,&` : `|,^,&,${comparing}`;
  const levels = `=,? if,.. ..=,??,|| or,&& and,not,${middle},<< >> >>>,+ -,* / %,x:T,-x,**`.split(
    ",",
  );
  return new Map(levels.flatMap((level, i) => level.split(" ").map((each) => [each, i])));
}

/** Throws `Misread`. `language` may be a guess: it counts only where languages conflict. */
export function readLightly(text: string, language: LanguageName): Tree {
  const tokens = tokensOf(text, language);
  const ranks = ranksIn(language);
  const prefixRank = ranks.get("-x") as number;
  const [isJavaScript, isCSharp, isCpp, isGodot, isRust] = [
    "javascript",
    "csharp",
    "cpp",
    "gdscript",
    "rust",
  ].map((each) => each === language);
  const heights = new Map<Node, number>();
  let position = 0;
  let token = tokens[0];
  let previous = token;
  /** The innermost bracket of this statement, inside which a line's end means nothing. */
  let bracket: Token | undefined;
  /** Where the one function's body starts. */
  let bodyAt = -1;
  let nesting = 0;
  let openExpressions = 0;

  const tokenAt = (i: number) => tokens[i] ?? tokens[tokens.length - 1];
  const textAt = (i: number) => tokenAt(i).text;
  const isName = (i: number) => tokenAt(i).kind === "name" && !ranks.has(textAt(i));
  const startsLine = (i = position) => tokenAt(i).line !== tokens[i - 1]?.line;
  const touches = (i: number) => tokenAt(i).at === tokens[i - 1]?.end;
  const is = (pattern: RegExp, i = position) => pattern.test(textAt(i));
  const startsValue = (i: number) => /^(?:string|number)$/.test(tokenAt(i).kind) || isName(i);
  const since = (first: Place) => make.span(first, previous);

  /** Moves to a later token, and gives the text that it passed. */
  function skipTo(i: number): string {
    const { at } = token;
    position = Math.min(i, tokens.length - 1);
    token = tokens[position];
    previous = tokens[position - 1] ?? token;
    return text.slice(at, previous.end);
  }

  function take(): Token {
    skipTo(position + 1);
    return previous;
  }

  const accept = (wanted: string) => token.text === wanted && take();

  function fail(key: MisreadKey = "unreadable", place: Place = token): never {
    if (key === "unreadable" && !token.text) throw new Misread("unfinished", previous);
    // A bracket left open swallows the lines after it, which are not to blame.
    if (bracket && !bracket.after && bracket.line !== token.line && key !== "tooDeep") {
      throw new Misread("unclosed", bracket);
    }
    throw new Misread(key, place);
  }

  const takeName = () => (token.kind === "name" ? take() : fail());
  const skipBrackets = () => skipTo(token.after ?? fail("unclosed"));

  function nested<T>(read: () => T): T {
    if (++nesting > mostNesting) fail("tooDeep", previous);
    const result = read();
    nesting--;
    return result;
  }

  /** A chain such as `a + b + c` deepens the tree with no nesting in the text. */
  function heightOf(node: Node): number {
    let height = heights.get(node) ?? 1;
    if (heights.has(node)) return height;
    eachChild(node, (child) => {
      height = Math.max(height, heightOf(child) + 1);
    });
    if (height >= mostLevels) fail("tooDeep", previous);
    heights.set(node, height);
    return height;
  }

  /** Reads a bracket, the items in it, and the bracket that closes it. */
  function list<T>(item: () => T | T[]): T[] {
    const outer = bracket;
    const opening = take();
    const closer = closers.get(opening.text) as string;
    const items: (T | T[])[] = [];
    bracket = opening;
    // The brackets around the one function need not be closed.
    while (!accept(closer) && (token.text || opening.at > bodyAt)) {
      if (!token.text && previous === opening) fail("unclosed", opening);
      items.push(nested(item));
      if (accept(",") || token.text === closer || (!token.text && opening.at < bodyAt)) continue;
      if (is(/^[;)\]}]?$/) && !opening.after) fail("unclosed", opening);
      if (token.text === ";") fail(opening.text === "(" ? "unclosed" : "needsParser", opening);
      fail(startsValue(position) || closers.has(token.text) ? "missingComma" : "unreadable");
    }
    bracket = outer;
    return items.flat() as T[];
  }

  // Types. These look ahead: they give the index after what starts at `i`, or 0 if nothing does.

  function afterTypeArguments(i: number): number {
    if (textAt(i) !== "<") return 0;
    // The limit keeps `a < b < c < …` from being searched over and over.
    for (let depth = 0, last = i + 120; i < last; ) {
      const { text, kind } = tokenAt(i++);
      if (text === "<") depth++;
      else if (/^>+$/.test(text)) depth -= text.length;
      else if (kind === "mark" && !/^(?:[,.&*?|()[\]]|::)$/.test(text)) break;
      if (depth <= 0) return depth ? 0 : i;
    }
    return 0;
  }

  function afterType(i: number): number {
    if (is(/^(?:unsigned|long)$/, i) && is(builtInType, i + 1)) i++;
    for (let parts = 0; parts < 10 && isName(i); parts++) {
      i = afterTypeArguments(i + 1) || i + 1;
      if (is(/^(?:\.|::)$/, i)) i++;
      else return textAt(i) === "[" && textAt(i + 1) === "]" ? i + 2 : i;
    }
    return 0;
  }

  /** The type after a `:`, a `->` or an `as`. */
  function annotation(): string {
    const first = token;
    do {
      while (is(/^(?:[&*]|mut|dyn|impl|'\w+)$/)) take();
      if (!is(/^[([{]$/)) skipTo(afterType(position) || fail());
      if (is(/^[([{]$/) && (token === first || (token.text === "[" && touches(position)))) {
        skipBrackets();
      }
    } while (isJavaScript && accept("|"));
    return text.slice(first.at, previous.end);
  }

  /** The index of the name in `Type name`, `Type& name` or `Type? name`. */
  function typedName(): number {
    let i = afterType(position);
    const typeEnd = i;
    if (i && textAt(i) === "?" && touches(i) && is(/^[=;,)]$/, i + 2)) i++;
    while (i && is(/^(?:\*\*?|&&?|const)$/, i)) i++;
    if (!i || !isName(i) || startsLine(i)) return 0;
    const isProduct = i > typeEnd && is(/^[*&]/, typeEnd) && !isCpp && textAt(i + 1) !== "=";
    return isProduct ? 0 : i;
  }

  // Expressions.

  function argument(): Node {
    const first = token;
    if (token.kind !== "name" || textAt(position + 1) !== ":") return expression();
    skipTo(position + 2);
    const value = expression();
    return make.around(since(first), value);
  }

  /** One part of `{ a: 1, b, ...c }`, or of C#'s `{ a = 1 }`. */
  function entry(): Node {
    const first = token;
    const isRest = accept("..");
    const hasKey = is(/^[:=]$/, position + 1);
    if (hasKey) skipTo(position + 2);
    const value = expression();
    if (is(/^[:{]$/)) fail("needsParser", first);
    const key =
      hasKey || (!isRest && value.type === "name") ? first.text.replace(/^["']|["']$/g, "") : "";
    if (value.type === "routine") return { ...value, name: key };
    return make.declaration(since(first), key, undefined, value);
  }

  /** One part of a GDScript dictionary or a C list. */
  function listed(): Node | Node[] {
    const first = token;
    const isKeyed = textAt(position + (first.text === "." ? 2 : 1)) === "=";
    while (isKeyed && take().text !== "=");
    const value = expression();
    if (first.text === ".") return make.around(since(first), value);
    return accept(":") ? [value, expression()] : value;
  }

  /** `T { … }`, after the `T`. */
  function braced(first: Place, type: Node, args: Node[] = []): Node {
    const hasKeys = isRust || is(/^[:=]$/, position + 2);
    const parts = list(hasKeys ? entry : listed);
    if (!hasKeys && isCSharp && parts.length) return make.other(since(first), [...args, ...parts]);
    if (!hasKeys) return make.call(since(first), type, [...args, ...parts]);
    const passed = args.map((each) => make.declaration(each, "", undefined, each));
    return make.fields(since(first), lastName(type), [...passed, ...parts]);
  }

  function creation(first: Token): Node {
    let type: Node = make.name(make.startOf(first), "new");
    if (token.text !== "(") {
      const start = token;
      do {
        const key = takeName();
        if (token.text === "<") skipTo(afterTypeArguments(position) || fail());
        const place = make.span(start, isJavaScript ? key : previous);
        type = key === start ? make.name(place, key.text) : make.member(place, type, key.text);
        heightOf(type);
      } while (accept(".") || accept("::"));
    }
    if (token.text === "[") fail("needsParser", first);
    const args = token.text === "(" ? list(argument) : [];
    return token.text === "{" ? braced(first, type, args) : make.call(since(first), type, args);
  }

  function template(first: Token): Node {
    const parts: Node[] = [];
    while (token.text === "{") {
      const after = token.after;
      const outer = bracket;
      bracket = take();
      parts.push(nested(expression));
      // C# lets a format follow, as in `{speed:F2}`.
      if (!is(/^[:,}]$/)) fail();
      skipTo(after ?? fail("unclosed", bracket));
      bracket = outer;
    }
    if (!accept(closers.get(first.text) as string)) fail("unclosed", first);
    return make.other(since(first), parts);
  }

  /** Brackets, a tuple, or a cast such as `(float)a`. */
  function bracketed(): Node {
    const first = token;
    const { after = 0 } = first;
    const typeEnd = afterType(position + 1);
    const isPointer = textAt(typeEnd) === "*";
    if (typeEnd && typeEnd + Number(isPointer) === after - 1 && !startsLine(after)) {
      const isSure = isPointer || is(builtInType, position + 1);
      const isLikely = is(/^[A-Z]|_t$|^u?int\d/, typeEnd - 1) || isSure;
      if (isLikely && (startsValue(after) || is(isSure ? /^[-+!~*&({]$/ : /^[({]$/, after))) {
        take();
        const start = token;
        const to = skipTo(after - 1);
        const type = make.name(since(start), to);
        take();
        if (token.text === "{") return braced(first, type);
        const value = nested(() => expression(prefixRank));
        return make.cast(since(first), to, value);
      }
    }
    const parts = list(argument);
    if (!parts.length && !isRust) fail("unreadable", previous);
    return parts.length === 1
      ? make.unary(since(first), "()", parts[0])
      : make.other(since(first), parts);
  }

  function number(first: Token): Node {
    const digits = first.text
      .replace(/[_']/g, "")
      .replace(isCpp ? /^0(?=[0-7]+[ul]*$)/i : /^$/, "0o");
    const whole = /^0(x[\da-f]+|b[01]+|o[0-7]+)/i.exec(digits);
    return make.number(first, whole ? Number(whole[0]) : Number.parseFloat(digits));
  }

  function stepped(first: Place, target: Node, step: Token): Node {
    return make.assignment(since(first), target, `${step.text[0]}=`, make.number(step, 1));
  }

  function prefixed(): Node {
    const first = take();
    const operator = spellings.get(first.text) ?? first.text;
    const isDeclaring = first.text === "out" && isName(position + 1);
    if (isDeclaring || (first.text === "&" && token.text === "mut")) take();
    const isLoose = first.text === "not" || (isGodot && operator === "!");
    const value = nested(() => expression(isLoose ? ranks.get("not") : prefixRank));
    const place = since(first);
    if (operator === "++" || operator === "--") return stepped(first, value, first);
    if (operator === "**") {
      return make.unary(place, "*", make.unary({ ...place, at: place.at + 1 }, "*", value));
    }
    const isKnown = /^(?:[-+!*&]|await)$/.test(operator);
    return isKnown ? make.unary(place, operator, value) : make.other(place, [value]);
  }

  function operand(): Node {
    const first = token;
    const next = position + 1;
    if (is(beyondThisReader)) fail("needsParser");
    const startsClosure = is(
      isGodot ? /^func$/ : isRust ? /^(?:\|\|?|move|unsafe)$/ : /^delegate$/,
    );
    const startsPattern = isJavaScript && first.text === "/" && touches(next);
    const startsMatch = first.text === "match" && isName(next);
    if (startsClosure || startsPattern || startsMatch) fail("needsParser");
    if (is(/^async$/) && is(/^(?:\(|function)$/, next)) take();
    if (accept("function")) return routine(first, token.text === "(" ? "" : takeName().text);
    if (startsArrow()) return routine(first, "");
    if (is(/^[&^]$/) && isGodot && tokenAt(next).kind === "string") take();
    if (token.kind === "string") return make.other(make.span(first, take()));
    if (token.kind === "number") return number(take());
    if (
      is(/^(?:[-+!~*&]|\+\+|--|\*\*|\.\.\.|not|await)$/) ||
      (is(/^(?:ref|out|typeof)$/) && isName(next) && !startsLine(next))
    ) {
      return prefixed();
    }
    if (first.text === "new" && (isName(next) || textAt(next) === "(")) return creation(take());
    if (first.text === "%" && touches(next) && startsValue(next)) {
      skipTo(next + 1);
      while (token.text === "/" && touches(position) && isName(position + 1)) skipTo(position + 2);
      return make.name(since(first), text.slice(first.at, previous.end));
    }
    if (first.text === "(") return bracketed();
    if (first.text === "{" && isJavaScript) {
      const body = list(entry);
      return make.fields(since(first), undefined, body);
    }
    if (is(/^[[{]$/)) {
      if (isCpp && first.text === "[") fail("needsParser");
      const parts = list(listed);
      return make.other(since(first), parts);
    }
    if (closers.has(first.text)) return template(take());
    accept("::");
    const name = isName(position) ? take().text : fail();
    if (token.text === "!" && !isJavaScript && is(/^[([{]$/, position + 1)) {
      // A Rust macro can hold anything.
      take();
      skipBrackets();
      return make.other(since(first));
    }
    return make.name(since(first), name === "self" && (isGodot || isRust) ? "this" : name);
  }

  /** Whether this token starts a new statement, though it could go on with the last one. */
  function endsStatement(): boolean {
    if (bracket || !startsLine()) return false;
    if (token.text === "(") return isJavaScript || isGodot || previous.kind !== "name";
    if (token.text === "%") return touches(position + 1);
    if (token.text !== "*") return is(/^(?:[[{!]|\+\+|--|if|in|is|as)$/);
    return is(assigning, afterType(position + 1) || position);
  }

  /** Adds one member, call, index or mark to the end of `node`. */
  function extended(node: Node): Node | undefined {
    if (token.text === "?." && is(/^[([]$/, position + 1)) take();
    if (token.text === "::" && textAt(position + 1) === "<") take();
    let typeArgument = "";
    const afterArguments = afterTypeArguments(position);
    if (afterArguments && is(/^(?:\(|::)$/, afterArguments)) {
      typeArgument = skipTo(afterArguments).slice(1, -1).trim();
      if (!isJavaScript) node.end = previous.end;
    }
    if (is(/^(?:\??\.|->|::)$/)) {
      take();
      const key = token.kind === "number" ? take() : takeName();
      return make.member(since(node), node, key.text);
    }
    if (token.text === "(") {
      const args = list(argument);
      const name = node.type === "name" ? node.name : "";
      const to = name.endsWith("_cast") ? typeArgument : isCpp && builtInType.test(name) && name;
      return to && args.length === 1
        ? make.cast(since(node), to, args[0])
        : make.call(since(node), node, args);
    }
    if (token.text === "[") {
      const opening = token;
      const keys = list(argument);
      if (!keys.length) fail("unreadable", previous);
      return make.index(
        since(node),
        node,
        keys.length > 1 ? make.other(since(opening), keys) : keys[0],
      );
    }
    if (token.text === "{" && /^[A-Z]|vec\d/.test(lastName(node))) return braced(node, node);
    if (is(/^(?:\+\+|--)$/)) return stepped(node, node, take());
    const isMark =
      token.text === "!" || (token.text === "?" && (isRust || is(/^[;)]$/, position + 1)));
    if (isMark && !startsValue(position + 1))
      return make.unary(make.span(node, take()), "()", node);
  }

  /** Joins `left` to what follows, if the next operator binds at least as tightly as `least`. */
  function joined(left: Node, least: number): Node | undefined {
    const { text: operator } = token;
    const isAssignment = is(assigning) || operator === ":=";
    let rank = ranks.get(isAssignment ? "=" : operator) ?? -1;
    if (operator === "as" && (isRust || is(/^[fiu]\d+$/, position + 1))) rank = prefixRank - 1;
    else if (operator === "as" && isGodot) rank = 1;
    if (operator === "switch" || operator === "not") fail("needsParser");
    if (rank < least) return;
    if (isAssignment && /^(?:binary|number|choice)$/.test(left.type)) fail();
    take();
    if (operator === "as") {
      const to = annotation();
      const isOnlyForTypes = isJavaScript && !/^[fiu]\d+$/.test(to);
      return isOnlyForTypes
        ? make.unary(since(left), "()", left)
        : make.cast(since(left), to, left);
    }
    if (operator === "?" || operator === "if") {
      const middle = expression();
      if (!accept(operator === "?" ? ":" : "else")) fail();
      const no = expression(rank);
      const [test, yes] = operator === "?" ? [left, middle] : [middle, left];
      return make.choice(since(left), test, yes, no);
    }
    const groupsRight = isAssignment || (operator === "**" && !isGodot);
    const right = expression(groupsRight ? rank : rank + 1);
    if (operator.startsWith("..")) return make.other(since(left), [left, right]);
    if (!isAssignment) return make.binary(left, spellings.get(operator) ?? operator, right);
    if (right.type === "routine") {
      right.name ||= lastName(left);
      let owner = left.type === "member" ? left.object : undefined;
      if (owner?.type === "member" && owner.name === "prototype") owner = owner.object;
      if (owner && lastName(owner) !== "this") right.owner = lastName(owner) || undefined;
    }
    return make.assignment(since(left), left, operator.replace(":", ""), right);
  }

  function expression(least = 0): Node {
    if (++openExpressions > mostLevels) fail("tooDeep", previous);
    let node = operand();
    while (heightOf(node) && !endsStatement()) {
      const longer = extended(node) ?? joined(node, least);
      if (!longer) break;
      node = longer;
    }
    openExpressions--;
    return node;
  }

  // Declarations and the one function.

  /** The names in `{ a, b: c }`, `[a, b]` or `(a, mut b)`, each with the key that it comes from. */
  function pattern() {
    return list(() => {
      accept("mut");
      const key = token.kind === "name" ? take() : fail("needsParser");
      const local = accept(":") ? (token.kind === "name" ? take() : fail("needsParser")) : key;
      if (is(/^[=({]$/)) fail("needsParser");
      return local.text === "_" && isRust ? [] : { ...local, name: local.text, key };
    });
  }

  /** Passes words such as `private`, and gives them. */
  function modifiers(): Token[] {
    const words: Token[] = [];
    while (is(modifier) && (isName(position + 1) || is(/^(?:let|var|const)$/))) words.push(take());
    return words;
  }

  const has = (words: Token[], wanted: string) => words.some((each) => each.text === wanted);

  /** What follows a declared name: a type, a value, both or neither. */
  function declared(first: Place, name: string, type?: string, isStatic = false): Declaration {
    const isInferred = token.text === ":=" || (token.text === ":" && textAt(position + 1) === "=");
    if (accept(":") && !isInferred) type = annotation();
    if (isInferred) type = ":=";
    const isListed = is(/^[({]$/) || (token.text === "=" && textAt(position + 1) === "{");
    let value: Node | undefined;
    if (type && isListed && (isCpp || token.text !== "=") && !startsLine() && !type.endsWith("]")) {
      accept("=");
      const start = token;
      const args = list(listed);
      const made = /\w*$/.exec(type.split(/[<*&]/)[0].slice(-99))?.[0] ?? "";
      value = make.call(since(start), make.name(make.startOf(start), made), args);
      if (builtInType.test(made) && args.length === 1) value = args[0];
    } else if (accept("=") || accept(":=")) value = expression();
    if (type && value?.type === "call" && value.callee.end === value.at) {
      if (lastName(value.callee) === "new") value.callee = make.name(value.callee, type);
    }
    return make.declaration(since(first), name, type, value, isStatic);
  }

  /** Passes the type in `Type name`, and gives it without the marks that belong to the one name. */
  function leadingType(words: Token[], nameAt: number): [string, string] {
    const base = skipTo(afterType(position));
    const marks = position < nameAt ? skipTo(nameAt).replace(/\s|const/g, "") : "";
    return [!isCSharp && has(words, "const") ? `const ${base}` : base, marks];
  }

  function parameter(unpacked: Declaration[][]): Declaration | [] {
    const first = token;
    accept("&");
    const words = modifiers();
    if ((isRust && accept("self")) || (textAt(position + 1) === ")" && accept("void"))) return [];
    if (is(/^[([{]$/)) {
      const start = token;
      const names = pattern();
      unpacked.push(make.takenApart(names, make.name(since(start), "")));
      return declared(first, "");
    }
    const passing = is(/^(?:ref|out)$/) && isName(position + 1) ? `${take().text} ` : "";
    const nameAt = typedName();
    const type = nameAt ? passing + leadingType(words, nameAt).join("") : undefined;
    const name = takeName().text;
    accept("?");
    return declared(first, name, type);
  }

  /** Whether `a =>`, `(a) =>` or `(a): void =>` starts here. */
  function startsArrow(): boolean {
    const after = token.text === "(" ? token.after : isName(position) && position + 1;
    if (!after) return false;
    return (
      textAt(
        token.text === "(" && textAt(after) === ":" && textAt(after + 1) === "void"
          ? after + 2
          : after,
      ) === "=>"
    );
  }

  /** Reads on from its parameters. `keyword` is where a second function is refused. */
  function routine(first: Token, name: string, owner?: string, keyword = first): Routine {
    const start = token;
    const unpacked: Declaration[][] = [];
    const parameters =
      token.text === "("
        ? list(() => parameter(unpacked))
        : [make.declaration(token, takeName().text)];
    const parameterList = since(start);
    const returns = (accept("->") || (keyword.text !== "func" && accept(":"))) && annotation();
    while (is(/^(?:const|override|noexcept)$/) && !startsLine()) take();
    const isShort = accept("=>") && token.text !== "{";
    const body = isShort ? make.returning(nested(expression)) : routineBody(first, keyword);
    const last = body.body.at(-1);
    if (returns && isRust && last && last.type !== "declaration") {
      const isResult = !text.slice(last.end, body.end).trimStart().startsWith(";");
      if (isResult) body.body[body.body.length - 1] = make.exit(last, "return", last);
    }
    const whole = make.startingWith(unpacked.flat(), body);
    return make.routine(since(first), name, parameterList, parameters, whole, owner);
  }

  function routineBody(first: Token, keyword: Token) {
    if (bodyAt >= 0) fail("needsParser", keyword);
    const outer = bracket;
    const opening = accept("{") || accept(":") || previous;
    const indentOf = ({ at, line }: Token) => at - line;
    // A pasted body may have lost its indent, and then runs to the end.
    const isIndented = opening.text === ":" && indentOf(token) > indentOf(first);
    bodyAt = opening.at;
    bracket = undefined;
    const body = statements(() => isIndented && startsLine() && indentOf(token) <= indentOf(first));
    if (opening.text === "{") accept("}");
    bracket = outer;
    const at = opening.text === "{" ? opening.at : opening.end;
    return make.block({ at, end: previous.end }, body);
  }

  /** Whether the brackets at `i` hold a function's parameters. */
  function opensRoutine(i: number): boolean {
    const { text, after } = tokenAt(i);
    return text === "(" && !!after && is(/^(?:[{:]|=>|->|const|override|noexcept)$/, after);
  }

  /** Passes `@export`, `[SerializeField]` and `UPROPERTY(…)`. */
  function skipAttributes(): void {
    for (;;) {
      if (accept("@")) takeName();
      else if (is(/^U(?:PROPERTY|FUNCTION)$/)) take();
      else if (token.text === "[" && is(/^[A-Z]|^field$/, position + 1)) {
        if (is(/^[=.]$/, token.after ?? position)) return;
        skipBrackets();
        continue;
      } else if (isGodot && token.text === "export" && textAt(position + 1) === "(") take();
      else return;
      if (token.text === "(") skipBrackets();
    }
  }

  function variables(first: Token, words: Token[], nameAt: number): Node[] {
    const [base, firstMarks] = nameAt ? leadingType(words, nameAt) : ["", ""];
    const isStatic = has(words, "static") && !isCSharp && !isJavaScript;
    const nodes: Node[][] = [];
    do {
      const start = nodes.length ? token : first;
      if (!nameAt && is(/^[([{]$/)) {
        const opening = token;
        const names = pattern();
        if (accept(":")) annotation();
        const whole = accept("=") ? expression() : fail();
        const again = make.repeated(whole);
        const member = ({ name, key, ...place }: (typeof names)[number], i: number) =>
          make.declaration(place, name, undefined, make.member(key, i ? again : whole, key.text));
        nodes.push(opening.text === "{" ? names.map(member) : make.takenApart(names, whole));
        continue;
      }
      let marks = nodes.length ? (is(/^[*&]$/) ? take().text : "") : firstMarks;
      const name = takeName().text;
      if (name === "auto") fail("needsParser", previous);
      if (nameAt && token.text === "[") marks += skipBrackets() && "[]";
      if (isCSharp && token.text === "{") fail("needsParser");
      if (!nameAt && is(/^[({]$/) && !startsLine()) fail("needsParser", first);
      accept("!");
      const isInferred = !base || (!marks && /^(?:const )?auto$/.test(base));
      nodes.push([declared(start, name, isInferred ? undefined : base + marks, isStatic)]);
    } while (accept(","));
    return nodes.flat();
  }

  function statement(): Node | Node[] {
    const attributed = token;
    skipAttributes();
    if (!token.text || accept("pass")) return [];
    const start = token;
    const words = modifiers();
    const keyword = token;
    const next = position + 1;
    const isKeyword =
      is(beyondAtStart) && !startsLine(next) && (startsValue(next) || is(/^[{*<]$/, next));
    const isSwitch = is(/^(?:switch|using|match)$/) && textAt(next) === "(";
    if (is(beyondThisReader) || isKeyword || isSwitch || (!words.length && token.text === "{")) {
      fail("needsParser");
    }
    const isExported = isJavaScript && start.text === "export";
    const first = isExported
      ? (words.find((each) => !/^(?:export|default)$/.test(each.text)) ?? token)
      : start;
    const heading = isCSharp ? attributed : first;

    if (is(/^(?:func|fn|function)$/) && isName(next)) {
      take();
      const name = take().text;
      if (token.text === "<") skipTo(afterTypeArguments(position) || fail());
      return token.text === "(" ? routine(heading, name, undefined, keyword) : fail();
    }
    const isUntyped = has(words, "let") || has(words, "var");
    const nameAt = isUntyped || is(/^(?:new|await|not|typeof)$/) ? 0 : typedName();
    let title = nameAt || position;
    while (textAt(title + 1) === "::" && isName(title + 2)) title += 2;
    const isVoid = nameAt && token.text === "void" && textAt(title + 1) === "(";
    if (!isUntyped && isName(title) && (opensRoutine(title + 1) || isVoid)) {
      const owner = textAt(title - 1) === "::" ? textAt(title - 2) : undefined;
      if (textAt(tokenAt(title + 1).after ?? title) === ";") fail("needsParser");
      skipTo(title);
      return routine(heading, take().text, owner, keyword);
    }
    // Two words and no more may be prose, unless the first is plainly a type.
    const isTyped = nameAt && (is(/^[=;,({[]$/, nameAt + 1) || is(builtInType) || words.length);
    if (isTyped) return variables(isCSharp ? keyword : first, words, nameAt);
    if (words.length || (token.kind === "name" && is(/^:=?$/, next))) {
      return variables(isCSharp ? (words.at(-1) ?? first) : isGodot ? attributed : first, words, 0);
    }
    const parts = [expression()];
    while (accept(",") && token.text) parts.push(expression());
    return parts.length > 1 ? make.other(since(first), parts) : parts;
  }

  function statements(isPastEnd = () => false): Node[] {
    const nodes: (Node | Node[])[] = [];
    while (!is(/^\}?$/) && !isPastEnd()) {
      if (accept(";")) continue;
      nodes.push(statement());
      if (!is(/^[;}]?$/) && !startsLine() && previous.text !== "}") fail();
    }
    return nodes.flat();
  }

  const body = statements();
  // A copied body often brings its closing brackets along.
  const stray = token;
  while (is(/^[});]$/)) take();
  if (token.text) fail("unreadable", stray);
  body.forEach(heightOf);
  return { body, errors: [] };
}
