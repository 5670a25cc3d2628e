// Turns a value into arithmetic, following the project's own helpers.
import { difference, type Operation, product, quotient, same, sum } from "../engines/calls.js";
import { type Guard, guardsOf, textOf } from "../find/facts.js";
import type { Path } from "../find/path.js";
import { content, nameOf, pathRead, pathsRead, type Value } from "../find/values.js";
import { isFrameTime, isRandom } from "../names.js";
import { targetsOf } from "../project/calls.js";
import { storesOf } from "../project/homes.js";
import { units } from "../units.js";
import {
  builtIn,
  clockOf,
  givenAs,
  guessedClock,
  type Meaning,
  meaningOf,
  resultOf,
  sinceStart,
  unknown,
} from "./meanings.js";
import {
  constantOf,
  evaluate,
  isNear,
  readsOf,
  type Term,
  termsIn,
  traits,
  traitsOf,
} from "./terms.js";

export interface Setting {
  isSelf?(value: Value): boolean;
  /** Within a helper: its arguments, and how many calls deep it is. */
  args?: Map<Path, Term>;
  depth?: number;
  /** Within the target of a lerp, where an axis that is left as it was does not count. */
  isTarget?: boolean;
}

const operations = new Map<string, Operation>([
  ["+", sum],
  ["-", (a, b) => (b === undefined ? -a : difference(a, b))],
  ["*", product],
  ["/", quotient],
  ["**", Math.pow],
]);

const { self, clock, timestamp, timer, pointer, hidden, tangled, guessed, rough } = traits;

const made = (value: Value, run: Operation, parts: Term[], more = 0): Term => ({
  value,
  run,
  parts,
  traits: traitsOf(parts) | more,
});

/** What cannot be followed counts as a name, and keeps a trace of what went into it. */
function opaque(value: Value, parts: (Term | Meaning)[], more = 0): Term {
  const inside = traitsOf(parts);
  const meaning = unknown(textOf(value.func.file, value));
  const trace =
    (inside & ~(self | clock | pointer)) |
    (inside & (clock | pointer) ? hidden : 0) |
    (inside & self ? tangled : 0);
  const reads = readsOf(...parts);
  return { ...meaning, value, parts: [], reads, traits: meaning.traits | trace | more };
}

export function termOf(value: Value, setting: Setting = {}): Term {
  if (setting.isSelf?.(value)) return made(value, same, [], self);
  const partsOf = () => value.parts.map((part) => termOf(part, setting));
  switch (value.role) {
    case "number":
      return made(value, () => value.of, []);
    case "stored":
      return setting.args?.get(value.of.whole) ?? { ...meaningOf(value.of), value, parts: [] };
    case "variable":
      return variable(value, partsOf()[0]);
    case "cast":
    case "brackets":
      return made(value, same, partsOf());
    case "part":
      return part(value, partsOf()[0]);
    case "operator":
      return operator(value, partsOf());
    case "choice":
      return either(value, partsOf());
    case "with":
      return axes(value, (a, b) => (setting.isTarget ? b : a), partsOf(), setting);
    case "call":
      return call(value, setting);
    default:
      return opaque(
        value,
        setting.isTarget ? partsOf().filter((each) => !isKept(each)) : partsOf(),
      );
  }
}

/** Its number, if that is known and never changes. */
export const constantIn = (value: Value | undefined): number | undefined =>
  value && constantOf(termOf(value));

/** How many of it make a second, if it is the frame's time in one of the usual units. */
export function scaleOf(term: Term): number | undefined {
  if ((term.traits & ~(guessed | rough)) !== clock) return undefined;
  const isScale = (scale: number) =>
    [1 / 240, 1 / 60].every((dt) => isNear(evaluate(term, { dt }), scale * dt, 2e-3 * scale * dt));
  return Object.values(units).find(isScale);
}

