// Builds a site's formula, looking up what its names hold.
import { same } from "../engines/calls.js";
import { type Unit, units } from "../engines/engine.js";
import { isLastTimestamp, meaningOf } from "../find/meanings.js";
import { isClockName, isProgress } from "../find/names.js";
import type { Func } from "../find/outline.js";
import type { Schedules } from "../find/pace.js";
import type { Site } from "../find/sites.js";
import { content, some, type Value } from "../find/values.js";
import { dotted } from "../syntax.js";
import {
  addedBy,
  evaluate,
  isNear,
  keptBy,
  operandsOf,
  type Term,
  termsIn,
  trialValue,
} from "./terms.js";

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

export interface Formula extends Doubts {
  root: Term;
  /** The operands that set how fast it moves. */
  tuning: Term[];
  /** The others, which set where to. */
  aims: Term[];
  /** The lasting values that it reads, other than its own. */
  reads: Value[];
}

const mostLookups = 60;

export function nameOf({ node, context }: Value): string {
  return node.type === "declaration"
    ? node.name
    : context.func.file.textOf(node).replace(/\s+/g, "");
}

export class Builder {
  readonly doubts: Doubts = {};
  readonly reads: Value[] = [];
  readonly #schedules: Schedules;
  readonly #given: Given;
  readonly #isSelf: Site["isSelf"];
  /** Whether a name is worth looking up. */
  readonly #matters: (name: string, role: Value["role"]) => boolean;
  /** What is being looked up, so that a circle of names ends. */
  readonly #open = new Set<string>();
  #lookups = 0;

  constructor(
    schedules: Schedules,
    given: Given,
    isSelf: Site["isSelf"] = () => false,
    matters = (_name: string, _role: Value["role"]) => true,
  ) {
    this.#schedules = schedules;
    this.#given = given;
    this.#isSelf = isSelf;
    this.#matters = matters;
  }

  /** `own` is the function whose text may be edited. It is left out within what was looked up. */
  build(value: Value, own?: Func): Term {
    const term = this.#build(value, own);
    const isNamed = /^(variable|stored|parameter|unknown)$/.test(value.role);
    if (!isNamed || term.hasSelf || term.kind === "number") return term;
    const name = nameOf(value);
    const said = this.#given.get(name);
    if (typeof said === "string")
      return this.#leaf("clock", value, own, { number: units[said], name, isAssumed: true });
    if (
      term.isTimed ||
      (!isClockName(dotted(value.node).replace(/\.get(\w+)\(\)$/i, ".$1")) && !isClockName(name))
    )
      return term;
    if (
      termsIn(term).every(
        (each) =>
          each.kind === "operation" || (each.kind !== "timestamp" && each.number !== undefined),
      )
    )
      return term;
    const usual = this.#given.get(anyClock) as Unit | undefined;
    if (!usual) this.doubts.assumedClock = name;
    const unit = /ms$|millis/i.test(name) ? "ms" : (usual ?? "s");
    return this.#leaf("clock", value, own, { number: units[unit], name, isAssumed: true });
  }

