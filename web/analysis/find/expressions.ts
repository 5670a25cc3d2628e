// Turns an expression into a value, by the engine's calls and the project's own helpers.

import { remembered } from "../collections.js";
import { constantOf, type KnownCall, operators, same, sum } from "../engines/calls.js";
import { type Engine, units } from "../engines/engine.js";
import { isVectorType, isWholeType, languages } from "../languages.js";
import {
  type Assignment,
  type Binary,
  bare,
  type Call,
  contains,
  dotted,
  eachChild,
  lastName,
  type Node,
} from "../syntax.js";
import { isClockName, isIteration, stemOf } from "./names.js";
import type { Func } from "./outline.js";
import type { Tracer } from "./trace.js";
import { type Path, some, type Value } from "./values.js";

/** What an engine makes of a chain such as `Time.deltaTime`, if anything. */
const meaningIn = remembered((engine: Engine) =>
  remembered((chain: string): Pick<Value, "role" | "number"> | undefined => {
    const unitIn = (list: Engine["clocks"]) => list.find(([name]) => name.test(chain))?.[1];
    const [clock, timestamp] = [unitIn(engine.clocks), unitIn(engine.timestamps)];
    if (clock) return { role: "clock", number: units[clock] };
    if (timestamp) return { role: "timestamp", number: units[timestamp] };
    const number = engine.fixedStep?.[0].test(chain) ? engine.fixedStep[1] : constantOf(chain);
    return number === undefined ? undefined : { role: "number", number };
  }),
);

/** The engine's calls of that name. Only its last two links can tell them apart. */
export const knownCalls = remembered((engine: Engine) =>
  remembered((chain: string) => engine.calls.filter(({ name }) => name.test(chain))),
);

/** `Mathf.Lerp(a, b)` is half typed, and no method of something called Mathf. */
const library = /^(Math\w*|FMath|Vector\d|Vec\d|Quat\w*|Color|std|glm|f32|f64|easing)$/;

/** Options among a call's arguments, which move nothing. */
const isOption = (node: Node) =>
  /^((Space|ETeleportType)\.\w+|true|false|nullptr)$/.test(dotted(node));

const mostHelperCharacters = 700;

export class Expressions {
  readonly #tracer: Tracer;

  constructor(tracer: Tracer) {
    this.#tracer = tracer;
  }

