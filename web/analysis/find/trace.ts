// Follows a function's statements in order, and notes what each stores and calls.
import { same } from "../engines/calls.js";
import { type Block, type Call, eachChild, type Node, type Routine } from "../syntax.js";
import { valueOfExpression } from "./expressions.js";
import type { Guard } from "./guards.js";
import type { Lookup } from "./lookup.js";
import type { Changes } from "./memory.js";
import type { Func } from "./outline.js";
import { type Context, newValue, type Path, type Value } from "./values.js";
import { Variables } from "./variables.js";

export interface Write {
  path: Path;
  value: Value;
  context: Context;
}

export interface Trace {
  /** To lasting paths, in order. */
  writes: Write[];
  /** The value of each declaration and assignment. */
  stored: Map<Node, Value>;
  calls: Map<Call, { args: Value[]; context: Context }>;
  /** What it returns, each with the test that leads there. */
  results: { value: Value; test?: Value }[];
}

export function traceOf(func: Func, lookup: Lookup): Trace {
  const tracer = new Tracer(func, lookup);
  tracer.variables.enter(func.node.parameters);
  tracer.run(func.node.body);
  return tracer.trace;
}

/** Whether nothing after these statements runs. */
const leaves = (node: Node | undefined): boolean =>
  node?.type === "exit" || (node?.type === "block" && leaves(node.body.at(-1)));

const statementsOf = (node: Node | undefined): Node[] =>
  node?.type === "block" ? node.body : node ? [node] : [];

export class Tracer {
  readonly trace: Trace = { writes: [], stored: new Map(), calls: new Map(), results: [] };
  readonly lookup: Lookup;
  readonly variables: Variables = new Variables(this);
  context: Context;
  /** Those of the function being read, which may be a helper. */
  #results = this.trace.results;
  #test: Value | undefined;
  #depth = 0;

  constructor(func: Func, lookup: Lookup) {
    this.lookup = lookup;
    this.context = { func, statement: func.node, order: 0 };
  }

  make(role: Value["role"], node: Node, parts?: Value[], more?: Partial<Value>): Value {
    return newValue(role, node, this.context, parts, more);
  }

  /** The same value and object, through brackets, a cast or a helper. */
  passOn(node: Node, value: Value): Value {
    return this.make("copy", node, [value], { run: same, path: value.path, object: value.object });
  }

  /** Returns the value of an expression. `isUsed` is false for a statement of its own. */
  run(node: Node, isUsed = true): Value {
    switch (node.type) {
      case "block":
        return this.#block(node, isUsed);
      case "choice":
        return this.#choice(node, isUsed);
      case "switch":
        return this.#switch(node, isUsed);
      case "loop":
        if (this.context.func.file.frameLoops.has(node)) break;
        if (node.test) this.run(node.test);
        this.loop(node, node.names, node.body, node.over && this.run(node.over));
        break;
      case "exit":
        if (node.value) this.#results.push({ value: this.run(node.value), test: this.#test });
        break;
      case "declaration": {
        const value = node.value && this.run(node.value);
        if (value) this.trace.stored.set(node, value);
        this.variables.declare(node, value);
        break;
      }
      case "class":
      case "fields":
        return this.#fields(node);
      case "routine":
      case "import":
        break;
      default:
        return valueOfExpression(this, node, isUsed);
    }
    return this.make("unknown", node);
  }

