// The frame's time for a statement that does not use it yet.

import { type Surroundings, unitOfScale, units } from "../engines/engine.js";
import { isClockName } from "../find/names.js";
import type { Func } from "../find/outline.js";
import type { Schedules } from "../find/pace.js";
import { declaresStatic } from "../find/signs.js";
import type { Context } from "../find/values.js";
import { Builder, type Given } from "../measure/builder.js";
import type { Edit } from "../report.js";
import { dotted, usesName } from "../syntax.js";
import { clockScaleOf } from "./knobs.js";
import { isDouble } from "./number-types.js";

export interface Clock {
  text: string;
  /** Its units in a second. */
  scale: number;
  isDouble?: boolean;
  /** What brings it into scope. */
  edits: Edit[];
}

export interface ClockOptions {
  schedules: Schedules;
  given: Given;
  tunedAt: number;
}

/** Statements with the same variables in scope have the same clock, as a float and as a double. */
const found = new WeakMap<object, Map<boolean, Clock | undefined>>();

export function clockAt(
  context: Context,
  wantsDouble: boolean,
  options: ClockOptions,
): Clock | undefined {
  const { func, clocks } = context;
  const known = found.get(clocks ?? func) ?? new Map();
  found.set(clocks ?? func, known);
  if (!known.has(wantsDouble)) {
    const surroundings = surroundingsOf(func, wantsDouble, options.schedules);
    known.set(
      wantsDouble,
      inVariable(context, surroundings, options) ??
        inNewParameter(func, options.schedules) ??
        fromEngine(func, surroundings, options.schedules),
    );
  }
  return known.get(wantsDouble);
}

function inVariable(
  context: Context,
  surroundings: Surroundings,
  { schedules, given, tunedAt }: ClockOptions,
): Clock | undefined {
  const { engine } = context.func.file;
  const hidden = new Set([""]);
  for (let each = context.clocks; each && hidden.size < 32; each = each.before) {
    const { name, value } = each;
    if (hidden.has(name)) continue;
    hidden.add(name);
    const builder = new Builder({ schedules, given });
    const term = builder.build(value);
    const scale = clockScaleOf(term, tunedAt);
    const { assumedClock, isAmbiguous, startsUnset } = builder.doubts;
    const declaration = context.func.locals.get(name);
    const isDeclaredLater = declaration && declaration.at > context.statement.at;
    if (!scale || assumedClock || isAmbiguous || startsUnset || isDeclaredLater) continue;
    if (!isClockName(name) && !unitOfScale(scale)) continue;
    const text =
      value.role === "parameter" && engine.clockIn ? engine.clockIn(name, surroundings) : name;
    const declared = declaration?.declared;
    if (text)
      return {
        text,
        scale,
        isDouble: declared ? /double|f64/.test(declared) : isDouble(term, schedules.lookup),
        edits: [],
      };
  }
  return undefined;
}

const uses = (func: Func, name: string) => func.locals.has(name) || usesName(func.node, name);

/** Only the engine may call the function, as any other caller would not pass them. */
function addParameters(func: Func, added: string[], schedules: Schedules): Edit[] | undefined {
  const { file, node } = func;
  const isTaken = added.some((parameter) => uses(func, parameter.replace(/:.*/, "")));
  if (isTaken || !schedules.of(func).entry || schedules.isCalled(func)) return undefined;
  const { at, end } = node.parameterList;
  const list = file.textOf(node.parameterList);
  if (list.includes("...")) return undefined;
  const after = node.parameters.at(-1)?.end;
  if (after === undefined) return [{ at: at + 1, end: at + 1, text: added.join(", ") }];
  const text = `, ${added.join(", ")}`;
  if (/^[(|]/.test(list)) return [{ at: after, end: after, text }];
  return [
    { at, end: at, text: "(" },
    { at: end, end, text: `${text})` },
  ];
}

function inNewParameter(func: Func, schedules: Schedules): Clock | undefined {
  const { entry, handover } = schedules.of(func);
  const missing = entry?.parameters?.slice(func.node.parameters.length) ?? [];
  if (!entry?.clock || missing.length === 0) return undefined;
  // TypeScript works out the types only for a function that is written where it is handed over.
  const needsTypes = /\.[cm]?tsx?$/i.test(func.file.source.path) && handover?.node !== func.node;
  const typed = missing.map((name) =>
    needsTypes ? `${name}: ${name === "_state" ? "unknown" : "number"}` : name,
  );
  const edits = addParameters(func, typed, schedules);
  return edits && { text: missing.at(-1) as string, scale: units[entry.clock.unit], edits };
}

function fromEngine(
  func: Func,
  surroundings: Surroundings,
  schedules: Schedules,
): Clock | undefined {
  const clock = func.file.engine.clockFor?.(surroundings);
  const edits = clock?.parameter ? addParameters(func, [clock.parameter], schedules) : [];
  return clock && edits && { ...clock, scale: units[clock.unit], edits };
}

function surroundingsOf(func: Func, wantsDouble: boolean, schedules: Schedules): Surroundings {
  const { lookup } = schedules;
  const { file, node } = func;
  const { handover } = schedules.of(func);
  const registeredBy = handover?.func.file === file ? dotted(handover.call.callee) : "";
  const root = registeredBy.replace(/\..*/, "");
  const isInScope =
    handover &&
    lookup.variable(root, func)?.node === lookup.variable(root, handover.func)?.node &&
    (root !== "this" || handover.func.className === func.className) &&
    !/[?([]/.test(registeredBy);
  const ownerOf = (each: Func | undefined): string | undefined =>
    each && (each.node.name === "draw" ? each.node.owner : ownerOf(each.parent));
  return {
    bases: lookup.lineageOf(func.className, file).slice(file.source.language === "cpp" ? 0 : 1),
    owner: ownerOf(func),
    parameters: node.parameters,
    registeredBy: isInScope ? registeredBy : undefined,
    imports: file.imports.map(({ from }) => from),
    body: file.textOf(node.body),
    text: file.source.text,
    // C++ says so only in the header.
    get isStatic() {
      const sources = [file.source, ...lookup.project.sourcesWith(node.name).slice(0, 50)];
      return sources.some(({ text }) => declaresStatic(text, node.name));
    },
    isDouble: wantsDouble,
    mentions: (word) => lookup.project.sourcesWith(word).length > 0,
    isGlobalCall(name) {
      const files = lookup.project.filesWith(name);
      const isCalled = files.some(({ calls }) =>
        calls.get(name)?.some((call) => call.node.callee.type === "name"),
      );
      return isCalled && !files.some(({ funcsByName }) => funcsByName.has(name));
    },
  };
}
