// A page with its own `requestAnimationFrame` loop. The JavaScript engines build on this.
import { unchecked } from "../../core/figures/engine-calls.js";
import { call, commonCalls, damp, lerpCall, sum } from "./calls.js";
import type { Engine } from "./engine.js";

const output = { stores: "always", isOutputFirst: true } as const;

export const javascript: Engine = {
  name: "javascript",
  language: "javascript",
  signs: [],
  habit:
    /\bMath\.[a-z]|\b(let|const) (\w+ *[=,:]|[{[])|`|\bfunction\b|=>|===|\.current\b|requestAnimationFrame|\bthis\.(?!.*\df\b)/,
  usualClock: { text: "dt", unit: "s" },
  callbacks: [],
  registrations: [
    {
      call: /\brequestAnim(ation)?Frame$/,
      pace: "frame",
      clock: { index: 0, unit: "ms", isTimestamp: true },
      isForOneFrame: true,
    },
    {
      call: /^gsap\.ticker\.add$/,
      pace: "frame",
      clock: { index: 1, unit: "ms" },
      parameters: ["_time", "deltaTime"],
    },
    { call: /\bset(Interval|Timeout)$/, pace: "fixed" },
    {
      call: /\b(addEventListener|once|then|use(Layout)?Effect|useMemo)$/,
      pace: "once",
    },
    { call: /\.on$/, schedule: /key|pointer|mouse|click|touch|resize/, pace: "once" },
  ],
  loopWords: [],
  clocks: [],
  timestamps: [[/\b(performance|Date)\.now\(\)$|^Date\(\)\.getTime\(\)$/, "ms"]],
  calls: [
    call(
      /^(dampkit\.)?smooth$/,
      4,
      (a, b, halfLife, dt) => damp(a, b, unchecked.rateFromHalfLife(halfLife), dt),
      {
        stores: "always",
        endsInNumber: true,
      },
    ),
    // glMatrix's, and three.js's with two ends
    call(
      /\b(vec[234]|quat)\.s?lerp$|\.(lerpVectors|lerpColors|slerpQuaternions)$/,
      4,
      unchecked.lerp,
      {
        ...output,
        effect: "lerp",
        endsInNumber: true,
      },
    ),
    lerpCall(/\butils\.interpolate$/),
    call(/\.copy$/, 2, sum, { ...output, effect: "copy" }),
    call(/\.addVectors$/, 3, sum, output),
    call(/\.subVectors$/, 3, (a, b) => a - b, output),
    call(/\.addScaledVector$/, 3, (a, b, scale) => a + b * scale, {
      stores: "always",
      endsInNumber: true,
    }),
    ...commonCalls,
  ],
  occasion: /just_?(pressed|down|up|released)|was_?pressed/i,
  maths: { exp: "Math.exp", pow: "Math.pow", max: "Math.max", suffix: "" },
};
