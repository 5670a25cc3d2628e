// Puts each site, call and condition of a function before the rules.
import { rememberedWeakly } from "./collections.js";
import { type Context, type Func, guardsOf, isUnconditional, type Store } from "./find/facts.js";
import { Lines } from "./lines.js";
import { isExact, sizeOf } from "./measure/decay.js";
import { type Site, sitesIn } from "./measure/sites.js";
import { traits } from "./measure/terms.js";
import type { Message } from "./messages.js";
import { isFrameTime } from "./names.js";
import { isCappedLow, tunedRateAt } from "./pace/caps.js";
import { paceOf, type Schedule, scheduleOf, scheduleOfBody } from "./pace/schedule.js";
import { doubts } from "./project/calls.js";
import { storesOf } from "./project/homes.js";
import type { Source } from "./report.js";
import { rules } from "./rules/index.js";
import type { Fault, Rule, Verdict } from "./rules/rule.js";

export const linesOf = rememberedWeakly((source: Source) => new Lines(source.text));

export function isIgnored({ at, end, func }: Context): boolean {
  const lines = linesOf(func.file.source);
  const [above, ...own] = [lines.lineOf(at) - 1, lines.lineOf(at), lines.lineOf(end)].map((line) =>
    lines.textOf(line),
  );
  return (
    /^[ \t]*(\/[/*]|#|\*).*dampkit-ignore/.test(above) ||
    own.some((line) => /(\/[/*]|#).*dampkit-ignore/.test(line))
  );
}

/** Why a fault does not show in this place, if it does not. */
function excuseFor(
  rule: Rule,
  fault: Fault,
  context: Context,
  schedule: Schedule,
): Message["key"] | undefined {
  const pace = fault.isAtAnyPace ? "frame" : paceOf(schedule);
  if (pace === "fixed") return "fineFixed";
  if (pace === "once") return "fineOnce";
  if (rule.isCuredByCap && isCappedLow(context)) return "fineCapped";
  return isIgnored(context) ? "fineIgnored" : undefined;
}

function decide(
  where: Context,
  schedule: Schedule,
  ask: (rule: Rule) => Fault | undefined,
): Verdict | undefined {
  for (const rule of rules) {
    const fault = ask(rule);
    if (!fault) continue;
    const { context = where, isAtAnyPace } = fault;
    const key = excuseFor(rule, fault, context, schedule);
    if (key) return { context, schedule, says: { key } };
    const isUnsure = !isAtAnyPace && paceOf(schedule) === "unsure";
    return { ...(isUnsure && { unless: { key: "unsure" } }), ...fault, rule, context, schedule };
  }
}

/** Why a site in which no rule finds a fault is fine. */
function praise(site: Site, schedule: Schedule): Verdict | undefined {
  const { context, shape } = site;
  if (shape === "spring") return { context, schedule, says: { key: "fineSpring" } };
  if (!(site.traits & traits.clock)) return undefined;
  if (shape === "adds") return { context, schedule, says: { key: "fineRate" } };
  if (!isExact(site)) return undefined;
  return {
    context,
    schedule,
    says: { key: "fineExact" },
    ...sizeOf(site, tunedRateAt(context)),
    drift: 0,
  };
}

const isSetEachFrame = rememberedWeakly(
  ({ isFeedback, isDeclaration, context }: Store) =>
    !isFeedback &&
    !isDeclaration &&
    isUnconditional(context) &&
    scheduleOf(context).always === doubts.sure,
);

/** Whether the value is carried from one frame to the next, and not worked out within one. */
function lasts({ path, context, store, isObscured, shape, traits: own }: Site): boolean {
  // A share of the frame's time makes no other sense.
  if (isObscured || (shape === "decays" && own & traits.clock)) return true;
  if (isFrameTime(path.name) && path.name !== "delta") return false;
  const isShared = !path.isElement && path.root.kind !== "local";
  if (isShared && guardsOf(context).some(({ kind }) => kind === "each")) return false;
  const sets = [...new Set([path, path.whole])].flatMap(storesOf).slice(0, 100);
  return !sets.some((each) => each.context.func !== store.context.func && isSetEachFrame(each));
}

export const verdictsIn = rememberedWeakly((func: Func): Verdict[] => {
  const verdicts: (Verdict | undefined)[] = sitesIn(func)
    .filter(lasts)
    .map((site) => {
      const schedule = scheduleOf(site.context, site.store.context);
      const verdict =
        decide(site.context, schedule, (rule) => rule.onSite?.(site, schedule)) ??
        praise(site, schedule);
      return verdict && { ...verdict, site };
    });
  if (scheduleOfBody(func).frame < doubts.never) {
    const contexts = [...func.calls, ...func.stores].map(({ context }) => context);
    for (const call of func.calls) {
      verdicts.push(decide(call.context, scheduleOf(call.context), (rule) => rule.onCall?.(call)));
    }
    for (const guard of new Set(contexts.flatMap(guardsOf))) {
      const context = { ...guard.context, end: guard.test.end };
      verdicts.push(decide(context, scheduleOf(context), (rule) => rule.onGuard?.(guard)));
    }
  }
  return verdicts.filter((verdict) => verdict !== undefined);
});

export const faultsIn = (func: Func): Verdict[] => verdictsIn(func).filter(({ rule }) => rule);
