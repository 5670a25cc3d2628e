// The engines' functions. A vector, a colour or a rotation counts as one number, so a slerp or an
// angle's lerp is a lerp along the way that it turns.
import { unchecked } from "../../../core/engine-calls.js";

export type Operation = (...values: number[]) => number;

export interface Call {
  /** Matches the end of the called path, with `.` for `::` and `->`. The first match counts. */
  name: RegExp;
  /** The number of values, counting a method's own object. */
  count: number;
  run: Operation;
  /** Whether it is a lerp, of which the fix need change only `t`. */
  isLerp?: boolean;
  /** As a statement, whether it changes its own object, as in three.js. */
  changes?: boolean;
}

const { lerp, clamp, exp, log, pow, moveToward, smoothDamp } = unchecked;
const clampedLerp: Operation = (a, b, t) => lerp(a, b, clamp(t, 0, 1));
const damp: Operation = (a, b, rate, dt) => lerp(b, a, exp(-rate * dt));
const same: Operation = (a) => a;

export const operators = new Map<string, Operation>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
  ["**", pow],
]);
export const choose: Operation = (test, a, b) => (test ? a : b);
export const negate: Operation = (a) => -a;

const arithmetic = (name: RegExp, sign: string): Call => ({
  name,
  count: 2,
  run: operators.get(sign) as Operation,
  changes: true,
});

/** Godot's C# and MonoGame spell these the same, and do not clamp. */
export const unityLerp: Call = {
  name: /^(UnityEngine\.)?(Mathf|Vector[234]|Quaternion|Color(32)?)\.(Lerp|Slerp|LerpAngle)$/,
  count: 3,
  run: clampedLerp,
  isLerp: true,
};

/** Unity's SmoothDamp has two results, as it also changes the velocity that it is passed. */
export const smoothDampResults = [0, 1].map(
  (result): Operation =>
    (from, to, velocity, smoothTime, dt) =>
      smoothDamp(from, to, velocity, smoothTime, dt)[result],
);

export const calls: Call[] = [
  unityLerp,
  {
    name: /\b(s?lerp(f|_?angle|Unclamped)?|mix|linear_interpolate|interpolate_with|(Vector[23]|Quaternion|Color)S?lerp|Math\.Linear|utils\.interpolate)$/i,
    count: 3,
    run: lerp,
    isLerp: true,
    changes: true,
  },
  {
    name: /\.(lerpVectors|lerpColors|slerpQuaternions)$/,
    count: 4,
    run: (_, a, b, t) => lerp(a, b, t),
    changes: true,
  },
  // Unreal's. A speed of 0 or less arrives at once. Its snap within 1e-4 of the target is left out.
  {
    name: /\b([FVRQC]|Vector2D)InterpTo$/,
    count: 4,
    run: (a, b, dt, speed) => (speed > 0 ? clampedLerp(a, b, dt * speed) : b),
  },
  {
    name: /\b([FVR]|Vector2D)InterpConstantTo$/,
    count: 4,
    run: (a, b, dt, speed) => moveToward(a, b, dt * speed),
  },
  { name: /\b(damp|smooth_nudge|exp_?decay)$/i, count: 4, run: damp, changes: true },
  { name: /\b(move|rotate)_?towards?(Angle)?$/i, count: 3, run: moveToward, changes: true },
  { name: /\bexpf?$/i, count: 1, run: exp },
  { name: /\bexp2f?$/i, count: 1, run: (x) => pow(2, x) },
  { name: /\bpow[fi]?$/i, count: 2, run: pow },
  { name: /\bsqrtf?$/i, count: 1, run: (x) => pow(x, 0.5) },
  { name: /\b(log[fe]?|ln)$/i, count: 1, run: log },
  { name: /\blog2f?$/i, count: 1, run: (x) => log(x) / log(2) },
  { name: /\bf?minf?$/i, count: 2, run: (a, b) => clamp(a, -Infinity, b) },
  { name: /\bf?maxf?$/i, count: 2, run: (a, b) => clamp(a, b, Infinity) },
  { name: /\bf?absf?$/i, count: 1, run: (a) => clamp(a, -a, Infinity) },
  {
    name: /\bclampf?$/i,
    count: 3,
    run: (v, min, max) => (min > max ? Number.NaN : clamp(v, min, max)),
  },
  { name: /\b(clamp01|saturate)$/i, count: 1, run: (v) => clamp(v, 0, 1) },
  { name: /^(float|double)$|\.clone$/, count: 1, run: same },
  { name: /\.copy$/, count: 2, run: (_, b) => b, changes: true },
  arithmetic(/\.add$/, "+"),
  arithmetic(/\.sub$/, "-"),
  arithmetic(/\.(multiplyScalar|mult)$/, "*"),
  arithmetic(/\.divideScalar$/, "/"),
  { name: /\.addScaledVector$/, count: 3, run: (a, b, scale) => a + b * scale, changes: true },
];

/** dampkit's own, as a statement with a half-life. It changes its first argument. */
export const smoothCall = {
  name: /^(dampkit\.)?smooth$/,
  run: ((a, b, halfLife, dt) => damp(a, b, log(2) / halfLife, dt)) as Operation,
};

/** Statements that often come along in a paste, and change no number. */
export const bystanders =
  /\b(look_?at|move_?and_?slide|updateProjectionMatrix|requestAnimationFrame|render)$/i;

const constants: [RegExp, number][] = [
  [/^M_E$|\b(Math[fF]?|consts|numbers)\.[Ee]$/, Math.E],
  [/^M_LN2$|\b(Math|consts|numbers)\.ln_?2$/i, Math.LN2],
  [/^(M_)?PI$|\.PI$/, Math.PI],
  [/Vec\w*\.zero(Vector)?$/i, 0],
];

export const constantOf = (name: string): number | undefined =>
  constants.find(([pattern]) => pattern.test(name))?.[1];
