// A page with its own loop, and the small libraries that any page may use.
import { unchecked } from "../../core/figures/engine-calls.js";
import { javascript as language } from "../languages/javascript/index.js";
import { anyOf, call, damp, difference, lerpCall, product, sum, vector } from "./calls.js";
import type { Engine } from "./engine.js";

const output = { stores: "always", output: "first" } as const;

export const javascript: Engine = {
  name: "javascript",
  language,
  habit: /\brequestAnimationFrame\b|\bgsap\b/,
  usualClock: { text: "dt", unit: "s" },
  registrations: [
    {
      call: /(\br|[a-z]R)equestAnim(ation)?Frame$|^raf$/,
      pace: "frame",
      clock: { index: 0, unit: "ms", isTimestamp: true },
      loop: "again",
    },
    {
      call: /^gsap\.ticker\.add$/,
      pace: "frame",
      clock: { index: 1, unit: "ms" },
    },
    { call: /\bsetInterval$/, pace: "fixed" },
    { call: /\bsetTimeout$/, pace: "fixed", isDelay: true },
    { call: /\.on$/, with: /^\W(tick|update|frame|render|raf)\W/, pace: "frame", isGuess: true },
    {
      call: /\b(addEventListener|once|then|use(Layout)?Effect|useMemo)$|\.on[a-z]*$/,
      pace: "once",
    },
  ],
  nextFrame: /requestAnimationFrame/,
  occasion: /just_?(pressed|down|up|released)|was_?pressed/i,
  clocks: [[/\bticker\.deltaRatio\(\)$/, "frames"]],
  timestamps: [[/\b(performance|Date)\.now\(\)$|^Date\(\)(\.getTime\(\))?$/, "ms"]],
  pointer: /\.movement[XY]\b|\b(e|ev|event)\.(delta[XY]|wheelDelta)\b/,
  calls: [
    call(
      /^(dampkit\.)?smooth$/,
      4,
      (a, b, halfLife, dt) => damp(a, b, unchecked.rateFromHalfLife(halfLife), dt),
      { stores: "always" },
    ),
    // glMatrix's, and three.js's with two ends
    lerpCall(/\b(vec[234]|quat)\.s?lerp$|\.(lerpVectors|lerpColors|slerpQuaternions)$/, undefined, {
      ...output,
      count: 4,
    }),
    lerpCall(/\butils\.interpolate$/),
    call(/\.copy$/, 2, sum, { ...output, effect: "copy" }),
    call(/\.addVectors$/, 3, sum, output),
    call(/\.subVectors$/, 3, difference, output),
    call(/\.addScaledVector$/, 3, (a, b, scale) => a + b * scale, { stores: "always" }),
    call(/\.scale$/, 2, product, { stores: "unused" }),
    vector(/\.(set|setTo|setScalar)$/, output),
  ],
  // Rapier
  advances: [{ call: /world\.step$/i }],
  floats: { properties: anyOf("[xyzwrgb] position rotation scale angle alpha opacity zoom") },
  caps: ["ticker.fps"],
};
