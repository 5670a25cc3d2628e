// Judges each site of a file: what it does, how often it runs, and what it works together with.

import { knownCalls } from "./find/expressions.js";
import { frequencies, frequencyOf, isRepeated } from "./find/guards.js";
import { meaningOf } from "./find/meanings.js";
import { isUpdate } from "./find/names.js";
import type { Func, Outline } from "./find/outline.js";
import type { Schedule, Schedules } from "./find/pace.js";
import { type Site, sitesOf } from "./find/sites.js";
import type { Write } from "./find/trace.js";
import { content, feedsOn } from "./find/values.js";
import { holdsWholeNumbers } from "./fix/number-types.js";
import type { Body } from "./measure/euler.js";
import { type Formula, formulaOf, type Given } from "./measure/formula.js";
import { type Verdict, verdictOn } from "./measure/verdict.js";
import { contains } from "./syntax.js";

export interface Judged {
  site: Site;
  formula: Formula;
  verdict: Verdict;
  /** `unsure` if it may not run in each drawn frame. */
  pace: "frame" | "fixed" | "once" | "unsure";
  schedule: Schedule;
  /** Whether mending it alone would change how it works with another line. */
  isCoupled?: boolean;
  /** For a position, it and the lines that change its velocity. */
  body?: Body;
}

export interface JudgeOptions {
  schedules: Schedules;
  given: Given;
  tunedAt: number;
}

export function judgeFile(file: Outline, options: JudgeOptions): Judged[] {
  const { schedules } = options;
  const resets = new Map<string, Write[]>();
  const sites = file.funcs.flatMap((func) => {
    if (isLibraryCall(func)) return [];
    const { writes } = schedules.traceOf(func);
    return writes.flatMap((write) => {
      const { path, value, context } = write;
      if (feedsOn(value, path.key)) return sitesOf(write);
      if (!context.guard) resets.set(path.key, [...(resets.get(path.key) ?? []).slice(-8), write]);
      return [];
    });
  });
  return sites.flatMap((site) =>
    isReset(site, resets, schedules) ? [] : (judge(site, options) ?? []),
  );
}

/** The project's own `lerp` or `add` is judged where it is called. */
const isLibraryCall = ({ file, node }: Func) =>
  node.parameters.length > 0 &&
  knownCalls(file.engine)(`.${node.name}`).some(({ moves }) => !moves);

/** A value that each frame sets afresh does not outlive it. */
function isReset(
  { path, context }: Site,
  resets: Map<string, Write[]>,
  schedules: Schedules,
): boolean {
  const writes = [path.key, path.key.replace(/\.\w+$/, "")].flatMap((key) => resets.get(key) ?? []);
  return writes.some(({ value, context: { func, order } }) => {
    const isCopy = value.role === "stored" || value.role === "variable";
    if (func === context.func) return order > context.order && !isCopy;
    if (func.className !== context.func.className || path.key.startsWith("@") || isCopy)
      return false;
    const { pace, frequency } = schedules.of(func);
    return pace === "frame" && frequency === frequencies.always;
  });
}

function judge(found: Site, { schedules, given, tunedAt }: JudgeOptions): Judged | undefined {
  const schedule = schedules.of(found.context.func);
  if (isOnCopy(found, schedules)) return undefined;
  const formula = formulaOf(found, schedules, given);
  const site = {
    ...found,
    isRounded: found.isRounded || holdsWholeNumbers(found, schedules.lookup),
  };
  const verdict = verdictOn(site, formula, tunedAt);
  const pace = verdict && paceOf(site, verdict, schedule, formula);
  return verdict && pace && { site, formula, verdict, pace, schedule };
}

/** A function that changes what it is passed moves nothing, if all that it is passed is made anew. */
function isOnCopy({ path: { parameter } }: Site, schedules: Schedules): boolean {
  const { values = [] } = parameter ? meaningOf(parameter, schedules) : {};
  return (
    values.length > 0 &&
    values.every(
      (value) =>
        !value.object &&
        !value.path?.isLasting &&
        value.role !== "clock" &&
        value.role !== "stored",
    )
  );
}

/** The weaker the sign that a statement is meant as motion, the surer it must be to run each frame. */
function paceOf(
  { path, context }: Site,
  verdict: Verdict,
  schedule: Schedule,
  { root, tuning }: Formula,
): Judged["pace"] | undefined {
  if (schedule.pace === "fixed" || schedule.pace === "once") return schedule.pace;
  const own = frequencyOf(context.guard);
  if (own === frequencies.fixed) return "fixed";
  if (own === frequencies.occasional) return "once";
  const follows = verdict.motion === "follows";
  const mentions = (name: string) =>
    path.key.includes(`@${name}`) ||
    contains(path.node, (node) => node.type === "name" && node.name === name);
  if (isRepeated(context.guard, mentions)) return follows ? "unsure" : undefined;
  if (schedule.pace === "unknown") {
    // A blend by a share that the caller chooses is a library's, and says nothing by itself.
    if (tuning.every(({ isTimed, value }) => !isTimed && content(value).role === "parameter"))
      return undefined;
    return follows || root.isTimed || isUpdate(context.func.node.name) ? "unsure" : undefined;
  }
  const frequency = Math.max(own, schedule.frequency);
  // Code that uses the frame's time is meant to run each frame.
  if (root.isTimed) return "frame";
  if (frequency === frequencies.doubtful) return follows ? "unsure" : undefined;
  if (frequency === frequencies.unclear && !follows) return "unsure";
  return schedule.isGuessed && schedule.isMixed ? "unsure" : "frame";
}
