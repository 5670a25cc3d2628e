// What a call does: by the project's own code, by the engine's, or else by what its name suggests.
import { knownCalls } from "../engines/built-ins.js";
import { type KnownCall, same, sum } from "../engines/calls.js";
import { isVectorType, languages } from "../languages.js";
import { bare, type Call, contains, dotted, lastName, type Node } from "../syntax.js";
import { isClockName, isIteration, stemOf } from "./names.js";
import type { Tracer } from "./trace.js";
import { type Path, some, type Value } from "./values.js";

/** A call whose object and arguments have been worked out. */
interface Invocation {
  tracer: Tracer;
  node: Call;
  objectNode?: Node;
  object?: Value;
  args: Value[];
  isUsed: boolean;
}

/** `Mathf.Lerp(a, b)` is half typed, and no method of something called Mathf. */
const library = /^(Math\w*|FMath|Vector\d|Vec\d|Quat\w*|Color|std|glm|f32|f64|easing)$/;

/** Options among a call's arguments, which move nothing. */
const isOption = (node: Node) =>
  /^((Space|ETeleportType)\.\w+|true|false|nullptr)$/.test(dotted(node));

const mostHelperCharacters = 700;

export function valueOfCall(tracer: Tracer, node: Call, isUsed: boolean): Value {
  const chain = dotted(node.callee);
  const callee = bare(node.callee);
  const objectNode =
    callee.type === "member" && !library.test(lastName(callee.object)) ? callee.object : undefined;
  // The last two links tell an engine's calls apart.
  const candidates = knownCalls(tracer.context.func.file.engine)(
    chain.split(".").slice(-2).join("."),
  );
  const getter = candidates.length === 0 && isUsed ? tracer.variables.pathOf(node) : undefined;
  // In a statement such as `a.sub(b).normalize()`, every link works on `a`.
  const object = objectNode && tracer.run(objectNode, isUsed || objectNode.type !== "call");
  const args = node.args.filter((arg) => !isOption(arg)).map((arg) => argument(tracer, node, arg));
  tracer.trace.calls.set(node, { args, context: tracer.context });

  const call = { tracer, node, objectNode, object, args, isUsed };
  const own = byHelper(
    call,
    args.length > 0 && candidates.some(({ effect }) => /lerp|arithmetic/.test(effect)),
  );
  if (own) return own;
  for (const known of candidates) {
    const values = valuesFor(call, known);
    if (values) return byEngine(call, known, values);
  }
  if (getter) return tracer.variables.read(getter);
  return isVectorType(chain) && args.length > 0 ? vector(call, chain) : byName(call);
}

function argument(tracer: Tracer, call: Call, node: Node): Value {
  if (node.type !== "routine" || !isIteration(call)) return tracer.run(node);
  const unknown = tracer.make("unknown", node);
  tracer.loop(
    node,
    node.parameters.map(({ name }) => name),
    node.body,
    unknown,
  );
  return unknown;
}

/** A small function of the project's own is read, whatever its name suggests. */
function byHelper(
  { tracer, node, object, args, isUsed }: Invocation,
  isKnownName: boolean,
): Value | undefined {
  const { func } = tracer.context;
  const matters = ({ role, node, path }: Value) =>
    role === "clock" ||
    (node.type === "declaration" && isClockName(node.name)) ||
    (!!path?.isLasting && func.assigned.has(stemOf(node)));
  if (!isKnownName && !(isUsed && args.some((arg) => some(arg, matters)))) return undefined;
  const {
    funcs: [helper],
    isPlain,
  } = tracer.lookup.targetsOf(node, func);
  if (!helper || !isPlain) return undefined;
  const { body } = helper.node;
  const isSmall =
    body.end - body.at < mostHelperCharacters && !contains(body, ({ type }) => type === "loop");
  const result =
    isSmall && tracer.inline(helper, args, helper.className ? object : undefined, isKnownName);
  if (result) return tracer.passOn(node, result);
  return isKnownName ? tracer.make("unknown", node, args) : undefined;
}

/** Undefined if the call has another number of them. */
function valuesFor(call: Invocation, { moves, count }: KnownCall): Value[] | undefined {
  const { tracer, object, args } = call;
  if (!moves && args.length === count) return args;
  if (args.length + 1 !== count) return undefined;
  const path = moves && propertyOf(call, moves);
  const first = moves ? path && tracer.variables.read(path) : object;
  return first ? [first, ...args] : undefined;
}

/** Of a method's object, or of the function's own. */
function propertyOf({ tracer, node, objectNode }: Invocation, key: string): Path | undefined {
  const { variables, context } = tracer;
  const whole = objectNode && variables.objectOf(objectNode, false);
  const isOwn = whole?.key === "this" && languages[context.func.file.source.language].hasBareFields;
  if (!objectNode || isOwn) return { key, isLasting: true, node: node.callee };
  return whole && variables.child(whole, key, node.callee);
}

