// Finds the sites of a file that work together, as a velocity and its position do.

import { add, remembered } from "../collections.js";
import { areExclusive, chainOf, frequencies, frequencyOf } from "../find/guards.js";
import { meaningOf } from "../find/meanings.js";
import { isComponent, isSpeed, stemOf } from "../find/names.js";
import type { Func } from "../find/outline.js";
import { overlaps, type Path, type Value } from "../find/values.js";
import { Builder } from "../measure/builder.js";
import { type Body, eulerVerdict, isSpring } from "../measure/euler.js";
import { formulaOf } from "../measure/formula.js";
import { fast, slow } from "../measure/rates.js";
import { addedBy, evaluate, isKnownTerm } from "../measure/terms.js";
import { dotted, lastName } from "../syntax.js";
import type { Judged, JudgeOptions } from "./judge.js";

/** With more lines than this on one value, they are taken to work together without comparing each pair. */
const mostCompared = 24;

const wholeOf = (key: string) =>
  key.replace(/\.(\w+)$/, (all, name) =>
    isComponent(name) && !key.startsWith("this.") ? "" : all,
  );
const groupOf = (key: string, { site }: Judged) =>
  `${site.context.func.className} ${wholeOf(key.replace(/^this\.(?=.*\.)/, ""))}`;

/** Whether it adds something that takes no account of the frame's length. */
export const addsPerFrame = ({ verdict }: Judged): boolean =>
  verdict.motion === "adds" && verdict.message?.key !== "fineRate";

export function relate(judged: Judged[], options: JudgeOptions): void {
  const running = judged.filter(({ pace }) => pace === "frame" || pace === "unsure");
  const groups = new Map<string, Judged[]>();
  for (const each of running) add(groups, groupOf(each.site.path.key, each), each);
  const moversOf = (key: string, reader: Judged) =>
    (groups.get(groupOf(key, reader)) ?? []).slice(0, mostCompared).filter(({ site }) => {
      const isOwn = !key.startsWith("@") || site.context.func === reader.site.context.func;
      return isOwn && overlaps(site.path.key, key);
    });

  for (const group of groups.values()) coupleWithin(group, options);
  const movedBy = remembered((func: Func) => keysPassedToMovers(func, options));
  for (const each of running) {
    const { path, context } = each.site;
    const isPassed = () =>
      [path.key, wholeOf(path.key)].some((key) => movedBy(context.func).has(key));
    const { kind, motion } = each.verdict;
    if (kind && (motion === "fades" || isSpeed(stemOf(path.node))) && isPassed())
      each.isCoupled = true;
  }
  for (const each of running) {
    if (each.verdict.motion !== "adds") continue;
    for (const read of each.formula.reads) {
      const movers = moversOf((read.path as Path).key, each).filter((other) => other !== each);
      if (movers.length === 0) continue;
      if (addsPerFrame(each)) addUp(each, read, movers, options);
      else integrate(each, read, movers, options);
    }
  }
}

/** What is handed, with no frame time, to a call that is not known but sounds like a step. */
function keysPassedToMovers(func: Func, { schedules, given }: JudgeOptions): Set<string> {
  const keys = new Set<string>();
  for (const [{ callee }, { args }] of schedules.traceOf(func).calls) {
    if (/^add_?force|^apply_\w*(force|impulse)/i.test(lastName(callee)))
      keys.add(dotted(callee).replace(/\w+$/, "velocity"));
    if (
      !/^(translate|rotate|scroll|pan|move(?!_?(and_?slide|toward|position|rotation)))/i.test(
        lastName(callee),
      )
    )
      continue;
    const builder = new Builder({ schedules, given });
    if (args.some((arg) => builder.build(arg).isTimed) || builder.doubts.hidesTime) continue;
    for (const { path } of builder.reads) keys.add(wholeOf((path as Path).key));
  }
  return keys;
}

/** Two decays that each have a condition of their own, as for being on the ground and in the air. */
function takeTurns(a: Judged, b: Judged): boolean {
  const hasOwnCondition = (
    { site: { context }, schedule, verdict }: Judged,
    { site: other }: Judged,
  ) => {
    const isCalledAtTimes =
      context.func !== other.context.func && schedule.frequency > frequencies.always;
    const { guard } = context;
    const isGuarded = guard && !guard.loopNames && !chainOf(other.context.guard).includes(guard);
    return verdict.motion !== "adds" && (isCalledAtTimes || !!isGuarded);
  };
  return hasOwnCondition(a, b) && hasOwnCondition(b, a);
}

