// Turns statements into a graph, and notes what they assign.
import { blank, withoutComments } from "./blank.js";
import {
  bystanders,
  type Call,
  calls,
  choose,
  constantOf,
  negate,
  operators,
  smoothCall,
  smoothDampResults,
  unityLerp,
} from "./calls.js";
import { fixedStep } from "./frame-time.js";
import { Graph, type Value } from "./graph.js";
import { type Language, languageOf } from "./language.js";
import { assignments, mostCharacters, parse, placeOf, type Syntax } from "./parse.js";
import { type Place, Refusal, refusalAt } from "./source.js";

type CallSyntax = Extract<Syntax, { type: "CallExpression" }>;

export interface Assignment {
  value: Value;
  /** What is assigned to, as the reader wrote it. */
  text: string;
  /** The method that takes the new value, if there is no `=`. */
  setter?: string;
  /** Whether a method changed it in place. */
  isInPlace?: boolean;
}

/** How a lerp was called: a function's whole name, or a method's from its dot. */
export interface Spelling {
  callee: string;
  isMethod: boolean;
}

const branching = /\b(if|elif|else|for|while|match|switch|return)\b/;

export class Program {
  readonly code: string;
  readonly language: Language;
  readonly graph = new Graph();
  /** Each name's last assignment. */
  readonly assigned = new Map<string, Assignment>();
  /** Numbers that names start with, before the frames that change them. */
  readonly initial = new Map<string, number>();
  readonly lerps = new Map<Value, Spelling>();
  /** The code with all but its expressions blanked out. */
  readonly plain: string;

  constructor(code: string) {
    if (code.length > mostCharacters) throw new Refusal("tooLong", { most: mostCharacters });
    this.code = code;
    const bare = withoutComments(code);
    for (const [pattern, key] of [
      [fixedStep, "fixedStep"],
      [branching, "branches"],
    ] as const) {
      const found = pattern.exec(bare);
      if (found) throw this.refuse({ at: found.index, end: found.index + found[0].length }, key);
    }
    this.language = languageOf(bare);
    this.plain = blank(bare);
    const statements = parse(code, this.plain);
    if (statements.length === 0) throw new Refusal("empty");

    // A first reading finds the names that are set to a number and then changed, as in `let x = 0`.
    const starts = statements.map((statement) => {
      const name = this.#state(statement);
      const value = this.assigned.get(name ?? "")?.value;
      return name && value?.run && value.parts.length === 0 ? { name, value } : undefined;
    });
    const rest = statements.filter((_, i) => {
      const start = starts[i];
      if (!start || this.assigned.get(start.name)?.value === start.value) return true;
      this.initial.set(start.name, start.value.run?.() ?? 0);
      return false;
    });
    this.assigned.clear();
    for (const statement of rest) this.#state(statement);
  }

  refuse(place: Place, key: string): Refusal {
    return refusalAt(this.code, place, key);
  }

  textOf({ at, end }: Place): string {
    const from = this.code.endsWith("new ", at) ? at - "new ".length : at;
    return withoutComments(this.code.slice(from, end)).replace(/\s+/g, " ");
  }

  /** Runs a statement, and returns the name that it assigns. */
  #state(node: Syntax): string | undefined {
    if (node.type === "BinaryExpression" && assignments.includes(node.operator)) {
      const { left, right, operator } = node;
      const value =
        operator === "=" ? this.#value(right) : this.#binary(node, operator[0], left, right);
      return this.#assign(left, value);
    }
    if (node.type !== "CallExpression") throw this.refuse(placeOf(node), "unused");
    const path = this.#pathOf(node.callee);
    if (bystanders.test(path)) return undefined;

    if (smoothCall.name.test(path) && node.arguments.length === 4) {
      const parts = node.arguments.map((part) => this.#value(part));
      const value = this.graph.add(path, node, parts, { run: smoothCall.run });
      return this.#assign(node.arguments[0], value, true);
    }

    const toGetter = (text: string) =>
      text.replace(/\b([sS])et(?=(?:[A-Z_]\w*)?$)/, (_, s) => (s === "s" ? "get" : "Get"));
    if (toGetter(path) !== path && node.arguments.length === 1) {
      const [name, setter] = [`${toGetter(path)}()`, this.textOf(node.callee)];
      this.assigned.set(name, {
        value: this.#value(node.arguments[0]),
        text: `${toGetter(setter)}()`,
        setter,
      });
      return name;
    }

    if (path.endsWith(".set") && node.callee.type === "MemberExpression") {
      return this.#assign(node.callee.object, this.#unknown(node, node.arguments), true);
    }

    const value = this.#value(node);
    if (!value.run) throw this.refuse(node.callee, "unknownCall");
    // In GDScript and Rust, `lerp` only returns its result.
    const onlyReturns =
      /rust|gdscript|harp/.test(this.language.name) && !/smooth_nudge$/.test(path);
    let object: Syntax = node;
    while (object.type === "CallExpression" && object.callee.type === "MemberExpression") {
      const { call, isMethod } = this.#match(object) ?? {};
      if (!call) break;
      if (onlyReturns || !isMethod || !call.changes) throw this.refuse(node, "unused");
      object = object.callee.object;
    }
    if (object === node) throw this.refuse(node, "unused");
    return this.#assign(object, value, true);
  }

