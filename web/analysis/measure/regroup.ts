// Reads `gap * k * dt` as `gap * (k * dt)`, and `gap / 8` as `gap * (1 / 8)`, so that the share of
// the gap is one term with one stretch of text.
import type { Assignment, Binary, Node } from "../syntax.js";
import type { Term } from "./terms.js";

const times = (a: number, b: number) => a * b;

function scalesSelf({ value: { role, node }, parts: [left, right] }: Term): boolean {
  const isOperator =
    role === "arithmetic" && (node.type === "binary" || node.type === "assignment");
  return isOperator && /^[*/]=?$/.test(node.operator) && left.hasSelf && !right.hasSelf;
}

const sidesOf = (node: Binary | Assignment): [Node, Node] =>
  node.type === "binary" ? [node.left, node.right] : [node.target, node.value];

export function regrouped(term: Term): Term {
  if (!scalesSelf(term)) return term;
  const node = term.value.node as Binary | Assignment;
  const [left, right] = term.parts;
  const [leftNode, rightNode] = sidesOf(node);
  const share = (more: Partial<Term>): Term => ({ ...term, hasSelf: false, ...more });

  if (leftNode.type === "binary" && left.value.node === leftNode && scalesSelf(left)) {
    const [gap, first] = left.parts;
    const at = Math.min(leftNode.right.at, first.place?.at ?? leftNode.right.at);
    const place = term.place && { at, end: node.end };
    const isTimed = first.isTimed || right.isTimed;
    return {
      ...term,
      run: times,
      parts: [gap, share({ parts: [first, right], isTimed, place, slash: first.slash })],
    };
  }
  if (node.operator[0] === "*") return term;
  const slash = term.value.context.func.file.source.text.indexOf("/", leftNode.end);
  const inverse = share({
    run: (a) => 1 / a,
    parts: [right],
    isTimed: right.isTimed,
    place: term.place && rightNode,
    slash,
  });
  return { ...term, run: times, parts: [left, inverse] };
}
