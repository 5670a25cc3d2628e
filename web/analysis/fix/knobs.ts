// Finds, by trial, the part of a formula to change: one that can make one frame do the work of two.
import type { Formula } from "../measure/formula.js";
import { evaluate, isNear, keptBy, type Run, type Term, termsIn } from "../measure/terms.js";

/**
 * The `share` of the gap that a frame closes, the share that it has `kept`, or the `amount` that it
 * adds. A `feed` is added beside a kept share, and a `time` is multiplied by a speed.
 */
export type Knob = { term: Term /** From the formula's root down. */; through: Term[] } & (
  | { role: "share" | "kept" | "amount" }
  | { role: "feed"; kept: number }
  | { role: "time"; speed: Term | number }
);

const twice = {
  share: (share: number) => 1 - (1 - share) ** 2,
  kept: (kept: number) => kept ** 2,
  amount: (amount: number) => 2 * amount,
};

const trial = { dt: 0.001, isTrial: true };
const starts = [-700, -0.9, 0.2, 3, 5000];

const isExpression = ({ value: { node, role, context } }: Term) =>
  role !== "copy" &&
  role !== "vector" &&
  (node.type !== "choice" || !context.func.file.textOf(node).startsWith("if")) &&
  /^(number|name|member|index|call|unary|binary|choice|assignment)$/.test(node.type);

/** The frame's time, or a literal multiple of it. It may be held within limits. */
export function clockScaleOf(term: Term, fps: number): number | undefined {
  const isPure = (each: Term): boolean =>
    each.value.role === "limit" || each.value.role === "choice"
      ? each.parts
          .filter((part, i) => part.isTimed && (i > 0 || each.value.role === "limit"))
          .every(isPure)
      : each.kind !== "input" && each.kind !== "timestamp" && each.parts.every(isPure);
  if (!term.isTimed || !isPure(term)) return undefined;
  const [short, tuned] = [1e-4, 1 / fps].map((dt) => evaluate(term, { self: 0, dt }) / dt);
  return short > 0 && isNear(short, tuned) ? short : undefined;
}

/** The names and calls in a term's own text that give the frame's time. Undefined if it hides elsewhere. */
export function clocksIn(term: Term, fps: number): Term[] | undefined {
  if (!term.isTimed) return [];
  const isName =
    term.kind === "clock" || /^(variable|stored|parameter|unknown)$/.test(term.value.role);
  if (!term.place) return undefined;
  if (isName) return clockScaleOf(term, fps) ? [term] : undefined;
  const inner = term.parts.map((part) => clocksIn(part, fps));
  return inner.includes(undefined) ? undefined : (inner as Term[][]).flat();
}

/** Each term that could be edited, outermost first and from the right. One branch alone is never enough. */
function candidatesIn(term: Term, through: Term[] = []): Pick<Knob, "term" | "through">[] {
  const own = !term.hasSelf && term.place && isExpression(term) ? [{ term, through }] : [];
  if (/choice|limit|rounding/.test(term.value.role)) return own;
  return [
    ...own,
    ...term.parts.toReversed().flatMap((part) => candidatesIn(part, [...through, term])),
  ];
}

/** A helper may use its argument twice. */
const isSame = (a: Term, b: Term) =>
  a === b || (a.value === b.value && a.place === b.place && a.place === a.value.node);

const giving = (values: [Term, number][]): Omit<Run, "self"> => ({
  ...trial,
  given: (term) => values.find(([each]) => isSame(each, term))?.[1],
});

/** Whether one frame with the second values does what two do with the first. */
function doublesUp(root: Term, once: [Term, number][], doubled: [Term, number][]): boolean {
  const step = (self: number, values: [Term, number][]) =>
    evaluate(root, { ...giving(values), self });
  const moves = starts.some((start) => !isNear(step(start, once), step(start, doubled)));
  return (
    moves && starts.every((start) => isNear(step(step(start, once), once), step(start, doubled)))
  );
}

