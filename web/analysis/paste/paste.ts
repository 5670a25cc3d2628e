// The analysis of something pasted: a line, a function or a whole file.
import { type Engine, type Pace, type Unit, units } from "../engines/engine.js";
import { Lookup } from "../find/lookup.js";
import { Outline } from "../find/outline.js";
import { Schedules } from "../find/pace.js";
import { Project } from "../find/project.js";
import type { Clock } from "../fix/clock.js";
import { type Draft, draftsOf } from "../judge/findings.js";
import { type Judged, judgeFile } from "../judge/judge.js";
import { relate } from "../judge/relations.js";
import { noteUses, withdrawIfShared } from "../judge/uses.js";
import { anyClock, type Given } from "../measure/builder.js";
import { termsIn } from "../measure/terms.js";
import { worstFirst } from "../report.js";
import type { Place } from "../syntax.js";
import { asFrame, type Completed, statementsOf } from "./complete.js";

export interface PasteOptions {
  engine: Engine;
  /** Whether the engine is sure enough to write a fix for. */
  isTold: boolean;
  /** How often code runs that does not say so itself. */
  pace: Pace;
  given: Given;
  tunedAt: number;
}

/** Its places are in the pasted text. */
export interface PastedSite extends Draft {
  judged: Judged;
  /** Whether it has a fix once the engine is known. */
  needsEngine: boolean;
}

export interface Paste {
  /** The worst first, and then those that are fine. */
  sites: PastedSite[];
  file: Outline;
  /** Whether it is statements with no function around them. */
  isBare: boolean;
  /** The clock that a fix brings in, which the lines do not have. */
  newClock?: string;
  errors: Place[];
}

/** More would hold up the page. */
export const mostSites = 300;

export function positionOf(text: string, at: number): { line: number; column: number } {
  const before = text.slice(0, at);
  return { line: before.split("\n").length, column: at - before.lastIndexOf("\n") };
}

export function analysePaste(
  pasted: string,
  { text, offset, tree }: Completed,
  options: PasteOptions,
): Paste {
  const { engine, isTold, pace, tunedAt } = options;
  const { language } = engine;
  // TypeScript's annotations show in its parameters, and a fix must match them.
  const path =
    language === "javascript" && /\w: (number|void|string)\b/.test(pasted) ? "pasted.ts" : "pasted";
  const statements = statementsOf(tree.body);
  const probe = { path, text, language, read: () => tree };
  const isBare = new Outline(probe, engine, { ...tree, body: statements }).funcs.length === 1;
  const source = {
    ...probe,
    read: () => (isBare ? { ...tree, body: asFrame(statements, text.length) } : tree),
  };
  const project = new Project(language, [source], engine);
  const file = project.outlineOf(source) as Outline;

  // A whole file says for itself how often its code runs, and is judged as the command judges it.
  const isWhole =
    !isBare && (file.imports.length > 0 || /^[ \t]*(export|extends|(\w+ )*class) /m.test(pasted));
  const given = isWhole
    ? options.given
    : new Map([[anyClock, unitOf(pasted, engine)], ...options.given]);
  const schedules = new Schedules(new Lookup(project), isWhole ? undefined : pace);
  const settings = { schedules, given, tunedAt, mostSites };
  const judged = judgeFile(file, settings);
  relate(judged, settings);
  const uses = { summed: new Set<string>(), pushedIn: new Map() };
  noteUses(judged, uses);

  const ownClock = clockAmong(judged);
  const bareClock = isBare ? (ownClock ?? usualClockIn(file)) : undefined;
  const shifted = <Where extends Place>(place: Where): Where => {
    const [at, end] = [place.at, place.end].map((each) =>
      Math.min(Math.max(each - offset, 0), pasted.length),
    );
    return { ...place, at, end };
  };
  const sites = [...draftsOf(file, judged, { ...settings, bareClock })].map(([each, found]) => {
    const draft = withdrawIfShared(found, uses);
    const place = shifted(draft.place);
    // An include has no place in a piece of a file.
    const edits = isTold
      ? draft.edits.filter(({ text }) => isWhole || !text.startsWith("#")).map(shifted)
      : [];
    const fix = isTold ? draft.fix : null;
    return {
      ...draft,
      ...positionOf(pasted, place.at),
      place,
      edits,
      fix,
      judged: each,
      needsEngine: draft.fix !== fix,
    };
  });
  const newClock = ownClock ? undefined : bareClock?.text;
  return {
    sites: sites.sort(worstFirst),
    file,
    isBare,
    newClock,
    errors: tree.errors.map(shifted),
  };
}

/** Code that divides its clock by 1000 has it in milliseconds. */
const unitOf = (pasted: string, { usualClock }: Engine): Unit =>
  /(dt|delta\w*)\)? *(\/=? *1000|\*=? *0?\.001)\b/i.test(pasted) ? "ms" : usualClock.unit;

/** A plain name for the frame's time that the lines use already. */
function clockAmong(judged: Judged[]): Clock | undefined {
  const clock = judged
    .flatMap(({ formula }) => termsIn(formula.root))
    .find(({ kind, name }) => kind === "clock" && !/getDelta|-/.test(name ?? ""));
  if (!clock) return undefined;
  const { usualClock } = clock.value.context.func.file.engine;
  const text = clock.name as string;
  return {
    text,
    scale: clock.number as number,
    isDouble: text.includes("f64") || (text === usualClock.text && usualClock.isDouble),
    edits: [],
  };
}

function usualClockIn({ engine: { usualClock }, top }: Outline): Clock {
  // The lines may have a constant of that name.
  const text = top.locals.has(usualClock.text) ? "frameTime" : usualClock.text;
  return { ...usualClock, text, scale: units[usualClock.unit], edits: [] };
}
