// Makes a piece of a file into something that can be parsed and traced.
import {
  contains,
  dotted,
  type LanguageName,
  type Node,
  type Place,
  type Read,
  type Tree,
} from "../syntax.js";

export interface Completed {
  /** With what was put around it. */
  text: string;
  /** Where the pasted text starts in that. */
  offset: number;
  tree: Tree;
}

/** The name of a function that was put around it. */
export const wrapperName = "pasted";

/** What a method or a function's body may have lost. */
function wrappersFor(language: LanguageName, text: string): [string, string][] {
  // The first line of a selection often starts after its indent.
  const indent = /^[ \t]/.test(text)
    ? ""
    : ((text.match(/(?<=\n)[ \t]+(?=\S)/g) ?? []).sort((a, b) => a.length - b.length)[0] ?? "\t");
  const wrappers: Record<LanguageName, [string, string][]> = {
    javascript: [
      ["class A { ", "\n}"],
      ["({ ", "\n})"],
    ],
    csharp: [
      ["class A { ", "\n}"],
      [`class A { void ${wrapperName}() { `, "\n} }"],
    ],
    cpp: [
      [`void ${wrapperName}() { `, "\n}"],
      ["class A { ", "\n};"],
    ],
    gdscript: [
      [`func ${wrapperName}():\n${indent}`, "\n"],
      [`class A:\n${indent}`, "\n"],
    ],
    rust: [[`fn ${wrapperName}() { `, "\n}"]],
  };
  return wrappers[language];
}

/** A longer text is a whole file, and takes too long to parse several times. */
const mostWrapped = 20_000;

const damage = (errors: Place[]) => errors.reduce((sum, { at, end }) => sum + 1 + end - at, 0);

/** Whichever way leaves the least unread. */
export function parsePiece(pasted: string, language: LanguageName, read: Read): Completed {
  let best = { text: pasted, offset: 0, tree: read(pasted) };
  for (const [before, after] of pasted.length < mostWrapped ? wrappersFor(language, pasted) : []) {
    // The reader of a GDScript file drops statements that are outside any function.
    const isLoose =
      language === "gdscript" && best.offset === 0 && !/^[ \t]*(static )?func /m.test(pasted);
    if (best.tree.errors.length === 0 && !isLoose) break;
    const text = before + pasted + after;
    const tree = read(text);
    if (damage(tree.errors) < damage(best.tree.errors) + Number(isLoose))
      best = { text, offset: before.length, tree };
  }
  return best;
}

/** Without the class that a GDScript file is, or a function that was put around them. */
export function statementsOf(body: Node[]): Node[] {
  const [only, ...rest] = body;
  if (rest.length === 0 && only?.type === "class") return statementsOf(only.body);
  return rest.length === 0 && only?.type === "routine" && only.name === wrapperName
    ? only.body.body
    : body;
}

/** Makes statements into one frame's function. What only gives a name its first number stays outside. */
export function asFrame(statements: Node[], end: number): Node[] {
  const seen = new Set<string>();
  const [outside, inside]: Node[][] = [[], []];
  for (const node of statements) {
    const name =
      node.type === "declaration"
        ? node.name
        : node.type === "assignment" && node.operator === "=" && dotted(node.target);
    const { value } = node as { value?: Node };
    const isNumber = !value || !contains(value, ({ type }) => type === "name");
    (name && isNumber && !seen.has(name) ? outside : inside).push(node);
    contains(node, (each) => {
      if (each.type === "name" || each.type === "member") seen.add(dotted(each));
      return false;
    });
  }
  const place = { at: 0, end };
  const body = { type: "block" as const, ...place, body: inside };
  return [
    ...outside,
    {
      type: "routine",
      ...place,
      name: wrapperName,
      parameters: [],
      parameterList: { at: 0, end: 0 },
      body,
    },
  ];
}