  #assign(node: Syntax, value: Value, isInPlace = false): string {
    const name = this.#nameOf(node);
    if (!name) throw this.refuse(placeOf(node), "unreadable");
    this.assigned.set(name, { value, text: this.textOf(node), isInPlace });
    return name;
  }

  #pathOf({ at, end }: Place): string {
    return this.plain.slice(at, end).replace(/[\s?]/g, "");
  }

  /** For `a`, `a.b[i]`, `*a` and `a.get()`: whatever can stand for one stored number. */
  #nameOf(node: Syntax): string | undefined {
    const isPath = (link: Syntax): boolean =>
      link.type === "Identifier" ||
      link.type === "ThisExpression" ||
      (link.type === "MemberExpression" && isPath(link.object)) ||
      (link.type === "CallExpression" &&
        !link.arguments.length &&
        !this.#match(link) &&
        isPath(link.callee));
    if (node.type === "UnaryExpression" && "*&".includes(node.operator))
      return this.#nameOf(node.argument);
    return isPath(node) ? this.#pathOf(node).replace(/^\(([^()]*)\)$/, "$1") : undefined;
  }

  #match(node: CallSyntax): { call: Call; isMethod: boolean } | undefined {
    const path = this.#pathOf(node.callee);
    const isUnity = this.language.name === "unity";
    const call = calls.find((each) => each.name.test(path) && (each !== unityLerp || isUnity));
    if (!call) return undefined;
    const isMethod = node.callee.type === "MemberExpression" && node.arguments.length < call.count;
    // `Mathf.Lerp(a, b)` is half typed, and no method of something called Mathf.
    const isLibrary = /(^|\.)(Math\w*|FMath|Vector\d|Quaternion|Color|std|glm|f32)\.\w+$/.test(
      path,
    );
    return { call, isMethod: isMethod && !isLibrary };
  }

  #named(name: string, place: Place): Value {
    const constant = constantOf(name);
    if (constant !== undefined) return this.#number(constant, place);
    const own = this.assigned.get(name);
    if (own) return own.value;
    const whole = [...this.assigned].find(([other]) => name.startsWith(`${other}.`));
    if (whole) return this.graph.add(`?${name}`, place, [whole[1].value]);
    return this.graph.add(`name ${name}`, place, [], { name });
  }

  #number(number: number, place: Place): Value {
    return this.graph.add(String(number), place, [], { run: () => number });
  }

  /** Something that cannot be worked out. It can still be the target. */
  #unknown(node: Syntax, parts: Syntax[]): Value {
    const place = placeOf(node);
    return this.graph.add(
      `?${this.#pathOf(place)}`,
      place,
      parts.map((part) => this.#value(part)),
    );
  }

  #value(node: Syntax): Value {
    const name = this.#nameOf(node);
    if (name) return this.#named(name, node);
    switch (node.type) {
      case "Literal":
        return typeof node.value === "number"
          ? this.#number(node.value, node)
          : this.#unknown(node, []);
      case "UnaryExpression":
        if ("+*&".includes(node.operator)) return this.#value(node.argument);
        if (node.operator !== "-") return this.#unknown(node, [node.argument]);
        return this.graph.add("negate", node, [this.#value(node.argument)], { run: negate });
      case "BinaryExpression":
        if (assignments.includes(node.operator)) break;
        return this.#binary(node, node.operator, node.left, node.right);
      case "ConditionalExpression":
        return this.graph.add(
          "choose",
          placeOf(node),
          [node.test, node.consequent, node.alternate].map((part) => this.#value(part)),
          { run: choose },
        );
      case "MemberExpression":
        return this.#unknown(node, [node.object]);
      case "CallExpression":
        return this.#call(node);
    }
    throw this.refuse(placeOf(node), "unreadable");
  }

  #binary(node: Syntax, operator: string, left: Syntax, right: Syntax): Value {
    const run = operators.get(operator);
    if (!run) return this.#unknown(node, [left, right]);
    const [a, b] = [left, right].map((each) =>
      each.type === "Literal" && /^\d+$/.test(each.raw) ? Number(each.raw) : Number.NaN,
    );
    if (operator === "/" && a % b > 0 && !/js|any/.test(this.language.name)) {
      throw this.refuse(placeOf(node), "wholeDivision");
    }
    return this.graph.add(operator, placeOf(node), [this.#value(left), this.#value(right)], {
      run,
    });
  }

  #call(node: CallSyntax): Value {
    const { callee } = node;
    if (/\.SmoothDamp(Angle)?$/.test(this.#pathOf(callee))) return this.#smoothDamp(node);
    const object = callee.type === "MemberExpression" ? [callee.object] : [];
    const match = this.#match(node);
    if (!match) return this.#unknown(node, [...object, ...node.arguments]);

    const { call, isMethod } = match;
    const parts = [...(isMethod ? object : []), ...node.arguments];
    if (parts.length !== call.count) throw this.refuse(node, "wrongCount");
    const values = parts.map((part) => this.#value(part));
    const value = this.graph.add(String(call.name), node, values, { run: call.run });
    if (call.isLerp) {
      const spelled = isMethod && callee.type === "MemberExpression" ? callee.property : callee;
      this.lerps.set(value, { callee: this.textOf(spelled), isMethod });
    }
    return value;
  }

  #smoothDamp(node: CallSyntax): Value {
    const [, , velocity, , maxSpeed, dt] = node.arguments;
    if (node.arguments.length < 4 || node.arguments.length > 6)
      throw this.refuse(node, "wrongCount");
    if (maxSpeed && !/Infinity$/.test(this.#pathOf(maxSpeed)))
      throw this.refuse(placeOf(maxSpeed), "unknownCall");
    const parts = node.arguments.slice(0, 4).map((part) => this.#value(part));
    parts.push(dt ? this.#value(dt) : this.#named("Time.deltaTime", node));
    const [position, speed] = smoothDampResults.map((run, i) =>
      this.graph.add(`SmoothDamp ${i}`, node, parts, { run }),
    );
    this.#assign(velocity, speed);
    return position;
  }
}
