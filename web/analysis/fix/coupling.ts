// Whether other lines work together with a smoothed value, so that fixing it alone could do harm.
import { add, rememberedWeakly } from "../collections.js";
import {
  areExclusive,
  type Call,
  type Context,
  type File,
  type Func,
  guardsOf,
  type Project,
  testedBy,
} from "../find/facts.js";
import type { Path } from "../find/path.js";
import { content, pathRead, some } from "../find/values.js";
import { faultsIn } from "../judge.js";
import { termOf } from "../measure/build.js";
import { type Site, sitesIn, writtenName } from "../measure/sites.js";
import { isConstant, readsOf, usesFrameTime } from "../measure/terms.js";
import { isLifetime, isMoving } from "../names.js";
import { paceOf, scheduleOf } from "../pace/schedule.js";
import { mayOverlap, spellingsOf, storesOf, surelyOverlap } from "../project/homes.js";
import { near } from "../project/project.js";

function recurs(context: Context): boolean {
  const schedule = scheduleOf(context);
  const pace = paceOf(schedule);
  return pace === "frame" ? schedule.runsForManyFrames : pace !== "once";
}

const isUntimedSum = ({ shape, added }: Site) => shape === "adds" && Math.abs(added(0)) > 1e-9;
const testedAt = (context: Context) => guardsOf(context).flatMap(testedBy);

const isReported = (site: Site) =>
  faultsIn(site.context.func).some(
    (each) => each.site === site && each.rule?.isCuredByCap && !each.unless,
  );

const isStepOrCount = (site: Site) => isUntimedSum(site) && (isConstant(site) || isReported(site));

/** The sites that recur, by the name of what they change, and the sums by those of what they read. */
const sitesByName = rememberedWeakly(({ files }: Project) => {
  const [writers, readers] = [new Map<string, Site[]>(), new Map<string, Site[]>()];
  for (const site of files.flatMap(({ funcs }) => funcs.flatMap(sitesIn))) {
    const isBounce = site.kept(0) < 0;
    if (site.isObscured || (!recurs(site.context) && !isBounce)) continue;
    add(writers, site.path.whole.name, site);
    if (!isBounce && (site.shape !== "adds" || paceOf(scheduleOf(site.context)) === "fixed"))
      continue;
    const read = [...readsOf(site.root), ...testedAt(site.context)];
    for (const name of new Set(read.map(({ whole }) => whole.name))) add(readers, name, site);
  }
  return { writers, readers };
});

function writersOf(path: Path): Site[] {
  const all = sitesByName(path.file.project).writers.get(path.whole.name) ?? [];
  return near(all, path.file).filter((site) => mayOverlap(site.path, path));
}

/** Whether the second surely runs whenever the first does. */
const implies = (a: Context, b: Context) =>
  guardsOf(b).every((guard) => guard.kind === "rest" || guardsOf(a).includes(guard));

function isAlsoChangedBy(site: Site, other: Site): boolean {
  const [a, b] = [site.context, other.context];
  const isOtherAxis =
    site.store === other.store &&
    !some(site.value, (each) => each === other.value) &&
    !some(other.value, (each) => each === site.value);
  if (other === site || isOtherAxis) return false;
  // A line that is nearly right already changes so little that only its own function can tell.
  if (usesFrameTime(site) && a.func !== b.func)
    return isReported(other) && surelyOverlap(site.path, other.path);
  if (isUntimedSum(other) || (other.kept(0) < 0 && a.func === b.func)) return true;
  const isAlongside = surelyOverlap(site.path, other.path) && paceOf(scheduleOf(b)) === "frame";
  if (!isAlongside || areExclusive(a, b)) return false;
  if (other.shape === "adds") return true;
  return a.func === b.func
    ? implies(a, b) || implies(b, a)
    : [a, b].some((each) => scheduleOf(each).runsAlways);
}

