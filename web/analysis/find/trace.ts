// The state of tracing one function.
import type { Block, Declaration, Node, Place } from "../syntax.js";
import { type Context, type File, type Func, type Guard, textOf } from "./facts.js";
import { Memory } from "./memory.js";
import { Path } from "./path.js";
import { make, type Value } from "./values.js";

/** A routine, a loop, or a whole file. */
export interface Body extends Place {
  name?: string;
  parameters?: Declaration[];
  parameterList?: Place;
  body: Block;
  test?: Node | undefined;
  names?: string[];
  type?: string;
}

/** What the functions of one file have in common. */
export interface Shared {
  file: File;
  globals: Path;
  classNamed(name: string): Path;
  waiting: [Func, Body][];
}

export function startFunction(shared: Shared, node: Body, self: Path, outer?: Context): Func {
  const { at, end } = node.body;
  const func: Func = {
    at: node.at,
    end: node.end,
    file: shared.file,
    name: node.name ?? "",
    self,
    outer,
    parameters: [],
    parameterList: node.parameterList ?? { at, end: at },
    body: { at, end },
    stores: [],
    calls: [],
    result: undefined,
    waits: [],
    isLoop: node.type === "loop",
    isCounted: Boolean(node.names?.length),
    test: undefined,
  };
  shared.file.funcs.push(func);
  shared.waiting.push([func, node]);
  return func;
}

export class Trace {
  readonly shared: Shared;
  readonly func: Func;
  readonly memory: Memory;
  context: Context;
  /** It differs from the function's own while the fields of a class are read. */
  self: Path;

  constructor(shared: Shared, func: Func) {
    this.shared = shared;
    this.func = func;
    this.memory = new Memory(func);
    this.self = func.self;
    this.context = { ...func.body, func, guard: undefined, scope: func.outer?.scope };
  }

  get language(): File["language"] {
    return this.func.file.language;
  }

  textOf(place: Place): string {
    return textOf(this.func.file, place);
  }

  other(place: Place, parts?: Value[]): Value {
    return make(this.func, place, "other", undefined, parts);
  }

  read(found: Path | Value, place: Place): Value {
    return found instanceof Path ? this.memory.read(found, place) : found;
  }

  write(path: Path, value: Value, isDeclaration = false): void {
    this.memory.write(path, value, this.context, isDeclaration);
  }

  /** Makes a name stand for a path, or for a new variable. Outside any block it is a global. */
  declare(name: string, path?: Path): Path {
    const { scope } = this.context;
    if (!scope) return this.shared.globals.child(name);
    const variable = path ?? new Path(this.func.file, "local", name);
    if (!path) variable.func = this.func;
    scope.names ??= new Map();
    scope.names.set(name, variable);
    return variable;
  }

  moveTo({ at, end }: Place, guard = this.context.guard, scope = this.context.scope): void {
    this.context = { at, end, func: this.func, guard, scope };
  }

  guard(kind: Guard["kind"], test: Value, holds = true, hasElse = false): Guard {
    return { kind, test, holds, hasElse, context: this.context, effects: [] };
  }

  /** Runs in a scope of its own. */
  inside<Result>(guard: Guard | undefined, run: () => Result): Result {
    const { context } = this;
    this.moveTo(context, guard, { names: undefined, outer: context.scope });
    const result = run();
    this.context = context;
    return result;
  }
}