function variable(value: Value & { role: "variable" }, inner: Term): Term {
  const { path } = value.of;
  const given = inner.traits === 0 ? givenAs(path) : undefined;
  if (given) return { ...given, value, parts: [] };
  const scale = scaleOf(inner);
  if (scale) return { ...clockOf(path.chain, scale, inner.traits), value, parts: [] };
  const isVague = inner.traits & traits.unknown && !(inner.traits & (self | clock | pointer));
  if (isVague && isFrameTime(path.name) && path.name !== "delta") {
    return { ...guessedClock(path), value, parts: [] };
  }
  return { ...made(value, same, [inner]), reads: [path] };
}

function part(value: Value & { role: "part" }, whole: Term): Term {
  const isWhole = whole.traits & self || whole.parts.length > 0;
  if (/^(magnitude|length|sqrMagnitude)$/.test(value.of)) return opaque(value, [whole]);
  if (value.of === "normalized") return made(value, () => 1, []);
  const known = isWhole ? undefined : builtIn(value, textOf(value.func.file, value));
  return known ? { ...known, value, parts: [] } : made(value, same, [whole]);
}

function operator(value: Value & { role: "operator" }, parts: Term[]): Term {
  const sign = value.of.replace(/(?<=^[-+*/%]+)=$/, "");
  const [left, right] = parts;
  if (sign === "||" || sign === "??") return either(value, parts);
  const elapsed = sign === "-" && right && sinceLastFrame(value, left, right);
  if (elapsed) return elapsed;
  // A rotation is added by multiplying.
  if (sign === "*" && parts.some(isTurn)) return made(value, sum, parts);
  const { file } = value.func;
  const isWhole = (each: Value) => each.role === "number" && /^\d+$/.test(textOf(file, each));
  if (sign === "/" && file.language.hasWholeNumbers && value.parts.every(isWhole)) {
    return made(value, (a, b) => Math.trunc(a / b), parts);
  }
  const run = operations.get(sign);
  return run ? made(value, run, parts) : opaque(value, parts);
}

function isTurn({ value }: Term): boolean {
  const inner = content(value);
  if (inner.role !== "call") return false;
  // As in `rotation *= Quaternion.Slerp(Quaternion.identity, spin, dt)`
  return inner.of.known?.effect === "turn" || /^(F?Quat|Quaternion)\.S?lerp/i.test(inner.of.chain);
}

/** `now - last`, in a function that also sets `last`. */
function sinceLastFrame(value: Value, now: Term, last: Term): Term | undefined {
  const inner = content(last.value);
  const hasFallback = inner.role === "operator" && (inner.of === "??" || inner.of === "||");
  const path = pathRead(hasFallback ? content(inner.parts[0]) : inner);
  if (!path || (now.traits | last.traits) & self) return undefined;
  const isTime = now.traits & last.traits & timestamp;
  const sources = pathsRead(now.value);
  const isRenewed = path.stores.some(
    ({ context, value: given, isDeclaration }) =>
      context.func === value.func &&
      !isDeclaration &&
      (isTime
        ? guardsOf(context).every((guard) => guard.kind === "rest" || isUnder(guard, value))
        : nameOf(content(given)) === nameOf(content(now.value)) && sources.length > 0),
  );
  if (!isRenewed) return isTime ? opaque(value, [now, last], timer) : undefined;
  if (!isTime || now.traits & traits.unknown) return opaque(value, [now, last], hidden);
  const times = storesOf(path).filter((store) => termOf(store.value).traits & timestamp);
  const scale = Number((evaluate(now, { dt: 0 }) / sinceStart).toPrecision(9));
  const flaws = (now.traits & (guessed | rough)) | (times.length < 2 && !hasFallback ? rough : 0);
  const name = textOf(value.func.file, value);
  return { ...clockOf(name, scale, flaws), value, parts: [], reads: [path] };
}

const isUnder = ({ test, context }: Guard, { at }: Value) => test.end <= at && at < context.end;