/** The line that steps or counts it frame by frame, if there is one. */
const stepOn = (path: Path, site: Site) =>
  writersOf(path).find(
    (other) =>
      surelyOverlap(other.path, path) &&
      paceOf(scheduleOf(other.context)) !== "fixed" &&
      (usesFrameTime(site) && other.context.func !== site.context.func
        ? isReported(other)
        : isStepOrCount(other)),
  );

/** The values that decide when it is changed. */
const switchesOf = (path: Path) =>
  storesOf(path)
    .slice(0, 30)
    .flatMap((store) => testedAt(store.context));

function readersOf(path: Path): Site[] {
  const all = sitesByName(path.file.project).readers.get(path.whole.name) ?? [];
  return near(all, path.file);
}

/** Whether the value drives a step, a bounce or a wrap-round, or a sum that has faults of its own. */
function drivesFault(site: Site, path: Path, depth = 0): boolean {
  const has = (paths: Path[]) => paths.some((each) => mayOverlap(each, path));
  return readersOf(path).some((other) => {
    if (has(testedAt(other.context)) && (isStepOrCount(other) || other.kept(0) < 0)) return true;
    if (other.shape !== "adds" || !has(readsOf(other.root))) return false;
    if (isUntimedSum(other)) return true;
    if (other.context.func !== site.context.func) return false;
    // `x += v * dt` before `v -= v * k * dt` coasts the same way at any rate, but would not after a fix.
    if (usesFrameTime(site) && other.context.at < site.context.at) return true;
    const isMixed = writersOf(other.path).some(
      (each) =>
        each.context.func === other.context.func && (each.shape !== "adds" || isUntimedSum(each)),
    );
    return (
      isMixed ||
      switchesOf(other.path).some((each) => stepOn(each, site)) ||
      depth > 2 ||
      drivesFault(site, other.path, depth + 1)
    );
  });
}

/** Calls such as `body.addForce(push)`, which may add to a value, or add it to another. */
const moversIn = rememberedWeakly(({ funcs }: File): Call[] =>
  funcs.flatMap(({ calls }) =>
    calls.filter(({ known, name, context }) => !known && isMoving(name) && recurs(context)),
  ),
);

function isMovedBy({ path }: Site, { args, receiver }: Call): boolean {
  const terms = args.map((arg) => termOf(arg));
  if (receiver && pathRead(receiver) === path.whole.parent && /velocity/i.test(path.whole.name))
    return true;
  return terms.some(
    (term) => !usesFrameTime(term) && readsOf(term).some((each) => each.overlaps(path)),
  );
}

/** Whether last frame's value is subtracted from it. With a fixed share that is the same at any rate. */
const hasChangeRead = (path: Path) =>
  spellingsOf(path).some(({ lessBy }) =>
    lessBy.some(
      (other) =>
        other === path || other.stores.some(({ value }) => pathRead(content(value)) === path),
    ),
  );

const lifetimesIn = rememberedWeakly((func: Func): Path[] =>
  sitesIn(func).flatMap(({ path }) => (isLifetime(path.name) ? path : [])),
);

/** The name of the value that ties it to another line, if there is one. */
export function couplingOf(site: Site): string | undefined {
  const { path, file, context } = site;
  const isTied =
    writersOf(path).some((other) => isAlsoChangedBy(site, other)) ||
    drivesFault(site, path) ||
    (!usesFrameTime(site) && hasChangeRead(path)) ||
    moversIn(file).some((call) => isMovedBy(site, call));
  if (isTied) return writtenName(site);

  // What starts and stops it may run by the frame. So may its target, and a fixed share then keeps step with that.
  const targets = usesFrameTime(site) ? [] : readsOf(site.root);
  const others = new Set([...targets, ...switchesOf(path), ...lifetimesIn(context.func)]);
  const step = [...others].map((each) => stepOn(each, site)).find(Boolean);
  return step && writtenName(step);
}