  #leaf(kind: Term["kind"], value: Value, own: Func | undefined, more?: Partial<Term>): Term {
    const place = value.context.func === own ? value.node : undefined;
    return {
      kind,
      value,
      parts: [],
      hasSelf: kind === "self",
      isTimed: kind === "clock",
      place,
      ...more,
    };
  }

  #operation(value: Value, own: Func | undefined, parts: Term[], run = value.run): Term {
    const hasSelf = parts.some((part) => part.hasSelf);
    return this.#leaf("operation", value, own, {
      parts,
      run,
      hasSelf,
      isTimed: parts.some((part) => part.isTimed),
    });
  }

  #build(value: Value, own: Func | undefined): Term {
    const { role, number } = value;
    if (own && this.#isSelf(value)) return this.#leaf("self", value, own);
    const { file, node: routine } = value.context.func;
    if (
      role === "clock" &&
      value.node.type === "call" &&
      file.engine.isClockSpent?.(file.textOf({ at: routine.at, end: value.node.end - 2 }))
    ) {
      this.doubts.isAmbiguous = true;
    }
    if (role === "number" || role === "clock" || role === "timestamp") {
      return this.#leaf(role, value, own, { number, name: nameOf(value) });
    }
    if (role === "stored" || role === "parameter") return this.#named(value, own);
    const holdsSelf = !!own && some(value, this.#isSelf);
    if (!value.run || (holdsSelf && (role === "vector" || role === "direction"))) {
      return this.#opaque(value, own, holdsSelf);
    }
    // A target that is at times the value itself only pauses the motion.
    const arms = role === "choice" && holdsSelf ? value.parts.slice(1) : [];
    const others = arms.filter((arm) => !some(arm, this.#isSelf));
    if (others.length === 1 && arms.some((arm) => this.#isSelf(content(arm))))
      return this.#leaf("input", value, undefined, { name: nameOf(value) });
    const parts = value.parts.map((part, i) => {
      const reads = this.reads.length;
      const isTest = role === "choice" && i === 0;
      const onlyPicks =
        isTest &&
        (holdsSelf
          ? !value.parts.slice(1).some((arm) => some(arm, this.#isSelf))
          : part.role === "unknown" && !some(part, ({ role }) => role === "clock"));
      const term = onlyPicks
        ? this.#leaf("input", part, own, { name: nameOf(part) })
        : this.build(part, own);
      // What a test reads is no part of the result.
      if (isTest) this.reads.length = reads;
      return term;
    });
    const term = this.#operation(value, own, parts);
    return this.#sinceLastFrame(term, own) ?? regrouped(term);
  }

  #opaque(value: Value, own: Func | undefined, holdsSelf: boolean): Term {
    // A target such as `new Vector3(x, position.y, z)` only leaves one axis alone.
    const keepsAxes =
      value.role === "vector" &&
      value.parts.every((part) => content(part).role === "stored" || !some(part, this.#isSelf));
    if (holdsSelf && value.role !== "direction" && !keepsAxes) this.doubts.isTangled = true;
    const name = nameOf(value);
    if (this.#open.size > 0 || this.#matters(name, value.role)) {
      if (value.isTooBig) this.doubts.hidesTime = true;
      // What goes into an unknown call is searched for a clock, but its fields are not looked up.
      const shallow = new Builder(
        this.#schedules,
        this.#given,
        undefined,
        (_, role) => role === "unknown",
      );
      const inner = value.parts.flatMap((part) => termsIn(shallow.build(part)));
      this.reads.push(...shallow.reads);
      if (shallow.doubts.hidesTime) this.doubts.hidesTime = true;
      if (
        value.role !== "direction" &&
        inner.some(({ kind }) => kind === "clock" || kind === "timestamp")
      )
        this.doubts.hidesTime = true;
    }
    return this.#named(value, own);
  }

  #within<Result>(name: string, run: () => Result): Result {
    this.#open.add(name);
    const result = run();
    this.#open.delete(name);
    return result;
  }

  #named(value: Value, own: Func | undefined): Term {
    const name = nameOf(value);
    const input = (number?: number) => this.#leaf("input", value, own, { name, number });
    if (value.role === "stored") this.reads.push(value);
    const said = this.#given.get(name);
    if (said !== undefined) return input(typeof said === "number" ? said : undefined);
    const isWorthIt =
      (value.role === "parameter" && !isClockName(name)) ||
      this.#open.size > 0 ||
      this.#matters(name, value.role);
    const id = `${value.context.func.node.at} ${name}`;
    if (!isWorthIt || this.#open.has(id) || this.#open.size > 8 || this.#lookups++ > mostLookups)
      return input();

    const { values, accumulates } = meaningOf(value, this.#schedules);
    const terms = this.#within(id, () => values.map((each) => this.build(each)));
    const timed = terms.filter((term) =>
      termsIn(term).some(({ kind }) => kind === "clock" || kind === "timestamp"),
    );
    const atTrial = (term: Term) => evaluate(term, { self: 0, dt: 0.001 });
    const agree = (list: Term[]) => list.every((term) => isNear(atTrial(term), atTrial(list[0])));
    if (timed.length > 0 && !accumulates) {
      // A field may start as a number, but each caller must pass the same.
      const others =
        value.role === "parameter" ? terms : terms.filter((term) => term.kind !== "number");
      if (!agree(others)) this.doubts.isAmbiguous = true;
      return this.#operation(value, own, [timed[0]], same);
    }
    if (accumulates || (terms.length === 0 && isProgress(name))) this.doubts.accumulates = true;
    if (accumulates && timed.some((term) => term.isTimed)) this.doubts.hidesTime = true;
    const isKnown = terms.length > 0 && !accumulates && terms.every(isKnownTerm) && agree(terms);
    return input(isKnown ? atTrial(terms[0]) : undefined);
  }

  /** Whether the first frame has no `last`, or no `now` because the loop is started by a plain call. */
  #startsUnset(now: Value, last: Value): boolean {
    const { func } = now.context;
    if (func.file.source.language !== "javascript") return false;
    const isCalledBare =
      now.node.type === "declaration" &&
      !now.node.value &&
      func.file.calls.get(func.node.name)?.some(({ node }) => node.args.length === 0);
    return (
      !!isCalledBare ||
      (last.role === "stored" &&
        !last.context.guard &&
        meaningOf(last, this.#schedules).values.length < 2)
    );
  }

  /** `now - last`, where each frame stores `now` in `last`, is the frame's time. */
  #sinceLastFrame(term: Term, own: Func | undefined): Term | undefined {
    const { value, parts } = term;
    const isTimestamp = (each: Term) => each.kind === "timestamp";
    if (value.node.type !== "binary" || value.node.operator !== "-") return undefined;
    const stamp = termsIn(parts[0]).find(isTimestamp);
    const isNow = (each: Value) => termsIn(this.build(each)).some(isTimestamp);
    if (!stamp || !isLastTimestamp(value.parts[1], this.#schedules, isNow)) return undefined;
    if (this.#startsUnset(stamp.value, value.parts[1])) this.doubts.startsUnset = true;
    const at = (seconds: number) =>
      evaluate(parts[0], {
        self: 0,
        dt: 0,
        given: (each) => (isTimestamp(each) ? seconds * (each.number as number) : undefined),
      });
    return this.#leaf("clock", value, own, { number: at(2) - at(1), name: nameOf(value) });
  }
}

export const isKnownTerm = (term: Term): boolean =>
  termsIn(term).every(
    ({ kind, number }) => kind !== "timestamp" && (kind !== "input" || number !== undefined),
  );

/** Reads `gap * k * dt` as `gap * (k * dt)` and `gap / 8` as `gap * (1 / 8)`, so that the share is one term. */
function regrouped(term: Term): Term {
  const { value, parts, place } = term;
  const { node } = value;
  if (value.role !== "arithmetic" || (node.type !== "binary" && node.type !== "assignment"))
    return term;
  const [left, right] = parts;
  if (!/^[*/]=?$/.test(node.operator) || !left.hasSelf || right.hasSelf) return term;
  const times = (a: number, b: number) => a * b;
  const before = left.value.node;
  const continues =
    node.type === "binary" &&
    before === node.left &&
    before.type === "binary" &&
    /^[*/]$/.test(before.operator) &&
    left.parts[0]?.hasSelf &&
    !left.parts[1].hasSelf;
  if (continues) {
    const [gap, share] = left.parts;
    const longer = {
      ...term,
      parts: [share, right],
      hasSelf: false,
      isTimed: share.isTimed || right.isTimed,
      slash: share.slash,
      place: place && {
        at:
          before.right.at > (share.place?.at ?? Infinity)
            ? (share.place?.at as number)
            : before.right.at,
        end: node.end,
      },
    };
    return { ...term, run: times, parts: [gap, longer] };
  }
  if (node.operator[0] === "*") return term;
  const [first, divisor] =
    node.type === "binary" ? [node.left, node.right] : [node.target, node.value];
  const slash = value.context.func.file.source.text.indexOf("/", first.end);
  const inverse = {
    ...term,
    run: (a: number) => 1 / a,
    parts: [right],
    hasSelf: false,
    isTimed: right.isTimed,
    slash,
    place: place && divisor,
  };
  return { ...term, run: times, parts: [left, inverse] };
}

/** By trial: the operands that change the share of a gap that is closed, or else the amount added. */
function tuningOf(root: Term): Term[] {
  const operands = operandsOf(root);
  const usual = new Map(operands.map((term, i) => [term, trialValue(`${i}`)]));
  const run = (changed?: Term) => ({
    dt: 0,
    given: (term: Term) => (term === changed ? 0.21 : usual.get(term)),
  });
  const effect = isNear(keptBy(root, run()), 1) ? addedBy : keptBy;
  const unchanged = effect(root, run());
  return operands.filter((term) => !isNear(effect(root, run(term)), unchanged));
}

/** An amount times the frame's time is fine whatever its names hold, so only `isThorough` looks those up. */
export function formulaOf(
  site: Site,
  schedules: Schedules,
  given: Given,
  isThorough = false,
): Formula {
  const { func } = site.context;
  // Looking a name up may parse other files, so a first pass finds the names that matter.
  const sketch = new Builder(schedules, given, site.isSelf, () => false).build(site.value, func);
  const isSpring = site.value.role === "spring";
  const names = new Set(
    (isSpring ? sketch.parts.slice(3) : tuningOf(sketch)).flatMap((term) =>
      termsIn(term).map(({ name }) => name),
    ),
  );
  const isRate =
    !isThorough &&
    sketch.isTimed &&
    isNear(keptBy(sketch, { dt: 0.01 }), 1, 1e-12) &&
    addedBy(sketch, { dt: 0 }) === 0;
  const builder = new Builder(
    schedules,
    given,
    site.isSelf,
    (name) => !isRate && (names.has(name) || isClockName(name)),
  );
  const root = builder.build(site.value, func);
  const tuning = isSpring ? root.parts.slice(3) : tuningOf(root);
  const aims = operandsOf(root).filter((term) => !tuning.includes(term));
  return { root, tuning, aims, reads: builder.reads, ...builder.doubts };
}
