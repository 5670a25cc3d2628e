// What one file holds: its functions, calls and stores, each with where it lies.

import { add } from "../collections.js";
import type { Engine, Registration } from "../engines/engine.js";
import type { Source } from "../report.js";
import {
  type Assignment,
  bare,
  type Call,
  type Class,
  type Declaration,
  dotted,
  eachChild,
  type Loop,
  lastName,
  type Node,
  type Place,
  type Routine,
  type Tree,
  usesName,
} from "../syntax.js";
import { isIteration, stemOf } from "./names.js";

/** A function. The top level of a file is one too, as is the body of a loop over frames. */
export interface Func {
  file: Outline;
  node: Routine;
  /** "" outside a class. */
  className: string;
  parent?: Func;
  isFrameLoop?: boolean;
  /** Its parameters and variables, in whichever block. */
  locals: Map<string, Declaration>;
  /** The stems of what it assigns to. */
  assigned: Set<string>;
}

export interface Within<Found extends Node> {
  node: Found;
  func: Func;
}

/** Something that gives a name a value. */
export interface Store extends Within<Declaration | Assignment> {
  /** The class of a field, or of the method that assigns. */
  className: string;
  isField: boolean;
}

/** A function, or the name of one, that is handed to the engine. */
export interface Handover extends Within<Node> {
  call: Call;
  registration: Registration;
  /** The text of what is chained to it, such as Bevy's `run_if`. */
  conditions: string;
}

export class Outline {
  readonly source: Source;
  readonly engine: Engine;
  readonly errors: Place[];
  /** Whether it is a JavaScript module, whose names are not global. */
  readonly isModule: boolean;
  /** Its folder, then each folder around that, ending in "/". The last is "". */
  readonly folders: string[];
  readonly top: Func;
  readonly funcs: Func[] = [];
  readonly funcsByName = new Map<string, Func[]>();
  readonly classes = new Map<string, Class>();
  readonly calls = new Map<string, Within<Call>[]>();
  /** By `stemOf` what is stored to. Variables of a function that holds no other are left out. */
  readonly stores = new Map<string, Store[]>();
  /** By the function's name, or by the function itself if it is written in place. */
  readonly handovers = new Map<string | Node, Handover[]>();
  readonly frameLoops = new Set<Node>();
  readonly imports: (Place & { from: string; names: string[] })[] = [];
  /** Names that are tested for equality, divided with a remainder or used as an index. */
  readonly counted = new Set<string>();

  constructor(source: Source, engine: Engine, { body, errors }: Tree) {
    this.source = source;
    this.engine = engine;
    this.errors = errors;
    this.folders = [...source.path.matchAll(/^|\//g)]
      .map(({ index, 0: slash }) => source.path.slice(0, index + slash.length))
      .reverse();
    this.isModule = source.language === "javascript" && /^(import|export)\b/m.test(source.text);
    this.top = this.#enter(routineOf({ type: "block", at: 0, end: source.text.length, body }), "");
  }

  textOf({ at, end }: Place): string {
    return this.source.text.slice(at, end);
  }

  #enter(node: Routine, className: string, parent?: Func, isFrameLoop = false): Func {
    const locals = new Map(node.parameters.map((each) => [each.name, each]));
    const func = {
      file: this,
      node,
      className,
      parent,
      isFrameLoop,
      locals,
      assigned: new Set<string>(),
    };
    this.funcs.push(func);
    if (node.name) add(this.funcsByName, node.name, func);
    this.#visit(node.body, func);
    return func;
  }

  #visit(node: Node, func: Func): void {
    switch (node.type) {
      case "routine":
        this.#enter(
          node,
          this.source.language === "javascript" && isConstructor(node)
            ? node.name
            : (node.owner ?? func.className),
          func,
        );
        return;
      case "class":
      case "fields":
        this.#visitMembers(node.body, func, node.name ?? "", node.type === "class");
        if (node.type === "class" && (node.bases.length > 0 || !this.classes.has(node.name)))
          this.classes.set(node.name, node);
        return;
      case "loop":
        if (!this.#drawsFrames(node)) break;
        this.frameLoops.add(node);
        this.#enter(routineOf(node.body), func.className, func, true);
        return;
      case "declaration":
        func.locals.set(node.name, node);
        if (!func.parent) this.#store(node.name, node, func, "", false);
        break;
      case "assignment":
        func.assigned.add(stemOf(node.target));
        this.#store(stemOf(node.target), node, func, func.className, false);
        break;
      case "import":
        this.imports.push(node);
        break;
      case "index":
        this.counted.add(lastName(node.index));
        break;
      case "binary":
        if (/^([=!]=|%)$/.test(node.operator)) this.counted.add(dotted(node.left));
        break;
      case "call":
        this.#visitCall(node, func);
        return;
    }
    eachChild(node, (child) => this.#visit(child, func));
  }

  #visitMembers(members: Node[], func: Func, className: string, isClass: boolean): void {
    // A GDScript file with no class_name is a class all the same.
    const owner = className || (isClass ? this.source.path : "");
    for (const member of members) {
      const value = member.type === "declaration" ? member.value : member;
      if (member.type === "declaration") this.#store(member.name, member, func, owner, true);
      if (value?.type === "routine") this.#enter(value, value.owner ?? (owner || "{}"), func);
      else if (value) this.#visit(value, func);
    }
  }