export function knobsOf(
  { root, tuning }: Formula,
  fps: number,
  accepts: (knob: Knob) => boolean,
): Knob[] | undefined {
  const chain = termsIn(root).filter(({ hasSelf }) => hasSelf);
  if (chain.some(({ value }) => /choice|limit|rounding/.test(value.role) && value.parts.length > 0))
    return undefined;
  const all = candidatesIn(root);
  // A variable that is read twice is changed where it is read.
  const isReadTwice = ({ term, through }: Candidates[number]) =>
    through.some(({ value, place }) => place && value.slot) &&
    all.some((other) => other.term !== term && isSame(other.term, term));
  const candidates = all.filter((each) => clocksIn(each.term, fps) && !isReadTwice(each));
  const clocks = tuning.flatMap((term) => termsIn(term)).filter(({ kind }) => kind === "clock");
  const holdsAllTime = (terms: Term[]) =>
    clocks.every((clock) =>
      terms.some((term) => termsIn(term).some(({ value }) => value === clock.value)),
    );

  for (const candidate of candidates) {
    for (const role of ["share", "kept", "amount"] as const) {
      const { term } = candidate;
      if (role === "amount" ? clocks.length > 0 : !holdsAllTime([term])) continue;
      const knob = { ...candidate, role };
      if (doublesUp(root, [[term, 0.3]], [[term, twice[role](0.3)]]) && accepts(knob))
        return [knob];
    }
  }
  const pair = pairOf(root, candidates, holdsAllTime);
  const knobs = pair ?? (clocks.length === 1 ? timeOf(root, candidates, tuning, fps) : undefined);
  return knobs?.every(accepts) ? knobs : undefined;
}

type Candidates = ReturnType<typeof candidatesIn>;

export const isLiteral = (term: Term): boolean =>
  termsIn(term).every(
    ({ kind, value }) => kind !== "input" && (kind !== "number" || value.node.type === "number"),
  );

/** As in `x * 0.95 + goal * 0.05`, or `x * 0.9 + push`. */
function pairOf(
  root: Term,
  candidates: Candidates,
  holdsAllTime: (terms: Term[]) => boolean,
): Knob[] | undefined {
  const atTrial = (term: Term) => evaluate(term, { ...trial, self: 0 });
  const first = candidates.find(({ term }) => isNear(keptBy(root, giving([[term, 0.3]])), 0.3));
  if (!first) return undefined;
  const kept = atTrial(first.term);
  const others = candidates.filter(({ term }) => !termsIn(first.term).includes(term));
  const worksWith = (term: Term) =>
    doublesUp(
      root,
      [
        [first.term, 0.7],
        [term, 0.3],
      ],
      [
        [first.term, twice.kept(0.7)],
        [term, twice.share(0.3)],
      ],
    );
  const share = others.find(
    ({ term }) => isNear(atTrial(term), 1 - kept) && holdsAllTime([first.term]) && worksWith(term),
  );
  if (share)
    return [
      { ...first, role: "kept" },
      { ...share, role: "share" },
    ];
  const feed = !root.isTimed && isLiteral(first.term) && others.find(({ term }) => worksWith(term));
  return feed
    ? [
        { ...first, role: "kept" },
        { ...feed, role: "feed", kept },
      ]
    : undefined;
}

/** As in `FInterpTo(x, to, dt, speed)`, or `v += (push - v * drag) * dt`. */
function timeOf(
  root: Term,
  candidates: Candidates,
  tuning: Term[],
  fps: number,
): Knob[] | undefined {
  const isTuning = (term: Term) => tuning.some((each) => termsIn(each).includes(term));
  const time = candidates.find(({ term }) => clocksIn(term, fps)?.[0] === term && isTuning(term));
  if (!time) return undefined;
  const short = 0.001;
  const rate = (1 - keptBy(root, giving([[time.term, short]]))) / short;
  const doubled = twice.share(rate * short) / rate;
  if (!doublesUp(root, [[time.term, short]], [[time.term, doubled]])) return undefined;
  if (
    tuning.every(
      (term) =>
        isLiteral(term) ||
        termsIn(term).every((each) => each.kind !== "input" || termsIn(time.term).includes(each)),
    )
  ) {
    return [{ ...time, role: "time", speed: rate }];
  }
  const { statement } = time.term.value.context;
  const speed = candidates.find(
    ({ term }) =>
      !term.isTimed &&
      term.slash === undefined &&
      term.value.context.statement === statement &&
      isNear(evaluate(term, { ...trial, self: 0 }), rate, 1e-6),
  );
  return speed && [{ ...time, role: "time", speed: speed.term }];
}
