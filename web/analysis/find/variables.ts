// Which path an expression names, and what reading or writing it does.
import { same } from "../engines/calls.js";
import { isWholeType, languages } from "../languages.js";
import { bare, type Declaration, dotted, type Node, type Routine } from "../syntax.js";
import { Memory } from "./memory.js";
import { components, isClockName, isComponent } from "./names.js";
import type { Tracer } from "./trace.js";
import { content, feedsOn, type Path, type Value } from "./values.js";

interface Local {
  key: string;
  declared: string;
}

/** `Velocity` and `velocity` are one property, as are `GetScale()` and `scale`. */
const propertyOf = (name: string) =>
  name.replace(/^(?:[gG]et(?:_|(?=[A-Z])))?(.)/, (_, first) => first.toLowerCase());

const mayNameClock = (name: string) => isClockName(name) || /elapsed|time|seconds|ms$/i.test(name);

const isPlainPath = (node: Node) =>
  /^(name|member|index)$/.test(node.type) || (node.type === "unary" && node.operator === "*");

export class Variables {
  readonly memory = new Memory();
  readonly #tracer: Tracer;
  #scopes: Map<string, Local>[] = [new Map()];
  /** What `this` is, within a method that is read in place. */
  #self: Value | undefined;
  #count = 0;

  constructor(tracer: Tracer) {
    this.#tracer = tracer;
  }

  scoped(run: () => void): void {
    this.#scopes.push(new Map());
    run();
    this.#scopes.pop();
  }

  enter(parameters: Declaration[]): void {
    for (const [number, node] of parameters.entries()) {
      const value = this.#tracer.make("parameter", node, undefined, { number });
      value.object = { key: `@${node.name}`, isLasting: true, node, parameter: value };
      this.declare(node, value, true);
    }
  }

