// How often each function runs: by the engine's callbacks, and then by who calls it.

import { add, remembered } from "../collections.js";
import type { Entry, Pace } from "../engines/engine.js";
import { type Call, contains, dotted, lastName, usesName } from "../syntax.js";
import { type Frequency, frequencies, frequencyOf, isRepeated } from "./guards.js";
import type { Lookup } from "./lookup.js";
import { isSetUp } from "./names.js";
import type { Func, Handover, Within } from "./outline.js";
import { calls, handsOver } from "./signs.js";
import { type Trace, traceOf } from "./trace.js";

export interface Schedule {
  pace: Pace | "unknown";
  /** Of the frames, how many it runs in. */
  frequency: Frequency;
  /** Whether it also runs at another pace, which a fix for drawn frames would change. */
  isMixed?: boolean;
  /** Whether only a method's name says that a frame reaches it. */
  isGuessed?: boolean;
  /** Whether its pace is only what was assumed. */
  isAssumed?: boolean;
  /** How the engine calls it, if it does. */
  entry?: Entry;
  handover?: Handover;
  /** The calls of it that run each frame. */
  callers: Within<Call>[];
}

const plainly = (pace: Schedule["pace"], more?: Partial<Schedule>): Schedule => ({
  pace,
  frequency: frequencies.always,
  callers: [],
  ...more,
});

export const unknownSchedule = plainly("unknown");

const mostCallDepth = 40;
const mostTraces = 50;

export class Schedules {
  readonly lookup: Lookup;
  readonly #schedules = new Map<Func, Schedule | undefined>();
  readonly #traces = new Map<Func, Trace>();
  readonly #assumed: Pace | undefined;
  #depth = 0;

  /** For part of a file, `assumed` is the pace of a function that nothing calls. */
  constructor(lookup: Lookup, assumed?: Pace) {
    this.lookup = lookup;
    this.#assumed = assumed;
  }