  get #func(): Func {
    return this.#tracer.context.func;
  }

  run(node: Node, isUsed: boolean): Value {
    const tracer = this.#tracer;
    switch (node.type) {
      case "number":
        return tracer.make("number", node, undefined, { number: node.value });
      case "name":
      case "member":
      case "index":
        return this.#named(node);
      case "unary": {
        const path = node.operator === "*" && tracer.variables.pathOf(node);
        if (path) return tracer.variables.read(path);
        const operand = tracer.run(node.operand, isUsed || node.operator !== "()");
        if (node.operator === "-")
          return tracer.make("arithmetic", node, [operand], { run: (a) => -a });
        if (node.operator === "!") return tracer.make("unknown", node, [operand]);
        return this.#copy(node, operand, true);
      }
      case "cast": {
        const operand = tracer.run(node.operand);
        if (!isWholeType(node.to)) return this.#copy(node, operand, true);
        return tracer.make("rounding", node, [operand], { run: Math.trunc });
      }
      case "binary":
        return this.#binary(node, node.operator, tracer.run(node.left), tracer.run(node.right));
      case "assignment":
        return this.#assign(node);
      case "call":
        return this.#call(node, isUsed);
    }
    const parts: Value[] = [];
    eachChild(node, (child) => parts.push(tracer.run(child)));
    // A pattern's names refer into what it takes apart.
    const from = parts.length === 1 ? parts[0].object : undefined;
    const object = from && { ...from, key: `${from.key}.${node.at}` };
    return tracer.make("unknown", node, parts, { object });
  }

  #copy(node: Node, value: Value, isSameObject: boolean): Value {
    const { path, object } = isSameObject ? value : ({} as Value);
    return this.#tracer.make("copy", node, [value], { run: same, path, object });
  }

  #builtIn(node: Node): Value | undefined {
    const chain = dotted(node);
    const meaning = meaningIn(this.#func.file.engine)(chain);
    if (!meaning || this.#tracer.lookup.variable(chain, this.#func)) return undefined;
    return this.#tracer.make(meaning.role, node, undefined, { number: meaning.number });
  }

  #named(node: Extract<Node, { type: "name" | "member" | "index" }>): Value {
    const { variables } = this.#tracer;
    const builtIn = this.#builtIn(node);
    if (builtIn) return builtIn;
    if (node.type === "member" && node.name === "normalized") {
      return this.#tracer.make("direction", node, [this.#tracer.run(node.object)], {
        run: Math.sign,
      });
    }
    const path = variables.pathOf(node);
    if (path || node.type === "name")
      return path ? variables.read(path) : this.#tracer.make("unknown", node);
    return variables.part(this.#tracer.run(node.object), lastName(node).toLowerCase(), node);
  }

  #binary(node: Binary | Assignment, operator: string, left: Value, right: Value): Value {
    const tracer = this.#tracer;
    const { file } = this.#func;
    if (operator === "%") return tracer.make("limit", node, [left, right], { run: same });
    const isWhole = ({ role, node }: Value) => role === "number" && /^\d+$/.test(file.textOf(node));
    const dropsRest =
      operator === "/" &&
      languages[file.source.language].hasWholeNumbers &&
      isWhole(left) &&
      isWhole(right);
    // A rotation times a small one adds its angle.
    const turns =
      operator === "*" && right.node.type === "call" && lastName(right.node.callee) === "Euler";
    const run = turns
      ? sum
      : dropsRest
        ? (a: number, b: number) => Math.trunc(a / b)
        : operators[operator];
    return tracer.make(run ? "arithmetic" : "unknown", node, [left, right], { run });
  }

  #assign(node: Assignment): Value {
    const { variables, trace } = this.#tracer;
    const given = this.#tracer.run(node.value);
    trace.stored.set(node, given);
    const path = variables.pathOf(node.target);
    if (!path) return given;
    const operator = node.operator.slice(0, -1);
    variables.write(
      path,
      operator ? this.#binary(node, operator, variables.read(path), given) : given,
    );
    return given;
  }

  #call(node: Call, isUsed: boolean): Value {
    const tracer = this.#tracer;
    const { variables } = tracer;
    const builtIn = this.#builtIn(node);
    if (builtIn) return builtIn;
    const chain = dotted(node.callee);
    const callee = bare(node.callee);
    const objectNode =
      callee.type === "member" && !library.test(lastName(callee.object))
        ? callee.object
        : undefined;
    const candidates = knownCalls(this.#func.file.engine)(chain.split(".").slice(-2).join("."));
    const getter = candidates.length === 0 && isUsed ? variables.pathOf(node) : undefined;

    // In a chain such as `a.sub(b).normalize()`, every link works on `a`.
    const object = objectNode && tracer.run(objectNode, isUsed || objectNode.type !== "call");
    const args = node.args
      .filter((arg) => !isOption(arg))
      .map((arg) => this.#argument(node, arg, object));
    tracer.trace.calls.set(node, { args, context: tracer.context });

    const own = this.#helper(
      node,
      args,
      object,
      candidates.some(({ effect }) => /lerp|arithmetic/.test(effect)) && args.length > 0,
      isUsed,
    );
    if (own) return own;
    for (const known of candidates) {
      const parts = this.#partsFor(known, node, objectNode, object, args);
      if (parts) return this.#known(known, node, parts, isUsed);
    }
    if (getter) return variables.read(getter);
    if (isVectorType(chain) && args.length > 0) return this.#vector(node, args, chain);
    return this.#other(node, objectNode, object, args, isUsed);
  }

  #argument(call: Call, node: Node, object: Value | undefined): Value {
    if (node.type !== "routine" || !isIteration(call)) return this.#tracer.run(node);
    const names = node.parameters.map(({ name }) => name);
    const unknown = this.#tracer.make("unknown", node);
    this.#tracer.loop(node, names, node.body, object ?? unknown);
    return unknown;
  }

  /** A small function of the project's own is read, whatever its name suggests. */
  #helper(
    node: Call,
    args: Value[],
    object: Value | undefined,
    isKnownName: boolean,
    isUsed: boolean,
  ): Value | undefined {
    const tracer = this.#tracer;
    const { assigned } = this.#func;
    const matters = ({ role, node, path }: Value) =>
      role === "clock" ||
      (role === "parameter" && isClockName(node.type === "declaration" ? node.name : "")) ||
      (!!path?.isLasting && assigned.has(stemOf(node)));
    const isWorthReading = isKnownName || (isUsed && args.some((arg) => some(arg, matters)));
    if (!isWorthReading) return undefined;
    const { funcs, isPlain } = tracer.lookup.targetsOf(node, this.#func);
    const [helper] = funcs;
    if (!helper || !isPlain) return undefined;
    const { body } = helper.node;
    const isSmall =
      body.end - body.at < mostHelperCharacters && !contains(body, ({ type }) => type === "loop");
    const result = isSmall
      ? tracer.inline(helper, args, helper.className ? object : undefined, isKnownName)
      : undefined;
    if (result) return this.#copy(node, result, true);
    return isKnownName ? tracer.make("unknown", node, args) : undefined;
  }

  #partsFor(
    known: KnownCall,
    node: Call,
    objectNode: Node | undefined,
    object: Value | undefined,
    args: Value[],
  ): Value[] | undefined {
    const { variables } = this.#tracer;
    if (known.moves) {
      if (args.length + 1 !== known.count) return undefined;
      const path = this.#propertyOf(objectNode, known.moves, node);
      return path && [variables.read(path), ...args];
    }
    if (args.length === known.count) return args;
    return object && args.length + 1 === known.count ? [object, ...args] : undefined;
  }

  /** Of a method's object, or of the function's own. */
  #propertyOf(objectNode: Node | undefined, key: string, { callee: node }: Call): Path | undefined {
    const { variables } = this.#tracer;
    const whole = objectNode && variables.objectOf(objectNode, false);
    if (
      !objectNode ||
      (whole?.key === "this" && languages[this.#func.file.source.language].hasBareFields)
    )
      return { key, isLasting: true, node };
    return whole && variables.child(whole, key, node);
  }

  #known(call: KnownCall, node: Call, given: Value[], isUsed: boolean): Value {
    const tracer = this.#tracer;
    const { variables } = tracer;
    const { engine, source } = this.#func.file;
    const parts = given.slice(call.isOutputFirst ? 1 : 0);
    if (call.readsClock) parts.push(tracer.make("clock", node, undefined, { number: 1 }));
    const result = tracer.make(call.effect, node, parts, { run: call.run, call });
    const isMethod = given.length > node.args.length;
    const worksInPlace = engine.changesInPlace ?? (source.language === "javascript" && !isUsed);
    if (call.stores !== "always" && !(call.stores && isMethod && worksInPlace)) return result;
    const [first] = given;
    const path: Path | undefined = first.object ?? first.path;
    if (!path) return result;
    // The link before in a chain gave this value to nothing else.
    variables.write({ ...path, node: first.path?.node ?? path.node }, result);
    return isUsed ? variables.read(path) : this.#unread(path);
  }

  /** Reads a path for the next link of a chain, which may not be there. */
  #unread(path: Path): Value {
    const value = this.#tracer.variables.read(path);
    if (value.slot) value.slot.reads--;
    return { ...value, slot: undefined };
  }

  #vector(node: Call, args: Value[], chain: string): Value {
    if (args.length === 1) return this.#copy(node, args[0], false);
    const names = /Color/.test(chain)
      ? "r g b a"
      : /Rotator/.test(chain)
        ? "pitch yaw roll"
        : "x y z w";
    return this.#tracer.make("vector", node, args.slice(0, 4), {
      run: sum,
      components: names.split(" "),
    });
  }

  /** A call that is not known may be a setter, and may fill in what it is given. */
  #other(
    node: Call,
    objectNode: Node | undefined,
    object: Value | undefined,
    args: Value[],
    isUsed: boolean,
  ): Value {
    const tracer = this.#tracer;
    const { variables } = tracer;
    const { engine, source } = this.#func.file;
    const name = engine.synonyms?.[lastName(node.callee)] ?? lastName(node.callee);
    const unknown = tracer.make("unknown", node, object ? [object, ...args] : args);
    const whole = object && (object.object ?? object.path);

    if (/^set$/i.test(name) && whole && args.length > 0) {
      variables.write(whole, this.#vector(node, args, ""));
      return this.#unread(whole);
    }
    const aims = /^look_?at|^SetPositionAndRotation$/i.test(name) && !isUsed;
    for (const property of aims
      ? ["rotation", ...(name.includes("Position") ? ["position"] : [])]
      : []) {
      const path = this.#propertyOf(objectNode, property, node);
      if (path) variables.write(path, tracer.make("unknown", node));
    }
    // Such as `SetFloat("speed", value)`
    const isKeyed = args.length === 2 && node.args[0].type === "other";
    if (
      /^[sS]et[A-Z_]/.test(name) &&
      (args.length === 1 || isKeyed) &&
      !/^set(From|Scalar|Length|Mag)/.test(name)
    ) {
      const getter = { ...node.callee, name: name.replace(/^./, "g") } as Node;
      const path = variables.pathOf(
        isKeyed ? { ...node, callee: getter, args: [node.args[0]] } : getter,
      );
      if (path) variables.write(path, args[args.length - 1]);
      return unknown;
    }
    const fills = /get|compute|calc|project|transform|copy|from/i.test(name);
    for (const [i, arg] of node.args.entries()) {
      const isOutput =
        (arg.type === "unary" && arg.operator === "&" && source.language !== "rust") ||
        (fills && !isUsed && i === args.length - 1);
      const path = isOutput && variables.pathOf(arg);
      const isKept =
        path && !fills && path.isLasting && !/^out\b/.test(this.#func.file.textOf(arg));
      if (path && !isKept) variables.memory.set(path.key, tracer.make("unknown", node));
    }
    const overwrites =
      source.language === "javascript" &&
      /^(set|from|apply|cross|project|unproject|transform|random|multiply|negate)/.test(name);
    if (!overwrites || !whole || !objectNode) return unknown;
    variables.memory.set(whole.key, unknown);
    return this.#unread(whole);
  }
}