  /** Runs another function's body, with its parameters given these values. */
  within(routine: Routine, args: Value[], self: Value | undefined, run: () => void): void {
    const outer = { scopes: this.#scopes, self: this.#self };
    this.#scopes = [new Map()];
    this.#self = self ?? outer.self;
    for (const [i, node] of routine.parameters.entries()) {
      this.declare(node, args[i] ?? (node.value && this.#tracer.run(node.value)));
    }
    run();
    this.#scopes = outer.scopes;
    this.#self = outer.self;
  }

  declare(node: Declaration, value: Value | undefined, mayBeClock = mayNameClock(node.name)): void {
    const tracer = this.#tracer;
    const { name, declared = "" } = node;
    // What the top level declares is there for every frame.
    if (node.isStatic || !tracer.context.func.parent) return;
    const key = `#${this.#count++}`;
    this.#scopes.at(-1)?.set(name, { key, declared });
    const isCut = value && isWholeType(declared) && value.role !== "parameter";
    const held = isCut ? tracer.make("rounding", node, [value], { run: same }) : value;
    // A pointer that a call returns points at something that lasts.
    const isPointer = held?.role === "unknown" && !held.object && declared.includes("*");
    if (isPointer) held.object = { key: `@${name}`, isLasting: true, node };
    this.memory.set(key, held ?? tracer.make("number", node, undefined, { number: 0 }));
    if (mayBeClock && held) this.#noteClock(name, held);
  }

  /** A loop's variable, which stands for each of some lasting things. */
  declareItem(name: string, node: Node): void {
    const object = { key: `@${name}`, isLasting: true, node };
    const value = this.#tracer.make("unknown", node, undefined, { object });
    this.declare({ type: "declaration", at: node.at, end: node.at, name }, value);
  }

  #noteClock(name: string, value: Value): void {
    const { context } = this.#tracer;
    this.#tracer.context = { ...context, clocks: { name, value, before: context.clocks } };
  }

  #local(name: string): Local | undefined {
    return this.#scopes.findLast((scope) => scope.has(name))?.get(name);
  }

  pathOf(node: Node): Path | undefined {
    const { file } = this.#tracer.context.func;
    const language = languages[file.source.language];
    const named = (name: string) => propertyOf(file.engine.synonyms?.[name] ?? name);
    switch (node.type) {
      case "name": {
        const local = this.#local(node.name);
        const isReference =
          local && /&|^(ref|out)\b/.test(local.declared) && language.hasBareFields;
        if (local)
          return (
            (isReference && this.#pointee(local.key, node)) || {
              key: local.key,
              isLasting: false,
              node,
            }
          );
        if (node.name === "this")
          return this.#self ? this.#self.path : { key: "this", isLasting: true, node };
        const isField = language.hasBareFields && this.#self?.path;
        return isField
          ? this.child(isField, named(node.name), node)
          : { key: named(node.name), isLasting: true, node };
      }
      case "unary": {
        const inner = "()*&".includes(node.operator) ? this.pathOf(node.operand) : undefined;
        const isPointer = node.operator === "*" && inner && !inner.isLasting;
        return (isPointer && this.#pointee(inner.key, node)) || inner;
      }
      case "member": {
        const whole = this.objectOf(node.object, isComponent(node.name));
        if (whole?.key === "this" && language.hasBareFields)
          return { ...whole, key: named(node.name), node };
        return whole && this.child(whole, named(node.name), node);
      }
      case "index": {
        const whole = this.objectOf(node.object, false);
        return (
          whole && this.child(whole, `[${file.textOf(node.index).replace(/[\s.]/g, "")}]`, node)
        );
      }
      case "call": {
        const isGetter =
          /(^|\.)([gG]et|find|at$|\w+_mut$|single|unwrap|expect|into_inner)[^.]*$/.test(
            dotted(node.callee),
          );
        const path =
          isGetter &&
          !/random|axis|time|delta/i.test(dotted(node.callee).split(".").at(-1) ?? "") &&
          this.pathOf(node.callee);
        if (!path) return undefined;
        const args = node.args.map((arg) => file.textOf(arg).replace(/[\s.]/g, ""));
        return { ...path, key: args.length > 0 ? `${path.key}(${args})` : path.key, node };
      }
    }
    return undefined;
  }

  /** The path that a member of `node` belongs to: for a reference, what it refers to. */
  objectOf(node: Node, isForComponent: boolean): Path | undefined {
    const path = this.pathOf(node);
    const name = bare(node);
    if (!path || path.isLasting || name.type !== "name") return path;
    const { file } = this.#tracer.context.func;
    const held = this.memory.get(path.key)?.slot?.value;
    const isArrow = file.source.text.startsWith("->", node.end);
    const local = {
      declared: isArrow ? "*" : (this.#local(name.name)?.declared ?? ""),
      isComponent: isForComponent,
      isFromPath: !!held && held.role !== "unknown" && isPlainPath(held.node),
    };
    return (languages[file.source.language].shares(local) && this.#pointee(path.key, node)) || path;
  }

  #pointee(key: string, node: Node): Path | undefined {
    const held = this.memory.get(key)?.slot?.value;
    // A helper's parameter may refer to a local of its caller.
    const object =
      held?.object ??
      (this.#self || held?.context.func !== this.#tracer.context.func ? held?.path : undefined);
    return object && { ...object, node };
  }

  child(whole: Path, name: string, node: Node): Path {
    return { ...whole, key: `${whole.key}.${name}`, node };
  }

  /** What a key holds, unless that is just what outlived the last frame. */
  held(key: string, node: Node): Value | undefined {
    const [whole, entry] = this.memory.latest(key) ?? [];
    if (!whole || !entry?.slot) return undefined;
    const names = whole === key ? [] : key.slice(whole.length + 1).split(".");
    if (names.length > 1 && !key.startsWith("#")) return undefined;
    return names.reduce((value, name) => this.part(value, name, node), entry.slot.value);
  }

  read(path: Path): Value {
    const tracer = this.#tracer;
    const { key, node } = path;
    const [, entry] = this.memory.latest(key) ?? [];
    const held = this.held(key, node);
    const object = path.isLasting ? path : held?.object;
    if (!held || !entry?.slot) {
      return tracer.make(path.isLasting ? "stored" : "unknown", node, undefined, { path, object });
    }
    const { slot, time } = entry;
    slot.reads++;
    const changed = components.filter(
      (name) => (this.memory.get(`${key}.${name}`)?.time ?? 0) > time,
    );
    const parts = changed.map((name) => this.read(this.child(path, name, node)));
    const whole =
      parts.length === 0
        ? held
        : tracer.make("vector", node, [held, ...parts], { components: ["", ...changed] });
    return tracer.make("variable", node, [whole], { run: same, path, object, slot });
  }

  /** A member of a value. A component of a sum or a lerp is that sum or lerp, as all is one number. */
  part(value: Value, name: string, node: Node): Value {
    const tracer = this.#tracer;
    const inner = content(value);
    const index = inner.components?.indexOf(name) ?? -1;
    if (index >= 0) return inner.parts[index];
    if (inner.components?.[0] === "") return this.part(inner.parts[0], name, node);
    if (inner.role === "stored" || (inner.object && inner.parts.length === 0)) {
      const path = this.child((inner.path ?? inner.object) as Path, name, node);
      return tracer.make("stored", node, undefined, { path, object: path });
    }
    return isComponent(name) && inner.run ? value : tracer.make("unknown", node, [value]);
  }

  write(path: Path, value: Value): void {
    const tracer = this.#tracer;
    const { context, trace } = tracer;
    const { key, node } = path;
    if (!path.isLasting) {
      this.memory.set(key, value);
      const name = node.type === "name" ? node.name : "";
      const isParameter = context.func.node.parameters.some((each) => each.name === name);
      if (isParameter || mayNameClock(name)) this.#noteClock(name, value);
      return;
    }
    const isClock = isClockName(dotted(node));
    trace.writes.push({ path, value, context });
    tracer.context = { ...context, order: trace.writes.length };
    // Each statement that moves a value is judged by itself, on whatever the one before left.
    this.memory.set(key, feedsOn(value, key) && !isClock ? undefined : value);
    if (isClock) this.#noteClock(context.func.file.textOf(node), value);
  }
}
