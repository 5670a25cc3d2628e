// A site's formula, with its operands sorted by what they do.
import { isClockName } from "../find/names.js";
import type { Site } from "../find/sites.js";
import type { Value } from "../find/values.js";
import { Builder, type BuildOptions, type Doubts } from "./builder.js";
import { addedBy, isNear, keptBy, operandsOf, type Term, termsIn, trialValue } from "./terms.js";

export interface Formula extends Doubts {
  root: Term;
  /** The operands that set how fast it moves. */
  tuning: Term[];
  /** The others, which set where to. */
  aims: Term[];
  /** The lasting values that it reads, other than its own. */
  reads: Value[];
}

/** By trial: the operands that change the share of a gap that is closed, or else the amount added. */
function tuningOf(root: Term): Term[] {
  // A spring's first three are its value, target and velocity.
  if (root.value.role === "spring") return root.parts.slice(3);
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

const isRate = (root: Term) =>
  root.isTimed && isNear(keptBy(root, { dt: 0.01 }), 1, 1e-12) && addedBy(root, { dt: 0 }) === 0;

/** An amount times the frame's time is fine whatever its names hold, so only `isThorough` looks those up. */
export function formulaOf(
  site: Site,
  { schedules, given }: BuildOptions,
  isThorough = false,
): Formula {
  const build = (matters: BuildOptions["matters"]) => {
    const builder = new Builder({ schedules, given, isSelf: site.isSelf, matters });
    const root = builder.build(site.value, site.context.func);
    const tuning = tuningOf(root);
    const aims = operandsOf(root).filter((term) => !tuning.includes(term));
    return { root, tuning, aims, reads: builder.reads, ...builder.doubts };
  };
  // Looking a name up may parse other files, so a first pass finds the names that matter.
  const sketch = build(() => false);
  if (!isThorough && isRate(sketch.root)) return sketch;
  const names = new Set(sketch.tuning.flatMap((term) => termsIn(term).map(({ name }) => name)));
  return build((name) => names.has(name) || isClockName(name));
}
