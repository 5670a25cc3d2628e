// What one site does at different frame rates, found by running it.
import { toHalfLife } from "../../core/index.js";
import { isCoordinate, isFriction, isMovement, isSpeed, isTally, stemOf } from "../find/names.js";
import type { Site } from "../find/sites.js";
import { content } from "../find/values.js";
import { type Message, rounded } from "../messages.js";
import type { Kind } from "../report.js";
import { dotted } from "../syntax.js";
import type { Formula } from "./formula.js";
import { driftOf, fast, slow } from "./rates.js";
import {
  addedBy,
  evaluate,
  far,
  isKnownTerm,
  isNear,
  keptBy,
  type Term,
  termsIn,
} from "./terms.js";

export interface Verdict {
  /** Whether it closes on a target, dies away, or adds an amount. */
  motion: "follows" | "fades" | "adds";
  /** Null if it is fine. */
  kind: Kind | null;
  /** Missing if it may be no motion at all, and so is never shown. */
  message?: Message;
  halfLife: number | null;
  drift: number | null;
}

const verdict = (
  motion: Verdict["motion"],
  kind: Kind | null,
  message?: Message,
  more?: Partial<Verdict>,
): Verdict => ({
  motion,
  kind,
  message,
  halfLife: null,
  drift: null,
  ...more,
});

const ratio = fast / slow;
const textOf = ({ context }: Site, terms: Term[]) =>
  terms.map(({ value }) => value.context.func.file.textOf(value.node)).join(" ") ||
  context.func.node.name;

export function verdictOn(site: Site, formula: Formula, tunedAt: number): Verdict | undefined {
  const { root } = formula;
  if (!root.hasSelf) return undefined;
  if (site.value.role === "spring") return ofSpring(site, formula);
  const run = { dt: 1 / fast, isTrial: true };
  const [near, farther, farthest] = [1, 2, 3].map((i) => evaluate(root, { ...run, self: i * far }));
  if (!isNear(farthest - farther, farther - near, 1e-6)) return undefined;
  const adds = isNear(keptBy(root, run), 1, 1e-12);
  return adds ? ofAmount(site, formula) : ofDecay(site, formula, tunedAt);
}

/** Unity's SmoothDamp. Its parts are the value, target, velocity and smooth time, and last the clock. */
function ofSpring({ value }: Site, { root, tuning }: Formula): Verdict {
  const [, target, velocity, smoothTime] = root.parts;
  if (smoothTime.isTimed) return verdict("follows", "misuse", { key: "timedSmoothTime" });
  if (/^(number|vector)$/.test(content(value.parts[2]).role)) {
    if (!isKnownTerm(smoothTime))
      return verdict("follows", "misuse", { key: "freshVelocityUnknown" });
    const given = (term: Term) => (term === target || term === velocity ? 0 : undefined);
    const kept = (fps: number) => keptBy(root, { dt: 1 / fps, given });
    const percent = (fps: number) => Math.round(100 * (1 - kept(fps) ** fps));
    const values = { slow: percent(slow), fast: percent(fast) };
    return verdict("follows", "misuse", { key: "freshVelocity", values }, { drift: driftOf(kept) });
  }
  if (tuning.at(-1)?.isTimed) return verdict("follows", null, { key: "fineSpring" });
  return verdict("follows", "factor", { key: "factor", values: { ratio } });
}

function ofDecay(site: Site, formula: Formula, tunedAt: number): Verdict | undefined {
  const { root, tuning, aims } = formula;
  const isKnown = tuning.every(isKnownTerm);
  const keptIn = (dt: number) => keptBy(root, { dt, isTrial: !isKnown });
  const kept = (fps: number) => keptIn(1 / fps);
  const isTimed = !isNear(keptIn(1e-7), kept(slow), 1e-12);
  const isLerp = termsIn(root).some(
    ({ hasSelf, value }) => hasSelf && /lerp|speed/.test(value.role),
  );
  const motion = isLerp || aims.length > 0 ? "follows" : "fades";
  const isTween = tuning.some((term) => termsIn(term).some(({ kind }) => kind === "timestamp"));
  if (isTween || (formula.accumulates && !isTimed))
    return verdict(motion, null, isLerp ? { key: "fineTween" } : undefined);
  if (formula.hidesTime && !isTimed) return verdict(motion, null);
  if (formula.isTangled && !isLerp) return verdict(motion, null);

  const share = 1 - kept(tunedAt);
  const isMeasured = isKnown && !formula.isAmbiguous && !formula.assumedClock;
  const halfLife =
    isMeasured && share > 0 && share < 1 ? toHalfLife("factorPerFrame", share, tunedAt) : null;
  const measured = { halfLife, drift: isMeasured ? driftOf(kept) : null };

  if (!isTimed || (keptIn(1e-7) < 0.999 && kept(slow) < keptIn(1e-7))) {
    if (isKnown && share < 0 && share > -0.2 && motion === "fades") {
      return verdict(motion, "factor", { key: "growth", values: { ratio } });
    }
    if (isKnown ? halfLife === null : !isLerp && !looksLikeDecay(site, formula)) return undefined;
    const key = motion === "fades" ? "friction" : "factor";
    return verdict(motion, "factor", { key, values: { ratio } }, measured);
  }

  if (keptIn(1e-7) < 0.01 && kept(slow) > keptIn(1e-7)) {
    if (motion === "fades") return undefined;
    return verdict(motion, "misuse", { key: "swappedEnds" }, measured);
  }
  const clock = tuning.flatMap((term) => termsIn(term)).find(({ kind }) => kind === "clock");
  if (isKnown && clock?.number === 1000 && share > 0.99 && kept(tunedAt * 1000) > 0.2) {
    return verdict(motion, "misuse", {
      key: "milliseconds",
      values: { clock: clock.name as string },
    });
  }
  if (site.isRounded) return verdict(motion, "misuse", { key: "stalls" }, { halfLife });

  // Exact code leaves as much after two frames as after one of twice the length.
  let dt = 1 / 240;
  while (dt > 1e-6 && Math.abs(1 - keptIn(dt)) > 0.2) dt /= 10;
  const error = Math.abs(keptIn(2 * dt) - keptIn(dt) ** 2);
  if (error < 1e-4 * (1 - keptIn(dt)) ** 2 + 1e-14) {
    return verdict(motion, null, { key: "fineExact" }, { halfLife, drift: 0 });
  }
  if (keptIn(dt) > 1) return undefined;
  return verdict(
    motion,
    "scaled",
    isMeasured ? scaledMessage(keptIn) : { key: "scaledUnknown" },
    measured,
  );
}