/** Two lines on one value settle on a balance, which only stays if they are of a kind that adds up. */
function coupleWithin(group: Judged[], { schedules }: JudgeOptions): void {
  const guardsOf = ({ site: { context }, schedule: { callers } }: Judged) => [
    context.guard,
    callers.length === 1
      ? schedules.traceOf(callers[0].func).calls.get(callers[0].node)?.context.guard
      : undefined,
  ];
  const isAlike = (a: Judged, b: Judged) =>
    a.verdict.motion === b.verdict.motion && a.verdict.motion !== "follows";
  for (const each of group) {
    const { path, context } = each.site;
    const clashes = (other: Judged) =>
      other !== each &&
      !isAlike(each, other) &&
      overlaps(path.key, other.site.path.key) &&
      (!path.key.startsWith("@") || other.site.context.func === context.func) &&
      !guardsOf(each).some((guard) => guardsOf(other).some((it) => areExclusive(guard, it))) &&
      !takeTurns(each, other);
    if (
      group.length > mostCompared
        ? !isAlike(each, group[0]) || !isAlike(each, group[1])
        : group.some(clashes)
    )
      each.isCoupled = true;
  }
}

/** `position += velocity`, with no frame time. */
function addUp(position: Judged, read: Value, movers: Judged[], options: JudgeOptions): void {
  for (const each of [position, ...movers]) each.isCoupled = true;
  const push = movers.find(({ verdict }) => verdict.motion === "adds");
  const launch = push && launchOf(read, addedBy(push.formula.root, { dt: 1 / fast }), options);
  position.body ??= { position, velocity: movers, launch };
  // A velocity that eases toward one frame's distance is a distance too.
  if (
    movers.some(
      ({ formula, verdict }) =>
        verdict.motion === "follows" && formula.aims.some((aim) => aim.isTimed),
    )
  ) {
    position.verdict = { ...position.verdict, kind: null, message: undefined };
  } else if (
    !position.verdict.kind &&
    !position.formula.hidesTime &&
    movers.some(({ verdict }) => verdict.motion === "fades" && verdict.kind)
  ) {
    position.verdict = {
      ...position.verdict,
      kind: "step",
      message: { key: "stepUnknown", values: { ratio: fast / slow } },
    };
  }
}

/** `position += velocity * dt`, while the velocity changes too. */
function integrate(position: Judged, read: Value, movers: Judged[], options: JudgeOptions): void {
  const always = movers.filter(
    ({ site }) => frequencyOf(site.context.guard) === frequencies.always,
  );
  const body: Body = { position, velocity: always.length > 0 ? always : movers.slice(0, 1) };
  position.body ??= body;
  const springs = isSpring({ position, velocity: movers });
  if (springs) for (const each of movers) each.isCoupled = true;
  const pushes = movers.filter(
    ({ verdict, formula }) =>
      formula.root.isTimed && (springs || verdict.message?.key === "fineRate"),
  );
  const own = pushes.filter((each) => body.velocity.includes(each));
  if (pushes.length === 0 || position.verdict.kind) return;
  const thorough = ({ site }: Judged) => ({
    site,
    formula: formulaOf(site, options, true),
  });
  const pushed = {
    position: thorough(position),
    velocity: (own.length > 0 ? own : pushes.slice(0, 1)).map(thorough),
  };
  const launch = launchOf(
    read,
    addedBy(pushed.velocity[0].formula.root, { dt: 1 / fast }),
    options,
  );
  const verdict = eulerVerdict({ ...pushed, launch });
  position.body = {
    ...pushed,
    launch,
    ...(own.length > 0 && { velocity: always.length > 0 ? always.map(thorough) : pushed.velocity }),
  };
  if (!verdict) return;
  position.verdict = verdict;
  // A spring's damping is part of the one finding.
  for (const each of springs ? pushes : [])
    each.verdict = { ...each.verdict, kind: null, message: undefined };
}

/** A speed that the velocity is set to, against the push on it. */
function launchOf(
  velocity: Value,
  push: number,
  { schedules, given }: JudgeOptions,
): number | undefined {
  const said = given.get(velocity.context.func.file.textOf(velocity.node));
  if (typeof said === "number") return said;
  return meaningOf(velocity, schedules)
    .values.map((value) => new Builder({ schedules, given }).build(value))
    .filter((term) => isKnownTerm(term) && !term.isTimed && term.value.role !== "vector")
    .map((term) => evaluate(term, { self: 0, dt: 0 }))
    .find((speed) => speed * push < 0);
}
