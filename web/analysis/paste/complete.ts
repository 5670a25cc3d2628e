// Makes a piece of a file into something that can be parsed and traced.

import type { Source } from "../input.js";
import { languageOf, parse } from "../languages/index.js";
import { isFrameTime, isIteration } from "../names.js";
import { contains, dotted, lastName, type Node, type Place, type Tree } from "../syntax.js";

export interface Completed {
  /** With what was put around it. */
  text: string;
  /** Where the pasted text starts in that. */
  offset: number;
  tree: Tree;
  /** If it has no function of its own: its statements. */
  statements?: Node[];
}

/** The name of a function that was put around it. */
const wrapperName = "pasted";

/** A longer text is a whole file, and takes too long to parse several times. */
const mostWrapped = 20_000;

const damageIn = ({ errors }: Tree) => errors.reduce((sum, { at, end }) => sum + 1 + end - at, 0);

/** Whichever way leaves the least unread. */
function wrapped(source: Source): Completed {
  const wrappers =
    source.text.length < mostWrapped ? languageOf(source).wrappers(source.text) : ["$"];
  let best: Completed | undefined;
  for (const wrapper of wrappers) {
    const [before, after] = wrapper.split("$");
    const text = before + source.text + after;
    const tree = parse({ ...source, text });
    if (!best || damageIn(tree) < damageIn(best.tree)) best = { text, offset: before.length, tree };
    if (tree.errors.length === 0) break;
  }
  return best as Completed;
}

/** Without the class that a GDScript file is, or a function that was put around them. */
function statementsOf(body: Node[]): Node[] {
  const [only, ...rest] = body;
  if (rest.length === 0 && only?.type === "class") return statementsOf(only.body);
  return rest.length === 0 && only?.type === "routine" && only.name === wrapperName
    ? only.body.body
    : body;
}

function hasFunction(statements: Node[]): boolean {
  const inlined = new Set<Node>();
  return statements.some((statement) =>
    contains(statement, (node) => {
      if (node.type === "call" && isIteration(lastName(node.callee))) inlined.add(node.args[0]);
      return node.type === "routine" && !inlined.has(node);
    }),
  );
}

/** Makes statements into one frame's function. What only gives a name its first number stays outside. */
function asFrame(statements: Node[], place: Place): Node[] {
  const seen = new Set<string>();
  const [outside, inside]: Node[][] = [[], []];
  for (const node of statements) {
    const isSet = node.type === "assignment" && node.operator === "=";
    const name = node.type === "declaration" ? node.name : isSet && dotted(node.target);
    const { value } = node as { value?: Node };
    const isNumber = !value || !contains(value, ({ type }) => type === "name");
    (name && isNumber && !seen.has(name) ? outside : inside).push(node);
    contains(node, (each) => {
      if (each.type === "name" || each.type === "member") seen.add(dotted(each));
      return false;
    });
  }
  const body = { type: "block" as const, ...place, body: inside };
  // As in `dt /= 1000`
  const parameters = inside.flatMap((node) =>
    node.type === "assignment" && node.target.type === "name" && isFrameTime(node.target.name)
      ? { type: "declaration" as const, ...place, name: node.target.name }
      : [],
  );
  const parameterList = { at: 0, end: 0 };
  return [
    ...outside,
    { type: "routine", ...place, name: wrapperName, parameters, parameterList, body },
  ];
}

export function complete(source: Source): Completed {
  const { text, offset, tree } = wrapped(source);
  const statements = statementsOf(tree.body);
  if (hasFunction(statements)) return { text, offset, tree };
  return {
    text,
    offset,
    statements,
    tree: { ...tree, body: asFrame(statements, { at: 0, end: text.length }) },
  };
}