  #store(name: string, node: Store["node"], func: Func, className: string, isField: boolean): void {
    const target = node.type === "assignment" && bare(node.target);
    const isOwnLocal = target && target.type === "name" && func.parent && func.locals.has(name);
    if (name && !isOwnLocal) add(this.stores, name, { node, func, className, isField });
  }

  #visitCall(call: Call, func: Func): void {
    add(this.calls, lastName(call.callee), { node: call, func });
    this.#noteHandovers(call, func);
    this.#visit(call.callee, func);
    for (const arg of call.args) {
      // The function of a `forEach` is a loop's body, and no function of its own.
      if (arg.type !== "routine" || !isIteration(call)) this.#visit(arg, func);
      else this.#visit(arg.body, func);
    }
  }

  #noteHandovers(call: Call, func: Func): void {
    const { registrations } = this.engine;
    if (registrations.length === 0 || call.args.length === 0) return;
    const callee = dotted(call.callee);
    const registration = registrations.find(
      (each) => each.call.test(callee) && (each.schedule?.test(this.textOf(call.args[0])) ?? true),
    );
    if (!registration) return;
    const note = (wrapped: Node, conditions: string): void => {
      const node = bare(wrapped);
      if (node.type === "other") for (const part of node.parts) note(part, conditions);
      else if (node.type !== "call") {
        const key = node.type === "routine" ? node : lastName(node);
        add(this.handovers, key, { node, func, call, registration, conditions });
      } else if (node.callee.type === "member") {
        const { object } = node.callee;
        note(object, conditions + this.textOf({ at: object.end, end: node.end }));
      }
    };
    for (const arg of call.args) note(arg, "");
  }

  /** A loop around one that draws, such as a loop over levels, does not count. */
  #drawsFrames(loop: Loop): boolean {
    const { loopWords } = this.engine;
    const draws = (place: Place) => {
      const text = this.textOf(place);
      return loopWords.some((word) => text.includes(word) && RegExp(`\\b${word}\\b`).test(text));
    };
    if (loopWords.length === 0 || !draws(loop)) return false;
    // One that also waits, or that counts its frames, does the same on any screen, only sooner or later.
    const last = loop.body.body.at(-1);
    const counts =
      loop.over ||
      (loop.names.length > 0 && last?.type === "assignment" && last.value.type === "number");
    if (counts || /WaitForSeconds|create_timer/.test(this.textOf(loop))) return false;
    const isOwn = (node: Node) => node.type !== "loop" && node.type !== "block" && draws(node);
    return (loop.test !== undefined && draws(loop.test)) || loop.body.body.some(isOwn);
  }
}

/** In older JavaScript, a class is a function with a capital that uses `this`. */
const isConstructor = ({ name, body }: Routine) => /^[A-Z]/.test(name) && usesName(body, "this");

function routineOf(body: Routine["body"]): Routine {
  const { at, end } = body;
  return {
    type: "routine",
    at,
    end,
    name: "",
    parameters: [],
    parameterList: { at, end: at },
    body,
  };
}
