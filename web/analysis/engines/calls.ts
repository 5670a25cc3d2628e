// The calls that most engines share. A vector, a colour or a rotation counts as one number, so a
// slerp or an angle's lerp is a lerp along the way that it turns.
import { unchecked } from "../../core/figures/engine-calls.js";

export type Operation = (...values: number[]) => number;

/**
 * What a call does to a value that passes through it. A `limit` holds it within bounds, a
 * `direction` keeps only which way it points, and a `spring` carries a velocity beside it. A `speed`
 * is a lerp that takes a time and a speed in place of a share.
 */
export type Effect =
  "arithmetic" | "lerp" | "speed" | "limit" | "rounding" | "direction" | "spring" | "copy";

export interface KnownCall {
  name: RegExp;
  /** The number of values, counting a method's own object. */
  count: number;
  effect: Effect;
  run: Operation;
  /** Whether the last value is a plain number, even among vectors. */
  endsInNumber?: boolean;
  /** Whether it stores its result in its first value: always, or in engines that work in place. */
  stores?: "always" | "inPlace";
  /** Whether its first value only takes the result. */
  isOutputFirst?: boolean;
  /** The property of its object that stands for the first value, as `position` for `Translate`. */
  moves?: string;
  /** Whether it reads the engine's clock by itself, as one more value. */
  readsClock?: boolean;
}

const { lerp, clamp, moveToward } = unchecked;
export const clampedLerp: Operation = (a, b, t) => lerp(a, b, clamp(t, 0, 1));
export const damp: Operation = (a, b, rate, dt) => unchecked.damp(a, b, rate, dt);
export const same: Operation = (a) => a;
export const sum: Operation = (...values) => values.reduce((total, each) => total + each, 0);

export const operators: Record<string, Operation | undefined> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "**": Math.pow,
  "<": (a, b) => Number(a < b),
  ">": (a, b) => Number(a > b),
  "<=": (a, b) => Number(a <= b),
  ">=": (a, b) => Number(a >= b),
  "==": (a, b) => Number(a === b),
  "!=": (a, b) => Number(a !== b),
};

type More = Partial<KnownCall>;

export const call = (name: RegExp, count: number, run: Operation, more: More = {}): KnownCall => ({
  name,
  count,
  effect: "arithmetic",
  run,
  ...more,
});

export const lerpCall = (name: RegExp, run: Operation = lerp, more: More = {}): KnownCall =>
  call(name, 3, run, { effect: "lerp", endsInNumber: true, stores: "inPlace", ...more });

/** A method that adds its arguments to a property of its object. */
export const mover = (
  name: RegExp,
  moves: string,
  counts: number[],
  more: More = {},
): KnownCall[] =>
  counts.map((count) => call(name, count + 1, sum, { moves, stores: "always", ...more }));

const inPlace: More = { stores: "inPlace" };
const scaling: More = { stores: "inPlace", endsInNumber: true };
const limit: More = { effect: "limit", stores: "inPlace" };

export const commonCalls: KnownCall[] = [
  lerpCall(
    /\b((angle_?|[sn])?lerp(f|_?angle|Unclamped|Self|Colou?r)?|mix|(Vector[234]|Quaternion|Color)[SN]?lerp)$/i,
  ),
  call(/\b(damp|exp_?decay)$/i, 4, damp, { endsInNumber: true }),
  call(/(\b|Vector[234])(move|rotate)_?towards?(Angle)?$/i, 3, moveToward, scaling),
  call(/\b(delta_?angle|angle_?diff(erence)?)$/i, 2, (from, to) => to - from),
  call(/\bexpf?$/i, 1, Math.exp),
  call(/\bexp2f?$/i, 1, (x) => 2 ** x),
  call(/\bpow[fi]?$/i, 2, Math.pow),
  call(/\bsqrtf?$/i, 1, Math.sqrt),
  call(/\b(log[fe]?|ln)$/i, 1, Math.log),
  call(/\blog2f?$/i, 1, Math.log2),
  call(/\bf?absf?$/i, 1, Math.abs),
  call(/\b(deg_?(to|2)_?rad|(to_?)?radians|DegreesToRadians)$/i, 1, (x) => (x * Math.PI) / 180),
  call(/\bf?minf?$/i, 2, Math.min, { effect: "limit" }),
  call(/\bf?maxf?$/i, 2, Math.max, { effect: "limit" }),
  call(/\b(clampf?|constrain)$/i, 3, (v, min, max) => Math.min(Math.max(v, min), max), limit),
  call(/\b(clamp01|saturate)$/i, 1, (v) => clamp(v, 0, 1), limit),
  call(/\b(fmodf?|f?posmod|repeat|rem_euclid|ClampMagnitude|limit(_length)?)$/i, 2, same, limit),
  call(/\b(clamped|clamp_length_max|GetClampedToMaxSize)$/, 2, same, limit),
  call(/\b(wrapf?|clampLength|clampScalar)$/, 3, same, limit),
  call(/\b(wrap_?angle|normali[sz]e_?angle|Angle\.Wrap)$/i, 1, same, { effect: "limit" }),
  call(/\b(round|floor|ceil|trunc)(f|i|ToInt)?$|^int$/i, 1, Math.round, { effect: "rounding" }),
  call(/\bsign(f|um)?$/i, 1, Math.sign, { effect: "direction" }),
  call(/(\b|Vector[23])(normali[sz]ed?(_or_zero)?|GetSafeNormal)$/i, 1, Math.sign, {
    effect: "direction",
    stores: "inPlace",
  }),
  call(/\.direction_to$/, 2, (from, to) => Math.sign(to - from), { effect: "direction" }),
  call(/^(float|double)$|\.(clone|copy|truncate|xy|xz)$/, 1, same, { effect: "copy" }),
  call(/\.add(Self)?$|^Vector[23]Add$/, 2, sum, inPlace),
  call(/\.sub(Self|tract)?$|^Vector[23]Subtract$/, 2, (a, b) => a - b, inPlace),
  call(/\.(multiplyScalar|mult)$|^Vector[23]Scale$/, 2, (a, b) => a * b, scaling),
  call(/\.(divideScalar|div)$/, 2, (a, b) => a / b, scaling),
];

const constants: [RegExp, number][] = [
  [/^M_E$|\b(Math[fF]?|consts|numbers)\.[Ee]$/, Math.E],
  [/^M_LN2$|\b(Math|consts|numbers)\.ln_?2$/i, Math.LN2],
  [/^(M_)?PI$|\.PI$/, Math.PI],
  [/^(TAU|TWO_PI)$|\.TAU$/, 2 * Math.PI],
  [/^DEG2RAD$|\.Deg2Rad$/, Math.PI / 180],
  [/^F?Vec(tor)?\d?\.(one|up|right|forward|[XYZ])(Vector)?$/i, 1],
  [/\b[FD]?Vec(tor)?\d?\.zero(Vector)?$|^Vector[23]Zero\(\)$/i, 0],
];

export const constantOf = (chain: string): number | undefined =>
  constants.find(([pattern]) => pattern.test(chain))?.[1];