  /** Only the latest are kept, as traces are large and quick to make again. */
  traceOf(func: Func): Trace {
    const trace = this.#traces.get(func) ?? traceOf(func, this.lookup);
    this.#traces.delete(func);
    this.#traces.set(func, trace);
    if (this.#traces.size > mostTraces)
      this.#traces.delete(this.#traces.keys().next().value as Func);
    return trace;
  }

  /** The calls of each function of a name, and the calls that could be of any method of that name. */
  readonly #calls = remembered((name: string) => {
    const plain = new Map<Func, Within<Call>[]>();
    const guessed: Within<Call>[] = [];
    for (const file of this.lookup.project.filesWith(name, calls)) {
      for (const call of file.calls.get(name) ?? []) {
        const { funcs, isPlain } = this.lookup.targetsOf(call.node, call.func);
        if (isPlain) for (const func of funcs) add(plain, func, call);
        else if (funcs.length > 0) guessed.push(call);
      }
    }
    return { plain, guessed };
  });

  readonly #handovers = remembered((name: string) => {
    const byFunc = new Map<Func, Handover[]>();
    for (const file of this.lookup.project.filesWith(name, handsOver)) {
      for (const each of file.handovers.get(name) ?? []) {
        for (const func of this.lookup.functionsNamed(each.node, each.func))
          add(byFunc, func, each);
      }
    }
    return byFunc;
  });

  readonly #guessed = new Map<string, Schedule>();

  isCalled(func: Func): boolean {
    return this.#calls(func.node.name).plain.has(func);
  }

  of(func: Func): Schedule {
    if (this.#schedules.has(func) || this.#depth > mostCallDepth) {
      return this.#schedules.get(func) ?? plainly("unknown");
    }
    this.#schedules.set(func, undefined);
    this.#depth++;
    const schedule = this.fromEngine(func) ?? this.#fromCallers(func);
    this.#depth--;
    this.#schedules.set(func, schedule);
    return schedule;
  }

  fromEngine(func: Func): Schedule | undefined {
    const { file, node } = func;
    if (func.isFrameLoop) return plainly("frame");
    const own = (file.handovers.get(node.name) ?? []).filter((each) =>
      this.lookup.functionsNamed(each.node, each.func).includes(func),
    );
    const mayBeElsewhere = node.name && own.length === 0 && file.engine.registrations.length > 0;
    const handovers = [
      ...(file.handovers.get(node) ?? []),
      ...(mayBeElsewhere ? (this.#handovers(node.name).get(func) ?? []) : own),
    ].filter((each) => !each.registration.isForOneFrame || this.#asksAgain(func, each));
    const handover = handovers.find((each) => each.registration.pace === "frame");
    if (handover) {
      const types = node.parameters.map(({ declared }) => declared).join();
      const isOccasional = file.engine.occasion?.test(
        handover.conditions + (/Query<[^>]*(Added|Changed)</.exec(types) ?? ""),
      );
      const isMixed = handovers.some((each) => each.registration.pace === "fixed");
      return plainly(isOccasional ? "once" : "frame", {
        entry: handover.registration,
        handover,
        isMixed,
      });
    }
    const entry = file.engine.callbacks.find(({ names, base, needs }) => {
      if (!names.includes(node.name)) return false;
      if (needs && !needs.test(file.source.text)) return false;
      // A method that is pasted alone has lost its class.
      if (!base || (this.#assumed && !this.isCalled(func))) return true;
      const bases = this.lookup.lineageOf(func.className, file).slice(1);
      return bases.length > 0
        ? bases.some((each) => base.test(each))
        : base.test("") && !this.isCalled(func);
    });
    const frequency =
      entry && file.engine.throttle?.test(file.source.text)
        ? frequencies.doubtful
        : frequencies.always;
    if (entry) return plainly(entry.pace, { entry, frequency });
    return handovers.length > 0 && !this.isCalled(func)
      ? plainly(handovers[0].registration.pace)
      : undefined;
  }

  /** Whether a function that is asked for one frame leads to the next one being asked for. */
  #asksAgain(func: Func, { registration }: Handover): boolean {
    const reached = new Set([func]);
    for (const each of reached) {
      const asks = contains(each.node, (node) => {
        if (node.type !== "call") return false;
        if (registration.call.test(dotted(node.callee))) return true;
        const { funcs, isPlain } = this.lookup.targetsOf(node, each);
        if (isPlain && reached.size < 8) for (const callee of funcs) reached.add(callee);
        return false;
      });
      if (asks) return true;
    }
    return false;
  }

  #fromCallers(func: Func): Schedule {
    const { name } = func.node;
    const assumed = () => {
      if (!func.parent || isSetUp(name)) return plainly("once");
      const pace = func.parent.parent ? undefined : this.#assumed;
      return pace ? plainly(pace, { entry: { pace }, isAssumed: true }) : plainly("unknown");
    };
    if (!name) return assumed();
    const { plain, guessed } = this.#calls(name);
    const direct = this.#join((plain.get(func) ?? []).filter((call) => call.func !== func));
    if (direct?.pace === "frame" || !func.className || guessed.length === 0) {
      return direct && direct.pace !== "unknown" ? direct : assumed();
    }
    const key = `${name} ${func.node.parameters.length}`;
    const fitting = () =>
      guessed.filter(({ node }) => node.args.length >= func.node.parameters.length);
    const shared = this.#guessed.get(key) ?? this.#join(fitting()) ?? plainly("unknown");
    if (shared.pace !== "unknown") this.#guessed.set(key, shared);
    if (shared.pace === "frame")
      return { ...shared, isGuessed: true, isMixed: shared.isMixed || direct?.pace === "fixed" };
    return [direct, shared].find((each) => each && each.pace !== "unknown") ?? assumed();
  }

  #join(calls: Within<Call>[]): Schedule | undefined {
    // A call from within a circle of calls says nothing.
    const open = calls.filter(
      ({ func }) => !this.#schedules.has(func) || this.#schedules.get(func),
    );
    if (open.length === 0) return undefined;
    const all = open.map((call) => this.#ofCall(call));
    const framed = all.filter(({ pace }) => pace === "frame");
    if (framed.length === 0) {
      return plainly(
        (["unknown", "fixed"] as const).find((pace) => all.some((each) => each.pace === pace)) ??
          "once",
      );
    }
    // The call that starts a loop is its first frame.
    const isStart = (i: number) =>
      all[i].pace === "once" &&
      framed.some(({ callers: [{ func }] }) => this.#isLoopOf(func, open[i]));
    return plainly("frame", {
      frequency: framed.reduce(
        (least, each) => Math.min(least, each.frequency),
        frequencies.doubtful,
      ),
      isMixed: all.some((each, i) => each.isMixed || (each.pace !== "frame" && !isStart(i))),
      isGuessed: framed.every((each) => each.isGuessed),
      callers: framed.flatMap((each) => each.callers),
    });
  }

  #isLoopOf(func: Func, start: Within<Call>): boolean {
    const isLoop = this.of(func).handover?.registration.isForOneFrame;
    return !!isLoop && func.parent?.node.name === lastName(start.node.callee);
  }

  #ofCall(call: Within<Call>): Schedule {
    const caller = this.of(call.func);
    if (caller.pace === "once" || caller.pace === "fixed") return caller;
    const guard = this.traceOf(call.func).calls.get(call.node)?.context.guard;
    const mentions = (name: string) => usesName(call.node, name);
    const own = Math.max(
      frequencyOf(guard),
      isRepeated(guard, mentions) ? frequencies.doubtful : 0,
    );
    if (own === frequencies.fixed) return plainly("fixed");
    if (own === frequencies.occasional) return plainly("once");
    const { pace, isMixed, isGuessed } = caller;
    return {
      pace,
      isMixed,
      isGuessed,
      frequency: Math.max(own, caller.frequency),
      callers: [call],
    };
  }
}
