// Keeps trees shallow enough to walk by recursion.
import { eachChild, mostLevels, type Node, Unreadable } from "../syntax.js";
import { blank, Raw } from "./raw.js";

/** A longer chain, such as of `else if` or `+`, becomes an `other` of pieces of this length. */
export const longestChain = 150;

// A grammar's tree has wrappers that ours has not, such as for a list of arguments.
const mostRawLevels = 2 * mostLevels;

const tooDeep = () => new Unreadable(`it is nested more than ${mostLevels} levels deep`);

const isOperation = ({ type }: Raw) => type.endsWith("_expression") || type.endsWith("_operator");

/** The `a + b` of `a + b + c`, the `a.b()` of `a.b().c`, or what follows an `else`. */
function nextLink(raw: Raw): Raw | undefined {
  const otherwise = raw.optional("alternative");
  if (otherwise) return otherwise.type === "else_clause" ? otherwise.children[0] : otherwise;
  const first = raw.children[0];
  return first?.at === raw.at && isOperation(raw) ? first : undefined;
}

/** Puts a blank in its place, which is read as an `other`. */
function replace(old: Raw): Raw {
  const raw = new Raw(old.source, blank, old.field, old.at, old.end);
  raw.parent = old.parent;
  old.parent?.children.splice(old.parent.children.indexOf(old), 1, raw);
  return raw;
}

/** Gives what now stands in the chain's place. */
function cutChain(head: Raw): Raw {
  const pieces = [head];
  let length = 0;
  for (let link = nextLink(head); link; link = nextLink(link)) {
    // A call stays with its function's name.
    if (++length < longestChain || link.field === "function" || !nextLink(link)) continue;
    replace(link);
    pieces.push(link);
    length = 0;
  }
  if (pieces.length === 1) return head;
  const whole = replace(head);
  if (pieces[1].at === head.at) pieces.reverse();
  for (const piece of pieces) whole.add(piece);
  return whole;
}

export function cutLongChains(raw: Raw, level = 0): void {
  if (level > mostRawLevels) throw tooDeep();
  for (const child of raw.children) cutLongChains(cutChain(child), level + 1);
}

export function requireShallow(body: Node[]): void {
  let level = 0;
  function visit(node: Node) {
    if (++level > mostLevels) throw tooDeep();
    eachChild(node, visit);
    level--;
  }
  for (const node of body) visit(node);
}