function byEngine({ tracer, node, isUsed }: Invocation, call: KnownCall, values: Value[]): Value {
  const { engine, source } = tracer.context.func.file;
  const parts = values.slice(call.isOutputFirst ? 1 : 0);
  if (call.readsClock) parts.push(tracer.make("clock", node, undefined, { number: 1 }));
  const result = tracer.make(call.effect, node, parts, { run: call.run, call });
  const isMethod = values.length > node.args.length;
  const worksInPlace = engine.changesInPlace ?? (source.language === "javascript" && !isUsed);
  const stores = call.stores === "always" || (call.stores && isMethod && worksInPlace);
  const [first] = values;
  const path = stores && (first.object ?? first.path);
  if (!path) return result;
  tracer.variables.write({ ...path, node: first.path?.node ?? path.node }, result);
  return isUsed ? tracer.variables.read(path) : forNextLink(tracer, path);
}

/** Reads a path without counting that, as a chain may end here. */
function forNextLink({ variables }: Tracer, path: Path): Value {
  const value = variables.read(path);
  if (value.slot) value.slot.reads--;
  return { ...value, slot: undefined };
}

function vector({ tracer, node, args }: Invocation, type: string): Value {
  if (args.length === 1) return tracer.make("copy", node, args, { run: same });
  const [, names] =
    [[/Color/, "r g b a"] as const, [/Rotator/, "pitch yaw roll"] as const].find(([name]) =>
      name.test(type),
    ) ?? [];
  return tracer.make("vector", node, args.slice(0, 4), {
    run: sum,
    components: (names ?? "x y z w").split(" "),
  });
}

/** A call that is not known may be a setter, or may overwrite its object or an argument. */
function byName(call: Invocation): Value {
  const { tracer, node, object, args, isUsed } = call;
  const { variables } = tracer;
  const { engine, source } = tracer.context.func.file;
  const name = engine.synonyms?.[lastName(node.callee)] ?? lastName(node.callee);
  const unknown = tracer.make("unknown", node, object ? [object, ...args] : args);
  const whole = object && (object.object ?? object.path);

  if (/^set$/i.test(name) && whole && args.length > 0) {
    variables.write(whole, vector(call, ""));
    return forNextLink(tracer, whole);
  }
  for (const property of isUsed ? [] : propertiesSetBy(name)) {
    const path = propertyOf(call, property);
    if (path) variables.write(path, tracer.make("unknown", node));
  }
  const setting = pathOfSetter(call, name);
  if (setting) {
    variables.write(setting, args[args.length - 1]);
    return unknown;
  }
  for (const path of outputsOf(call, name))
    variables.memory.set(path.key, tracer.make("unknown", node));
  const overwrites =
    /^(set|from|apply|cross|project|unproject|transform|random|multiply|negate)/.test(name);
  if (!whole || !overwrites || source.language !== "javascript") return unknown;
  variables.memory.set(whole.key, unknown);
  return forNextLink(tracer, whole);
}

function propertiesSetBy(name: string): string[] {
  if (name === "SetPositionAndRotation") return ["position", "rotation"];
  return /^look_?at/i.test(name) ? ["rotation"] : [];
}

/** That of the getter which goes with `SetScale(value)`, or with `SetFloat("speed", value)`. */
function pathOfSetter({ tracer, node, args }: Invocation, name: string): Path | undefined {
  const isKeyed = args.length === 2 && node.args[0].type === "other";
  if (!/^[sS]et(?!From|Scalar|Length|Mag)[A-Z_]/.test(name) || !(args.length === 1 || isKeyed))
    return undefined;
  const callee = { ...node.callee, name: name.replace(/^./, "g") } as Node;
  return tracer.variables.pathOf(isKeyed ? { ...node, callee, args: [node.args[0]] } : callee);
}

/** The arguments that it fills in. A lasting value that is only passed by reference is kept. */
function outputsOf({ tracer, node, isUsed }: Invocation, name: string): Path[] {
  const { file } = tracer.context.func;
  const fills = /get|compute|calc|project|transform|copy|from/i.test(name);
  return node.args.flatMap((arg, i) => {
    const isReference =
      arg.type === "unary" && arg.operator === "&" && file.source.language !== "rust";
    const path =
      (isReference || (fills && !isUsed && i === node.args.length - 1)) &&
      tracer.variables.pathOf(arg);
    return path && (fills || !path.isLasting || /^out\b/.test(file.textOf(arg))) ? [path] : [];
  });
}
