// Turns an expression into a value.
import { builtInOf } from "../engines/built-ins.js";
import { type Operation, operators, same, sum } from "../engines/calls.js";
import { isWholeType, languages } from "../languages.js";
import {
  type Assignment,
  type Binary,
  dotted,
  eachChild,
  lastName,
  type Node,
  type Unary,
} from "../syntax.js";
import { valueOfCall } from "./calls.js";
import type { Tracer } from "./trace.js";
import type { Value } from "./values.js";

/** `isUsed` is false for a statement of its own. */
export function valueOfExpression(tracer: Tracer, node: Node, isUsed: boolean): Value {
  switch (node.type) {
    case "number":
      return tracer.make("number", node, undefined, { number: node.value });
    case "name":
    case "member":
    case "index":
      return builtIn(tracer, node) ?? named(tracer, node);
    case "call":
      return builtIn(tracer, node) ?? valueOfCall(tracer, node, isUsed);
    case "unary":
      return unary(tracer, node, isUsed);
    case "cast": {
      const operand = tracer.run(node.operand);
      return isWholeType(node.to)
        ? tracer.make("rounding", node, [operand], { run: Math.trunc })
        : tracer.passOn(node, operand);
    }
    case "binary":
      return binary(tracer, node, node.operator, tracer.run(node.left), tracer.run(node.right));
    case "assignment":
      return assignment(tracer, node);
  }
  const parts: Value[] = [];
  eachChild(node, (child) => parts.push(tracer.run(child)));
  // A pattern's names refer into what it takes apart.
  const from = parts.length === 1 ? parts[0].object : undefined;
  return tracer.make("unknown", node, parts, {
    object: from && { ...from, key: `${from.key}.${node.at}` },
  });
}

function builtIn(tracer: Tracer, node: Node): Value | undefined {
  const { func } = tracer.context;
  const chain = dotted(node);
  const meaning = builtInOf(func.file.engine)(chain);
  if (!meaning || tracer.lookup.variable(chain, func)) return undefined;
  return tracer.make(meaning.role, node, undefined, { number: meaning.number });
}

function named(tracer: Tracer, node: Extract<Node, { type: "name" | "member" | "index" }>): Value {
  const { variables } = tracer;
  if (node.type === "member" && node.name === "normalized") {
    return tracer.make("direction", node, [tracer.run(node.object)], { run: Math.sign });
  }
  const path = variables.pathOf(node);
  if (path) return variables.read(path);
  if (node.type === "name") return tracer.make("unknown", node);
  return variables.part(tracer.run(node.object), lastName(node).toLowerCase(), node);
}

function unary(tracer: Tracer, node: Unary, isUsed: boolean): Value {
  const pointee = node.operator === "*" && tracer.variables.pathOf(node);
  if (pointee) return tracer.variables.read(pointee);
  const operand = tracer.run(node.operand, isUsed || node.operator !== "()");
  if (node.operator === "-") return tracer.make("arithmetic", node, [operand], { run: (a) => -a });
  return node.operator === "!"
    ? tracer.make("unknown", node, [operand])
    : tracer.passOn(node, operand);
}

function operationOf(
  { context: { func } }: Tracer,
  operator: string,
  left: Value,
  right: Value,
): Operation | undefined {
  const { file } = func;
  // A rotation times a small one adds its angle.
  if (operator === "*" && right.node.type === "call" && lastName(right.node.callee) === "Euler")
    return sum;
  const isWhole = ({ role, node }: Value) => role === "number" && /^\d+$/.test(file.textOf(node));
  const dropsRest =
    operator === "/" &&
    languages[file.source.language].hasWholeNumbers &&
    isWhole(left) &&
    isWhole(right);
  return dropsRest ? (a, b) => Math.trunc(a / b) : operators[operator];
}

function binary(
  tracer: Tracer,
  node: Binary | Assignment,
  operator: string,
  left: Value,
  right: Value,
): Value {
  if (operator === "%") return tracer.make("limit", node, [left, right], { run: same });
  const run = operationOf(tracer, operator, left, right);
  return tracer.make(run ? "arithmetic" : "unknown", node, [left, right], { run });
}

function assignment(tracer: Tracer, node: Assignment): Value {
  const { variables } = tracer;
  const given = tracer.run(node.value);
  tracer.trace.stored.set(node, given);
  const path = variables.pathOf(node.target);
  const operator = node.operator.slice(0, -1);
  if (path)
    variables.write(
      path,
      operator ? binary(tracer, node, operator, variables.read(path), given) : given,
    );
  return given;
}