/** `v *= k` could as well be a bounce, a scale or a matrix, so with `k` unknown it needs a sign. */
function looksLikeDecay(site: Site, { root, tuning, aims }: Formula): boolean {
  const given = (term: Term) => (aims.includes(term) ? 1.7 : undefined);
  const restsOnAim = aims.length > 0 && isNear(evaluate(root, { self: 1.7, dt: 0, given }), 1.7);
  const text = textOf(site, tuning);
  return restsOnAim || isFriction(text) || /\b1(\.0*)?f? *-/.test(text);
}

function scaledMessage(keptIn: (dt: number) => number): Message {
  if (!(keptIn(1 / slow) > 0)) return { key: "scaledJumps" };
  const halfLifeAt = (fps: number) =>
    toHalfLife("factorPerFrame", Math.max(0, 1 - keptIn(1 / fps)), fps);
  const gain = halfLifeAt(fast) / halfLifeAt(slow) - 1;
  if (!(gain > 0)) return { key: "scaledSlower" };
  const percent = rounded(100 * gain, 2);
  // A share that grows in step with the frame's time passes 1 here.
  const seconds = 1 / fast / (1 - keptIn(1 / fast));
  const overshoots = keptIn(1.1 * seconds) < -1e-9;
  return {
    key: overshoots ? "scaledOvershoots" : "scaled",
    values: { percent, seconds: rounded(seconds) },
  };
}

function ofAmount(site: Site, formula: Formula): Verdict | undefined {
  const { root, tuning } = formula;
  const isKnown = tuning.every(isKnownTerm) && !formula.isAmbiguous;
  const addedIn = (dt: number) => Math.abs(addedBy(root, { dt, isTrial: !isKnown }));
  if (!(addedIn(1 / slow) > 0)) return undefined;
  if (addedIn(0) < 1e-9) return verdict("adds", null, { key: "fineRate" });
  if (!looksLikeStep(site, formula, isKnown ? addedIn(0) : undefined)) return verdict("adds", null);
  if (!isKnown) return verdict("adds", "step", { key: "stepUnknown", values: { ratio } });
  const [atSlow, atFast] = [slow, fast].map((fps) => fps * addedIn(1 / fps));
  const values = { slow: rounded(atSlow), fast: rounded(atFast) };
  return verdict("adds", "step", { key: "step", values }, { drift: Math.abs(1 - atSlow / atFast) });
}

/** Most sums are no motion: they count, add up, or add a distance that is already one frame's. */
function looksLikeStep(site: Site, formula: Formula, amount: number | undefined): boolean {
  const terms = formula.tuning.flatMap((term) => termsIn(term));
  const names = terms.flatMap(({ kind, name }) => (kind === "number" ? [] : name)).join(" ");
  const { node, key } = site.path;
  // The trial takes one side of a choice or a limit, and the frame's time may be on the other.
  const mayBeTimed = terms.some(({ isTimed, value }) => isTimed && /choice|limit/.test(value.role));
  if (
    mayBeTimed ||
    formula.hidesTime ||
    formula.isTangled ||
    terms.some(({ kind }) => kind === "timestamp")
  )
    return false;
  if (isTally(stemOf(node)) || isTally(dotted(node).split(".").at(-1) ?? "") || isMovement(names))
    return false;
  const isPlace = isCoordinate(key.split(".").slice(-2).join(" "));
  if (amount !== undefined)
    return (
      amount !== 1 ||
      isPlace ||
      (site.isLimited && !/%|mod/.test(site.context.func.file.textOf(site.context.statement)))
    );
  const hasFraction = terms.some(
    ({ number, kind }) => kind !== "clock" && number !== undefined && !Number.isInteger(number),
  );
  const isEngines = site.value.call?.endsInNumber && !site.value.call.stores;
  return isSpeed(names) || !!isEngines || (isPlace && hasFraction && terms.every(isProduct));
}

const isProduct = ({ value: { node } }: Term) =>
  node.type !== "binary" || /[*/]/.test(node.operator);
