// Mends operations that a grammar groups differently from its language.
import type { Node } from "../syntax.js";
import * as make from "./nodes.js";

/**
 * Makes a function that joins two sides with an operator, and moves it into a side that binds less
 * tightly. `levels` go from loosest to tightest. In them, `-x` is a prefix and `as` is a cast.
 */
export function joiner(levels: string[]) {
  const ranks = new Map(levels.flatMap((level, i) => level.split(" ").map((each) => [each, i])));
  const rankOf = (operator: string) => ranks.get(operator) ?? Number.POSITIVE_INFINITY;

  return function join(left: Node, operator: string, right: Node): Node {
    const rank = rankOf(operator);
    if (right.type === "binary" && rankOf(right.operator) <= rank) {
      return join(join(left, operator, right.left), right.operator, right.right);
    }
    if (right.type === "cast" && rankOf("as") < rank) {
      return make.cast(make.span(left, right), right.to, join(left, operator, right.operand));
    }
    if (left.type === "binary" && rankOf(left.operator) < rank) {
      return make.binary(left.left, left.operator, join(left.right, operator, right));
    }
    if (left.type === "unary" && rankOf(`${left.operator}x`) < rank) {
      return make.unary(make.span(left, right), left.operator, join(left.operand, operator, right));
    }
    return make.binary(left, operator, right);
  };
}
