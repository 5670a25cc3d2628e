// A position and the velocity that moves it, run together.
import type { Site } from "../find/sites.js";
import { overlaps, type Path } from "../find/values.js";
import { rounded } from "../messages.js";
import type { Formula } from "./formula.js";
import { fast, slow } from "./rates.js";
import { evaluate, isKnownTerm, type Term, termsIn } from "./terms.js";
import type { Verdict } from "./verdict.js";

export interface Line {
  site: Site;
  formula: Formula;
}

/** `position` reads what the `velocity` lines change. */
export interface Body {
  position: Line;
  velocity: Line[];
  /** The speed that a jump starts with, if the code has one. */
  launch?: number;
}

const keyOf = (term: Term) =>
  term.kind === "input" && term.value.role === "stored" ? (term.value.path as Path).key : "";

/** Steps the lines in their order, and returns the position after each frame. */
export function stepperOf(
  { position, velocity }: Body,
  start: { position: number; velocity: number },
): (dt: number) => number {
  const { func } = position.site.context;
  const orderOf = ({ site: { context } }: Line) => (context.func === func ? context.order : -1);
  const lines = [...velocity, position].sort((a, b) => orderOf(a) - orderOf(b));
  let { position: place, velocity: speed } = start;
  return (dt) => {
    // A variable may still hold the speed from before a line changed it.
    const speeds = [{ order: -2, speed }];
    const given = (term: Term) => {
      const key = keyOf(term);
      if (key && overlaps(key, position.site.path.key)) return place;
      if (!key || !overlaps(key, velocity[0].site.path.key)) return undefined;
      const { context } = term.value;
      return speeds.findLast(({ order }) => context.func !== func || order < context.order)?.speed;
    };
    for (const line of lines) {
      const next = evaluate(line.formula.root, {
        self: line === position ? place : speed,
        dt,
        given,
      });
      if (line === position) place = next;
      else speed = next;
      speeds.push({ order: orderOf(line), speed });
    }
    return place;
  };
}

/** Whether the velocity depends on the position, as a spring's does. */
export const isSpring = ({ position, velocity }: Body): boolean =>
  velocity.some(({ formula }) =>
    formula.reads.some(({ path }) => overlaps((path as Path).key, position.site.path.key)),
  );

export const startOf = (body: Body) => ({
  position: isSpring(body) ? -1 : 0,
  velocity: isSpring(body) ? 0 : (body.launch ?? 0),
});

function pathOf(body: Body, fps: number, seconds: number): number[] {
  const start = startOf(body);
  const step = stepperOf(body, start);
  return Array.from({ length: fps * seconds }, () => step(1 / fps) - start.position);
}

/** The height of a jump, in the direction that it starts in. */
function peakOf(body: Body, fps: number): number {
  const step = stepperOf(body, startOf(body));
  let peak = step(1 / fps);
  for (let frame = 0; frame < 10 * fps; frame++) {
    const next = step(1 / fps);
    if (Math.abs(next) <= Math.abs(peak) || next * peak < 0) return Math.abs(peak);
    peak = next;
  }
  return Number.NaN;
}

/** Undefined if the frame rate makes no difference. */
export function eulerVerdict(body: Body): Verdict | undefined {
  // Both rates end a frame six times a second.
  const [atSlow, atFast] = [slow, fast].map((fps) =>
    pathOf(body, fps, 1).filter((_, i) => (i + 1) % (fps / 6) === 0),
  );
  const way = Math.max(...atFast.map(Math.abs));
  const drift = Math.max(...atSlow.map((each, i) => Math.abs(each - atFast[i]))) / way;
  if (!(drift > 1e-6)) return undefined;

  const base = { motion: "adds", kind: "euler", halfLife: null } as const;
  const keys = [body.position, body.velocity[0]].map(({ site }) => site.path.key);
  const isState = (term: Term) => keys.some((key) => keyOf(term) && overlaps(keyOf(term), key));
  const isKnown = [body.position, ...body.velocity].every(({ formula }) =>
    termsIn(formula.root).every(
      (term) => term.parts.length > 0 || isState(term) || isKnownTerm(term),
    ),
  );
  if (!isKnown) return { ...base, drift: null, message: { key: "eulerUnknown" } };
  const peaks =
    body.launch && !isSpring(body) ? [slow, fast, 600, 1200].map((fps) => peakOf(body, fps)) : [];
  if (peaks.length === 0 || peaks.some(Number.isNaN)) {
    return {
      ...base,
      drift: Math.min(drift, 1),
      message: { key: "euler", values: { percent: rounded(100 * drift, 2) } },
    };
  }
  // The error halves with the frame's length, so two fine runs give the true height.
  const exact = 2 * peaks[3] - peaks[2];
  const values = {
    slow: rounded(peaks[0], 5),
    fast: rounded(peaks[1], 5),
    exact: rounded(exact, 4),
  };
  return {
    ...base,
    drift: Math.abs(peaks[0] - peaks[1]) / exact,
    message: { key: "eulerJump", values },
  };
}