/** It takes the side that says most: one that has the frame's time, or is a real target or factor. */
function either(value: Value, parts: Term[]): Term {
  // In `snap ? 1 : 0.06` and `isOn ? target : 0`, the 1 and the 0 say little.
  const isTrivial = (term: Term) => [0, 1].includes(evaluate(term, { dt: 0 }));
  const weight = (term: Term) =>
    term.traits & self ? 0 : term.traits & clock ? 3 : isTrivial(term) ? 1 : 2;
  const side = Number(weight(parts[1]) > weight(parts[0]));
  const mixed = parts[0].traits ^ parts[1].traits;
  const maybePointer = parts.some((term) => term.traits === 0) ? 0 : mixed & pointer;
  const more =
    traits.unknown | (mixed & clock ? rough : 0) | (parts[side].traits & self ? tangled : 0);
  const term = made(value, (...results) => results[side], parts, more);
  return maybePointer ? { ...term, traits: (term.traits & ~pointer) | hidden } : term;
}

const isKept = (term: Term) => term.traits & self && termsIn(term).every(({ run }) => run === same);

function axes(value: Value, run: Operation, parts: Term[], { isTarget }: Setting): Term {
  const changed = parts.filter((term) => !isKept(term));
  if (!isTarget || changed.length === 0 || changed.length === parts.length) {
    return made(value, run, parts);
  }
  return made(value, (first) => first, changed);
}

const mostDepth = 3;
const mostHelperSize = 60;

/** One of the project's own functions, with its arguments put in. */
function helperCall(
  value: Value & { role: "call" },
  args: Term[],
  { depth = 0 }: Setting,
): Term | undefined {
  const { known } = value.of;
  const { funcs, isByName } = targetsOf(value.of);
  if (funcs.length !== 1 || depth >= mostDepth || (known && isByName)) return undefined;
  const [{ parameters, result }] = funcs;
  if (!result || result.size > mostHelperSize || parameters.length !== args.length)
    return undefined;
  const bound = new Map(parameters.map((parameter, i) => [parameter, args[i]]));
  const inner = termOf(result, { args: bound, depth: depth + 1 });
  // One that cannot be followed may still be what its name says.
  const isLost = (traitsOf(args) & ~inner.traits & self) | (inner.traits & tangled);
  return (isLost && known) || termsIn(inner).length > 200 ? undefined : made(value, same, [inner]);
}

function call(value: Value & { role: "call" }, setting: Setting): Term {
  const { known, chain, name, args, reads } = value.of;
  const hasTarget = known?.effect === "lerp" || known?.effect === "speed";
  const parts = value.parts.map((each, i) =>
    termOf(each, hasTarget && i === 1 ? { ...setting, isTarget: true } : setting),
  );
  const inside = traitsOf(parts);
  const own = args.map((arg) => parts[value.parts.indexOf(arg)]);
  const followed = inside & (self | clock) && own.every(Boolean) && helperCall(value, own, setting);
  if (followed) return followed;

  if (known?.effect === "direction")
    return made(value, () => 1, [], (inside & traits.changing) | traits.unknown);
  if (known && parts.length === 0) return made(value, () => 0, []);
  if (known?.effect === "vector") return axes(value, known.run, parts, setting);
  if (known)
    return made(value, known.run, parts, known.effect === "limit" && inside & self ? tangled : 0);

  const results = targetsOf(value.of)
    .funcs.slice(0, 4)
    .flatMap((func) => (func.result ? resultOf(func) : []));
  const isGetter = args.length === 0 && results.length === 1;
  const meaning =
    builtIn(value, `${chain}()`) ??
    (isGetter ? results[0] : reads && storesOf(reads)[0] && meaningOf(reads));
  if (meaning) return { ...meaning, value, parts: [] };
  const isTime = isFrameTime(name.replace(/^get_?/i, ""));
  const more = traits.changing | (isRandom(name) ? traits.random : 0) | (isTime ? hidden : 0);
  return opaque(
    value,
    [...parts, ...results, ...(reads ? [{ ...unknown(chain), reads: [reads] }] : [])],
    more,
  );
}
