// Judges each site of a file: what it does, how often it runs, and what it works together with.

import { knownCalls } from "../engines/built-ins.js";
import { mayHoldSite } from "../find/candidates.js";
import { frequencies, frequencyOf, isRepeated } from "../find/guards.js";
import { meaningOf } from "../find/meanings.js";
import { isClockName, isSpeed, isTally, isUpdate, stemOf } from "../find/names.js";
import type { Func, Outline } from "../find/outline.js";
import { type Schedule, type Schedules, unknownSchedule } from "../find/pace.js";
import { Resets } from "../find/resets.js";
import { type Site, sitesOf } from "../find/sites.js";
import { content } from "../find/values.js";
import { holdsWholeNumbers } from "../fix/number-types.js";
import type { Given } from "../measure/builder.js";
import type { Body } from "../measure/euler.js";
import { type Formula, formulaOf } from "../measure/formula.js";
import { type Verdict, verdictOn } from "../measure/verdict.js";
import { dotted, usesName } from "../syntax.js";

interface Measured {
  site: Site;
  formula: Formula;
  verdict: Verdict;
}

export interface Judged extends Measured {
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
  mostSites?: number;
}

export class TooManySites extends Error {}

export function judgeFile(file: Outline, options: JudgeOptions): Judged[] {
  const { schedules, mostSites = Number.POSITIVE_INFINITY } = options;
  const sites = file.funcs
    .filter(
      (func) =>
        func.parent && !isLibraryCall(func) && mayHoldSite(file.textOf(func.node), file.engine),
    )
    .flatMap((func) => schedules.traceOf(func).writes.flatMap(sitesOf));
  if (sites.length > mostSites) throw new TooManySites();
  const resets = new Resets(schedules);
  const measured = sites.flatMap((site) =>
    isCount(site) || isClockName(dotted(site.path.node)) ? [] : (measure(site, options) ?? []),
  );
  // Finding a function's callers may parse many files, which a lone `x += speed * dt` is not worth.
  const keys = new Set(measured.map(({ site }) => site.path.key));
  const isPlainRate = ({ verdict, formula, site }: Measured) =>
    verdict.message?.key === "fineRate" &&
    !isSpeed(stemOf(site.path.node)) &&
    !formula.reads.some(({ path }) => keys.has(path?.key ?? ""));
  if (measured.every(isPlainRate))
    return measured.map((each) => ({ ...each, pace: "unsure", schedule: unknownSchedule }));
  return measured.flatMap((each) => {
    const { site, verdict, formula } = each;
    if (resets.undo(site) || isOnCopy(site, schedules)) return [];
    const schedule = schedules.of(site.context.func);
    const pace = paceOf(site, verdict, schedule, formula);
    return pace ? { ...each, pace, schedule } : [];
  });
}

const isCount = ({ path, value }: Site) =>
  isTally(stemOf(path.node)) &&
  value.parts.some(({ role }) => role === "number") &&
  value.node.type === "assignment" &&
  /^[-+]/.test(value.node.operator);

/** The project's own `lerp` or `add` is judged where it is called. */
const isLibraryCall = ({ file, node }: Func) =>
  node.parameters.length > 0 &&
  knownCalls(file.engine)(`.${node.name}`).some(({ moves }) => !moves);

function measure(found: Site, { schedules, given, tunedAt }: JudgeOptions): Measured | undefined {
  const formula = formulaOf(found, { schedules, given });
  const first = verdictOn(found, formula, tunedAt);
  if (!first) return undefined;
  const isCut = first.motion !== "adds" && holdsWholeNumbers(found, schedules.lookup);
  const site = isCut ? { ...found, isRounded: true } : found;
  const verdict = isCut ? verdictOn(site, formula, tunedAt) : first;
  return verdict && { site, formula, verdict };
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
  const mentions = (name: string) => path.key.includes(`@${name}`) || usesName(path.node, name);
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
