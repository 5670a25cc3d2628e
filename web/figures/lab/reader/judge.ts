// From the reader's text to a verdict, or to the reason why there is none.
import { type CreateStep, frameRateSpread } from "../../../core/index.js";
import { clockOf, fixOf, spell } from "./fix.js";
import { type Follower, followersOf, unitOf } from "./follower.js";
import { statedUnit } from "./frame-time.js";
import { neededFor } from "./graph.js";
import {
  agreesElsewhere,
  firstShare,
  halfLifeAt,
  isBackward,
  isProportional,
  overshootingFrame,
  rounding,
} from "./measure.js";
import { Program } from "./program.js";
import { Refusal } from "./source.js";
import { meaningOf, type Typed } from "./values.js";

export interface Verdict {
  independent: boolean;
  spread: number;
  halfLife: number | null;
  fix: string | null;
  /** Whether one half-life describes all of its motion at the tuned rate. */
  isDecay: boolean;
  isBackward: boolean;
  /** See `overshootingFrame`. Undefined where one frame does not tell, as for a spring. */
  overshoot?: number | null;
  /** How the code was read, in its own words. */
  reading: { moved: string; target: string; clock?: string };
  createStep: CreateStep;
  createFixedStep?: CreateStep;
}

/** `fields` are the names that the reader can give values to. */
export type Judgement = { fields: string[] } & (
  | { verdict: Verdict; refusal?: undefined }
  | { verdict?: undefined; refusal: Refusal }
);

// Smoothing this slow suggests that its `dt` is not in seconds. These are half-lives.
const worthAsking = 3;
const pastBelief = 20;

function measure({ createStep }: Follower, tunedAt: number) {
  if (!(firstShare(createStep, 1 / tunedAt) >= 0)) throw new Refusal("movesAway");
  const { spread } = frameRateSpread(createStep);
  const independent = spread < rounding;
  if (independent && !agreesElsewhere(createStep)) throw new Refusal("tooFast");
  return { independent, spread, halfLife: halfLifeAt(createStep, tunedAt) };
}

/** A fix is offered only if, read like any other code, it is independent and has that half-life. */
function checkedFix(
  program: Program,
  followers: Follower[],
  typed: Typed,
  tunedAt: number,
  halfLife: number,
) {
  const fix = followers.map((each) => fixOf(program, each, typed, halfLife)).join("\n");
  const { text, unit } = clockOf(program, followers[0], typed);
  try {
    const fixed = followersOf(new Program(fix), new Map([[text, unit]]));
    const isRight = fixed.every((each) => {
      const measured = measure(each, tunedAt);
      return (
        !each.open.length &&
        measured.independent &&
        Math.abs((measured.halfLife ?? 0) / halfLife - 1) < 1e-5
      );
    });
    return isRight ? { fix, createFixedStep: fixed[0].createStep } : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** What to ask for when the values given leave no target, as the 0 of a half-typed 0.1 does. */
function openNames(program: Program, typed: Typed, names: string[]): string[] {
  try {
    const open = followersOf(program, new Map()).flatMap((each) => each.open);
    return names.filter((name) => open.includes(name) || typed.has(name));
  } catch {
    // `y * a + goal * b` has a target only once a and b have their values.
    return names.filter((name) => typed.has(name) || !unitOf(name, typed));
  }
}

function verdictOn(program: Program, typed: Typed, tunedAt: number, fields: Set<string>): Verdict {
  const results = [...program.assigned.values()].map(({ value }) => value);
  const names = neededFor(results).flatMap(({ name }) =>
    name && !program.assigned.has(name) ? [name] : [],
  );
  const askFor = (wanted: string[]) => {
    // In the order of the code, so that no field moves while it is filled in.
    const all = names.filter((name) => fields.has(name) || wanted.includes(name));
    fields.clear();
    for (const name of all) fields.add(name);
  };

  let followers: Follower[];
  try {
    followers = followersOf(program, typed);
  } catch (error) {
    const isTargetless = error instanceof Refusal && error.key === "noTarget";
    askFor(
      isTargetless ? openNames(program, typed, names) : names.filter((name) => typed.has(name)),
    );
    throw error;
  }
  const open = followers.flatMap((each) => each.open);
  const clocks = followers.flatMap((each) => each.clocks.map(({ name }) => name as string));
  askFor([...open, ...clocks.filter((name) => typed.has(name))]);
  const missing = [...fields].filter(
    (name) => meaningOf(typed.get(name)) === undefined && open.includes(name),
  );
  if (missing.length > 0)
    throw new Refusal("needsValues", { names: missing.slice(0, 4).join(", ") });

  const [first, ...others] = followers;
  const { createStep, hasMemory } = first;
  const measured = measure(first, tunedAt);
  const differs = (other: Follower) =>
    !(Math.abs(measure(other, tunedAt).spread - measured.spread) < rounding);
  const halfLifeDiffers = (other: Follower) =>
    Math.abs((halfLifeAt(other.createStep, tunedAt) ?? 0) - (measured.halfLife ?? 0)) > rounding;
  if (others.some((other) => differs(other) || halfLifeDiffers(other)))
    throw new Refusal("several");

  const { halfLife, independent } = measured;
  const isDecay = halfLife !== null && !hasMemory && isProportional(createStep, tunedAt);
  const assumed = clocks.filter(
    (name) => !statedUnit(name) && meaningOf(typed.get(name)) === undefined,
  );
  if (isDecay && halfLife > worthAsking) askFor(assumed);
  if (isDecay && halfLife > pastBelief && assumed.length > 0)
    throw new Refusal("whichUnit", { name: assumed[0] });

  return {
    ...measured,
    fix: null,
    ...(isDecay && !independent && checkedFix(program, followers, typed, tunedAt, halfLife)),
    isDecay,
    isBackward: isBackward(createStep),
    overshoot: hasMemory ? undefined : overshootingFrame(createStep),
    reading: {
      moved: program.assigned.get(first.name)?.text ?? first.name,
      target: spell(program, first.target),
      clock: clocks[0],
    },
    createStep,
  };
}

export function judge(code: string, typed: Typed, tunedAt: number): Judgement {
  const fields = new Set<string>();
  try {
    const verdict = verdictOn(new Program(code), typed, tunedAt, fields);
    return { verdict, fields: [...fields] };
  } catch (refusal) {
    if (refusal instanceof Refusal) return { refusal, fields: [...fields] };
    throw refusal;
  }
}
