// The smallest edit that keeps a site's feel at the tuned rate, and gives it at every other.
import type { Outline } from "../find/outline.js";
import type { Site } from "../find/sites.js";
import type { Slot } from "../find/values.js";
import type { Formula } from "../measure/formula.js";
import type { Verdict } from "../measure/verdict.js";
import type { Message } from "../messages.js";
import type { Edit } from "../report.js";
import { dotted, type Place } from "../syntax.js";
import { type Clock, type ClockOptions, clockAt } from "./clock.js";
import { clockScaleOf, clocksIn, type Knob, knobsOf } from "./knobs.js";
import {
  fitsKnob,
  hasKnownPrecision,
  isDouble,
  isScalar,
  needsDouble,
  takesFractions,
} from "./number-types.js";
import { Speller } from "./spelling.js";

export interface Fix {
  edits: Edit[];
  /** Those that change. */
  statements: Place[];
  /** The variables whose value changes with it. All that read them must be mended by the same edits. */
  slots: Slot[];
}

export interface FixOptions extends ClockOptions {
  /** The clock for lines with no function around them. They need no header either. */
  bareClock?: Clock;
}

/** A fix, or why there is none, if there is more to say than how to do it by hand. */
export function fixOf(
  site: Site,
  formula: Formula,
  verdict: Verdict,
  options: FixOptions,
): Fix | Message | undefined {
  const { schedules, tunedAt, bareClock } = options;
  const { lookup } = schedules;
  const { file } = site.context.func;
  const isUnsafe =
    formula.isTangled || formula.hidesTime || formula.isAmbiguous || formula.assumedClock;
  const isOutOfScope =
    file.imports.length > 0 && file.engine.mathsScope?.test(file.source.text) === false;
  if (
    isUnsafe ||
    isOutOfScope ||
    site.value.role === "spring" ||
    !hasKnownPrecision(site, formula.root, lookup)
  )
    return undefined;
  const isCounted = verdict.kind === "step" && file.counted.has(dotted(site.path.node));
  if (site.isRounded || isCounted || !takesFractions(site, formula.root, lookup)) {
    return { key: "adviceWhole", values: { name: file.textOf(site.path.node) } };
  }
  const fits = (knob: Knob) =>
    (knob.role === "time"
      ? typeof knob.speed === "number" ||
        site.value.call !== undefined ||
        file.source.language === "javascript" ||
        isScalar(knob.speed, lookup)
      : fitsKnob(knob, lookup)) &&
    knob.through.every(
      ({ value }) => !value.slot || !value.path?.isLasting || isScratch(value.node.type, file),
    );
  const knobs = knobsOf(formula, tunedAt, fits);
  if (!knobs) return undefined;

  const fix: Fix = { edits: [], statements: [], slots: [] };
  for (const knob of knobs) {
    const { context } = knob.term.value;
    const wantsDouble =
      needsDouble(knob, lookup) ||
      (knob.role === "time" &&
        typeof knob.speed !== "number" &&
        isDouble(knob.speed, lookup) &&
        file.source.language !== "gdscript");
    const clock = ownClock(knob, options) ?? bareClock ?? clockAt(context, wantsDouble, options);
    if (!clock) return { key: measuresNoTime(site, options) ? "adviceLoop" : "adviceClock" };
    // A second call of three.js's `getDelta` gives 0.
    if (
      knob.role === "time" &&
      typeof knob.speed !== "number" &&
      /getDelta|restart/.test(clock.text) &&
      !/^[A-Z]/.test(clock.text)
    )
      return undefined;
    const edits = new Speller(file, clock, wantsDouble, tunedAt).editsFor(knob);
    const header = knob.role === "amount" || bareClock ? [] : headerFor(file);
    if (!edits || !header) return undefined;
    fix.edits.push(...edits, ...clock.edits, ...header);
    if (!fix.statements.includes(context.statement)) fix.statements.push(context.statement);
    fix.slots.push(...knob.through.flatMap(({ value, place }) => (place && value.slot) || []));
  }
  const isBroken = [site.context.statement, ...fix.statements].some(({ at, end }) =>
    file.errors.some((error) => error.at <= end && error.end >= at),
  );
  return isBroken ? undefined : fix;
}

/** A vector that is kept between frames only to save making one. Any other field may be read elsewhere. */
const isScratch = (type: string, file: Outline) =>
  type === "name" && file.source.language === "javascript";

function ownClock({ term }: Knob, { tunedAt, schedules }: FixOptions): Clock | undefined {
  const [clock] = clocksIn(term, tunedAt) ?? [];
  if (!clock) return undefined;
  const { node, context } = clock.value;
  const text = context.func.file.textOf(node);
  const scale = clockScaleOf(clock, tunedAt) as number;
  return {
    text: node.type === "binary" ? `(${text})` : text,
    scale,
    isDouble: isDouble(clock, schedules.lookup),
    edits: [],
  };
}

function measuresNoTime({ context: { func } }: Site, { schedules }: FixOptions): boolean {
  const { source } = func.file;
  return (
    /^(javascript|three)$/.test(func.file.engine.name) &&
    !schedules.of(func).entry?.parameters &&
    !/getDelta|deltaTime|\.now\(/.test(source.text)
  );
}

/** The include that `powf` needs, after the first one, which may be a precompiled header. */
function headerFor({
  engine: { mathsHeader },
  imports,
  source: { text },
}: Outline): Edit[] | undefined {
  if (!mathsHeader || imports.some(({ from }) => mathsHeader.alreadyIn.test(from))) return [];
  const lineEnd = /\r?\n/.exec(text)?.[0] ?? "\n";
  const at =
    imports.length > 0 ? text.indexOf("\n", imports[0].at) + 1 : Number(text.startsWith("\ufeff"));
  if (imports.length > 0 && (at === 0 || text.slice(imports[0].at, at).includes("/*")))
    return undefined;
  return [{ at, end: at, text: `#include <${mathsHeader.name}>${lineEnd}` }];
}