  /** Runs the body once, as a branch that may not be taken. */
  loop(node: Node, names: string[], body: Block, over?: Value): void {
    const guard = this.#guard(node, 0, undefined, body.body, names);
    const changes = this.#branch(guard, () =>
      this.variables.scoped(() => {
        for (const name of names) if (over) this.variables.declareItem(name, node);
        this.run(body, false);
      }),
    );
    this.#merge(node, this.make("unknown", node), changes, new Map());
  }

  /**
   * The value of a call of the project's own function, by running its body in place. With `object`,
   * it may change things too. Undefined if it cannot be followed.
   */
  inline(
    helper: Func,
    args: Value[],
    object: Value | undefined,
    mayWrite: boolean,
  ): Value | undefined {
    if (this.#depth > 2) return undefined;
    const outer = { context: this.context, results: this.#results, test: this.#test };
    const { writes } = this.trace;
    const writesBefore = writes.length;
    this.#depth++;
    this.#results = [];
    this.#test = undefined;
    const read = () =>
      this.variables.within(helper.node, args, object, () => {
        this.context = { ...outer.context, func: helper };
        this.run(helper.node.body, false);
      });
    if (mayWrite) read();
    else this.variables.memory.branch(read);
    const result = this.#result(helper.node);
    this.#depth--;
    this.#results = outer.results;
    this.#test = outer.test;
    if (!mayWrite && writes.splice(writesBefore).length > 0) {
      this.context = outer.context;
      return undefined;
    }
    this.context = { ...outer.context, order: writes.length };
    for (const write of writes.slice(writesBefore)) write.context = outer.context;
    return result ?? (mayWrite ? this.make("unknown", helper.node) : undefined);
  }

  #result(node: Routine): Value | undefined {
    return this.#results.reduceRight<Value | undefined>(
      (rest, { value, test }) =>
        rest ? this.#choose(node, test ?? this.make("unknown", node), value, rest) : value,
      undefined,
    );
  }

  #block(block: Block, isUsed: boolean): Value {
    const outer = this.context;
    let last: Value | undefined;
    this.variables.scoped(() => {
      for (const node of block.body) {
        const isResult = isUsed && !!block.hasValue && node === block.body.at(-1);
        if (!isResult) this.context = { ...this.context, statement: node };
        last = this.run(node, isResult);
        this.#passExits(node, block.body);
      }
    });
    this.context = { ...outer, order: this.context.order };
    return (block.hasValue && last) || this.make("unknown", block);
  }

  /** What follows an early exit runs only if that was not taken. */
  #passExits(node: Node | undefined, rest: Node[]): void {
    if (node?.type !== "choice" || leaves(node.yes) === leaves(node.no)) return;
    const arm = leaves(node.yes) ? 1 : 0;
    this.context = { ...this.context, guard: this.#guard(node, arm, node.test, rest) };
    if (arm === 1) this.#passExits(node.no, rest);
  }

  #choice(node: Extract<Node, { type: "choice" }>, isUsed: boolean): Value {
    const test = this.run(node.test);
    const outerTest = this.#test;
    const results: Value[] = [];
    const [yes, no] = [node.yes, node.no].map((arm, i): Changes | undefined => {
      this.#test = i === 0 && !outerTest ? test : undefined;
      const changes = this.#branch(this.#guard(node, i, node.test, statementsOf(arm)), () => {
        if (arm && !isUsed) this.context = { ...this.context, statement: arm };
        results[i] = arm ? this.run(arm, isUsed) : this.make("unknown", node);
      });
      return leaves(arm) ? undefined : changes;
    });
    this.#test = outerTest;
    this.#merge(node, test, yes ?? no ?? new Map(), no ?? yes ?? new Map());
    return isUsed ? this.#choose(node, test, results[0], results[1]) : test;
  }

  #switch(node: Extract<Node, { type: "switch" }>, isUsed: boolean): Value {
    this.run(node.subject);
    const test = this.make("unknown", node.subject);
    const results: Value[] = [];
    const arms = node.arms.map((arm, i) =>
      this.#branch(this.#guard(node, i, undefined, arm.body), () => {
        results.push(this.run(arm, isUsed));
      }),
    );
    for (const changes of arms) this.#merge(node, test, changes, new Map());
    if (!isUsed || results.length === 0) return test;
    return results.reduceRight((rest, value) => this.#choose(node, test, value, rest));
  }

  #fields(node: Extract<Node, { type: "class" | "fields" }>): Value {
    const parts: Value[] = [];
    const components: string[] = [];
    eachChild(node, (member) => {
      if (member.type === "class") this.#fields(member);
      if (member.type !== "declaration" || !member.value) return;
      const value = this.run(member.value);
      this.trace.stored.set(member, value);
      parts.push(value);
      components.push(member.name.toLowerCase());
    });
    const isVector = parts.length > 0 && components.every((name) => /^[xyzw]$/.test(name));
    return isVector
      ? this.make("vector", node, parts, { components })
      : this.make("unknown", node, parts);
  }

  #guard(
    node: Node,
    arm: number,
    test: Node | undefined,
    body: Node[],
    loopNames?: string[],
  ): Guard {
    const { func, guard: outer } = this.context;
    return { node, arm, test, holds: arm === 0, body, loopNames, func, outer };
  }

  #branch(guard: Guard, run: () => void): Changes {
    const outer = this.context;
    this.context = { ...outer, guard };
    const changes = this.variables.memory.branch(run);
    this.context = { ...outer, order: this.context.order };
    return changes;
  }

  #choose(node: Node, test: Value, yes: Value, no: Value): Value {
    return this.make("choice", node, [test, yes, no], { run: (holds, a, b) => (holds ? a : b) });
  }

  /** After two branches, a variable holds what either left in it. */
  #merge(node: Node, test: Value, yes: Changes, no: Changes): void {
    const { variables } = this;
    for (const key of new Set([...yes.keys(), ...no.keys()])) {
      const [a, b] = [yes, no].map((changes) =>
        changes.has(key) ? changes.get(key)?.slot?.value : variables.held(key, node),
      );
      variables.memory.set(key, a && b && a !== b ? this.#choose(node, test, a, b) : a && b);
    }
  }
}
