// The chase's rows. Each has its step in cpp/include/dampkit/figures/chase.hpp, under the same name.
import { shortestFractionHalfLife } from "../../core/figures/figure-maths.js";
import { fromHalfLife, lerp } from "../../core/index.js";
import { stageStrings } from "../../stage/text/locale.js";

export type StepTuning = Record<"factor" | "halfLife" | "dampingRatio", number>;

/** A string's key, and its English. */
type Words = readonly [key: string, text: string];

export interface MethodEntry {
  name: string;
  /** The line under the name. */
  caption: Words;
  /** One frame, with `{share}` as in the caption and `{rate}` for k. */
  code: string;
  /** The settings that tune it, in the order in which a row gives values of its own. */
  tunedBy: readonly (keyof StepTuning)[];
  /** What `{share}` stands for. */
  share?(tuning: StepTuning): number;
  /** The time slider's name, if no target has moved. */
  clock?: Words;
  shortestHalfLife?: number;
  /** Whether passing the target is its fault, and not its nature. */
  mustNotOvershoot?: boolean;
}

const euler = "v += a * dt; x += v * dt";
const sine = { caption: ["sineDetail", "an undamped spring"], tunedBy: ["halfLife"] } as const;
const spring = {
  caption: ["springDetail", "half-life {halfLife}, damping ratio {dampingRatio}"],
  tunedBy: ["halfLife", "dampingRatio"],
} as const;
const ball = {
  caption: ["ballDetail", "thrown to just reach the target"],
  tunedBy: [],
  clock: ["sinceThrow", "Time since the throw"],
} as const;
// The flick is as hard as the half-life needs it to be, which at 0 would be infinitely.
const friction = {
  clock: ["sinceFlick", "Time since the flick"],
  shortestHalfLife: 0.001,
} as const;

const entries = {
  fixed: {
    name: stageStrings.fixed,
    caption: ["fixedDetail", "closes {share} of the gap every frame"],
    code: "x = lerp(x, target, {share})",
    tunedBy: ["factor"],
    share: ({ factor }) => factor,
  },
  scaled: {
    name: stageStrings.scaled,
    caption: ["scaledDetail", "closes {rate} × dt of the gap every frame"],
    code: "x = lerp(x, target, {rate} * dt)",
    tunedBy: ["halfLife"],
    mustNotOvershoot: true,
  },
  decay: {
    name: stageStrings.decay,
    caption: ["decayDetail", "closes half the gap every {halfLife}"],
    code: "x = lerp(x, target, 1 - exp(-{rate} * dt))",
    tunedBy: ["halfLife"],
  },
  fraction: {
    name: stageStrings.fraction,
    caption: ["fractionDetail", "closes {share} of the gap every second"],
    code: "x = lerp(target, x, pow(1 - {share}, dt))",
    tunedBy: ["halfLife"],
    share: ({ halfLife }) => fromHalfLife("fractionPerSecond", halfLife),
    shortestHalfLife: shortestFractionHalfLife,
  },
  sine: { name: "Sine, exact step", code: "x = spring.toward(target, dt)", ...sine },
  "sine-euler": { name: "Sine, Euler step", code: euler, ...sine },
  spring: { name: "Spring", code: "x = spring.toward(target, dt)", ...spring },
  "spring-euler": { name: "Spring, Euler step", code: euler, ...spring },
  ball: { name: "Ball, exact step", code: "x += v * dt + a * dt * dt / 2; v += a * dt", ...ball },
  "ball-euler": { name: "Ball, Euler step", code: euler, ...ball },
  friction: {
    name: "Friction by time",
    caption: ["frictionDetail", "loses half its speed every {halfLife}"],
    code: "x = glide.coast(dt)",
    tunedBy: ["halfLife"],
    ...friction,
  },
  "friction-fixed": {
    name: "Friction by frame",
    caption: ["frictionFixedDetail", "keeps {share} of its speed every frame"],
    code: "v *= {share}; x += v * dt",
    tunedBy: ["factor", "halfLife"],
    share: ({ factor }) => lerp(1, 0, factor),
    ...friction,
  },
} satisfies Record<string, MethodEntry>;

export type Method = keyof typeof entries;
export const methods: Record<Method, MethodEntry> = entries;
