// Turns a value into a term, looking up what its names hold.
import { same } from "../engines/calls.js";
import { type Unit, units } from "../engines/engine.js";
import { isLastTimestamp, isNamedLikeClock, isSpent, startsUnset } from "../find/frame-time.js";
import { meaningOf } from "../find/meanings.js";
import { isProgress } from "../find/names.js";
import type { Func } from "../find/outline.js";
import type { Schedules } from "../find/pace.js";
import { content, some, type Value } from "../find/values.js";
import { regrouped } from "./regroup.js";
import { evaluate, isKnownTerm, isNear, type Term, termsIn } from "./terms.js";

/** What someone has said of names: each is a number, or the frame's time in some unit. */
export type Given = ReadonlyMap<string, number | Unit>;

/** The key of the unit for any name that looks like the frame's time. */
export const anyClock = "*";

/** What could not be told for sure. */
export interface Doubts {
  /** The old value is also used in a way that cannot be followed. */
  isTangled?: boolean;
  /** The frame's time goes through something that cannot be followed. */
  hidesTime?: boolean;
  /** A name is taken for the frame's time, in seconds, only for what it is called. */
  assumedClock?: string;
  /** A name is given different things in different places. */
  isAmbiguous?: boolean;
  /** The frame's time is NaN in the first frame, which would stay in any value that it reaches. */
  startsUnset?: boolean;
  /** An input is a timer, a velocity or the like. */
  accumulates?: boolean;
}

export interface BuildOptions {
  schedules: Schedules;
  given: Given;
  /** Whether a value is the site's old one. */
  isSelf?: (value: Value) => boolean;
  /** Whether a name is worth looking up. By default all are. */
  matters?: (name: string, value: Value) => boolean;
}

const mostLookups = 60;
const mostNestedLookups = 8;

const nameOf = ({ node, context }: Value): string =>
  node.type === "declaration" ? node.name : context.func.file.textOf(node).replace(/\s+/g, "");

const isTimestamp = ({ kind }: Term) => kind === "timestamp";
const readsTime = (term: Term) => term.isTimed || termsIn(term).some(isTimestamp);
const atTrial = (term: Term) => evaluate(term, { self: 0, dt: 0.001 });
const agree = (terms: Term[]) => terms.every((term) => isNear(atTrial(term), atTrial(terms[0])));

/** `own` is the function whose text may be edited. It is left out within what was looked up. */
function newTerm(
  kind: Term["kind"],
  value: Value,
  own: Func | undefined,
  more: Partial<Term> = {},
): Term {
  const { parts = [] } = more;
  return {
    kind,
    value,
    parts,
    hasSelf: kind === "self" || parts.some((part) => part.hasSelf),
    isTimed: kind === "clock" || parts.some((part) => part.isTimed),
    place: value.context.func === own ? value.node : undefined,
    ...more,
  };
}

const input = (value: Value, own?: Func, number?: number) =>
  newTerm("input", value, own, { name: nameOf(value), number });

export class Builder {
  readonly doubts: Doubts = {};
  /** The lasting values that were read. */
  readonly reads: Value[] = [];
  readonly #options: BuildOptions;
  /** What is being looked up, so that a circle of names ends. */
  readonly #open = new Set<string>();
  #lookups = 0;

  constructor(options: BuildOptions) {
    this.#options = options;
  }

  build(value: Value, own?: Func): Term {
    const term = this.#build(value, own);
    const isNamed = /^(variable|stored|parameter|unknown)$/.test(value.role);
    return (isNamed && !term.hasSelf && this.#asClock(term, own)) || term;
  }

  /** A name that is said to be the frame's time, or is called that and holds nothing known. */
  #asClock(term: Term, own: Func | undefined): Term | undefined {
    const { given } = this.#options;
    const name = nameOf(term.value);
    const clock = (unit: Unit) =>
      newTerm("clock", term.value, own, { number: units[unit], name, isAssumed: true });
    const said = given.get(name);
    if (typeof said === "string") return clock(said);
    if (term.isTimed || !isNamedLikeClock(term.value) || isKnownTerm(term)) return undefined;
    const usual = given.get(anyClock) as Unit | undefined;
    if (!usual) this.doubts.assumedClock = name;
    return clock(/ms$|millis/i.test(name) ? "ms" : (usual ?? "s"));
  }

  readonly #isSelf = (value: Value) => this.#options.isSelf?.(value) ?? false;
  readonly #holdsSelf = (value: Value) => some(value, this.#isSelf);

  #matters(value: Value): boolean {
    return this.#open.size > 0 || (this.#options.matters?.(nameOf(value), value) ?? true);
  }

  #build(value: Value, own: Func | undefined): Term {
    const { role, number, run } = value;
    if (own && this.#isSelf(value)) return newTerm("self", value, own);
    if (role === "clock" && isSpent(value)) this.doubts.isAmbiguous = true;
    if (role === "number" || role === "clock" || role === "timestamp") {
      return newTerm(role, value, own, { number, name: nameOf(value) });
    }
    if (role === "stored" || role === "parameter") return this.#lookUp(value, own);
    if (role === "choice") return this.#choice(value, own);
    const holdsSelf = !!own && this.#holdsSelf(value);
    if (!run || (holdsSelf && (role === "vector" || role === "direction")))
      return this.#opaque(value, own, holdsSelf);
    const term = newTerm("operation", value, own, {
      run,
      parts: value.parts.map((part) => this.build(part, own)),
    });
    return this.#sinceLastFrame(term, own) ?? regrouped(term);
  }

  #choice(value: Value, own: Func | undefined): Term {
    const [test, ...arms] = value.parts;
    const moving = own ? arms.filter(this.#holdsSelf) : [];
    // A target that is at times the value itself only pauses the motion.
    if (moving.length === 1 && this.#isSelf(content(moving[0]))) return input(value);
    const onlyPicks =
      own && this.#holdsSelf(value)
        ? moving.length === 0
        : test.role === "unknown" && !some(test, ({ role }) => role === "clock");
    const reads = this.reads.length;
    const picker = onlyPicks ? input(test, own) : this.build(test, own);
    // What a test reads is no part of the result.
    this.reads.length = reads;
    return newTerm("operation", value, own, {
      run: value.run,
      parts: [picker, ...arms.map((arm) => this.build(arm, own))],
    });
  }

  /** Something that cannot be run, such as an unknown call. */
  #opaque(value: Value, own: Func | undefined, holdsSelf: boolean): Term {
    const { role, parts } = value;
    // A target such as `new Vector3(x, position.y, z)` only leaves one axis alone.
    const keepsAxes =
      role === "vector" &&
      parts.every((part) => content(part).role === "stored" || !this.#holdsSelf(part));
    if (holdsSelf && role !== "direction" && !keepsAxes) this.doubts.isTangled = true;
    if (this.#matters(value)) {
      // What goes into it is searched for a clock, but its fields are not looked up.
      const { schedules, given } = this.#options;
      const inner = new Builder({
        schedules,
        given,
        matters: (_, each) => each.role === "unknown",
      });
      const isTimed =
        parts.map((part) => inner.build(part)).some(readsTime) && role !== "direction";
      this.reads.push(...inner.reads);
      if (isTimed || value.isTooBig || inner.doubts.hidesTime) this.doubts.hidesTime = true;
    }
    return this.#lookUp(value, own);
  }

  #lookUp(value: Value, own: Func | undefined): Term {
    const name = nameOf(value);
    if (value.role === "stored") this.reads.push(value);
    const said = this.#options.given.get(name);
    if (said !== undefined) return input(value, own, typeof said === "number" ? said : undefined);
    const id = `${value.context.func.node.at} ${name}`;
    const isWorthIt =
      (value.role === "parameter" && !isNamedLikeClock(value)) || this.#matters(value);
    const isPastLimit = () => this.#open.size > mostNestedLookups || this.#lookups++ > mostLookups;
    if (!isWorthIt || this.#open.has(id) || isPastLimit()) return input(value, own);

    const { values, accumulates } = meaningOf(value, this.#options.schedules);
    this.#open.add(id);
    const terms = values.map((each) => this.build(each));
    this.#open.delete(id);
    const timed = terms.find(readsTime);
    if (timed && !accumulates) {
      // A field may start as a number, but each caller must pass the same.
      const others =
        value.role === "parameter" ? terms : terms.filter(({ kind }) => kind !== "number");
      if (!agree(others)) this.doubts.isAmbiguous = true;
      return newTerm("operation", value, own, { run: same, parts: [timed] });
    }
    if (accumulates || (terms.length === 0 && isProgress(name))) this.doubts.accumulates = true;
    if (terms.some(({ isTimed }) => isTimed)) this.doubts.hidesTime = true;
    const isKnown = terms.length > 0 && !accumulates && terms.every(isKnownTerm) && agree(terms);
    return input(value, own, isKnown ? atTrial(terms[0]) : undefined);
  }

  /** `now - last`, where each frame stores `now` in `last`, is the frame's time. */
  #sinceLastFrame({ value, parts: [now] }: Term, own: Func | undefined): Term | undefined {
    if (value.node.type !== "binary" || value.node.operator !== "-") return undefined;
    const { schedules } = this.#options;
    const [stamp, last] = [termsIn(now).find(isTimestamp), value.parts[1]];
    const isNow = (each: Value) => termsIn(this.build(each)).some(isTimestamp);
    if (!stamp || !isLastTimestamp(last, schedules, isNow)) return undefined;
    if (startsUnset(stamp.value, last, schedules)) this.doubts.startsUnset = true;
    const nowAt = (seconds: number) =>
      evaluate(now, {
        self: 0,
        dt: 0,
        given: (each) => (isTimestamp(each) ? seconds * (each.number as number) : undefined),
      });
    return newTerm("clock", value, own, { number: nowAt(2) - nowAt(1), name: nameOf(value) });
  }
}
