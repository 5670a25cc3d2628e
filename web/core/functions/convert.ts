import {
  finite,
  fraction,
  nonNegative,
  number,
  object,
  oneOf,
  positive,
  wrongNumber,
  wrongType,
} from "../check.js";
import { scratch, wasm } from "../wasm.js";

export const kinds = [
  "rate",
  "timeConstant",
  "fractionPerSecond",
  "factorPerFrame",
  "speedTimesDelta",
  "lenisLerp",
  "cinemachineDampTime",
  "smoothTime",
] as const;

/** A constant that other smoothing code is tuned by. */
export type Kind = (typeof kinds)[number];

export const needsFps = (kind: Kind): boolean =>
  kind === "factorPerFrame" || kind === "speedTimesDelta";

const isShare = (kind: Kind): boolean => kind === "fractionPerSecond" || kind === "factorPerFrame";

/** Its value in the C++ enum. */
const codeOf = (kind: Kind): number => wasm[`kind_${oneOf("kind", kind, kinds)}`];

const checkFps = (kind: Kind, fps: unknown) => (needsFps(kind) ? positive("fps", fps) : 0);

/**
 * The half-life, in seconds, that moves like an old constant. For `smoothTime` it is a `Spring`'s.
 * @param fps The frame rate it was tuned at. `factorPerFrame` and `speedTimesDelta` need it.
 */
export function toHalfLife(kind: Kind, value: number, fps?: number): number {
  const code = codeOf(kind);
  (isShare(kind) ? fraction : nonNegative)("value", value);
  const tunedAt = checkFps(kind, fps);
  if (kind === "speedTimesDelta" && value > tunedAt) {
    const why = "speed * dt above 1 overshoots, and has no half-life";
    wrongNumber("value", value, `at most fps (${tunedAt}), as ${why}`);
  }
  return wasm.toHalfLife(code, value, tunedAt);
}

/** The constant of that kind which moves like `halfLife`: the inverse of {@link toHalfLife}. */
export function fromHalfLife(kind: Kind, halfLife: number, fps?: number): number {
  return wasm.fromHalfLife(codeOf(kind), nonNegative("halfLife", halfLife), checkFps(kind, fps));
}

/**
 * The tuning of a `Spring`, or of `smooth`, that moves like another library's spring. The first
 * form is react-spring's and Motion's, and the second is SwiftUI's and Flutter's, in seconds.
 */
export function toSpring(
  spring:
    | { stiffness: number; damping: number; mass?: number; duration?: undefined }
    | { duration: number; bounce?: number; stiffness?: undefined },
): { halfLife: number; dampingRatio: number } {
  const {
    stiffness,
    damping,
    mass = 1,
    duration,
    bounce = 0,
  } = object("spring", spring) as unknown as Record<string, number>;
  let halfLife: number;
  if (duration === undefined) {
    positive("stiffness", stiffness);
    nonNegative("damping", finite("damping", damping));
    halfLife = wasm.fromPhysicalSpring(stiffness, damping, positive("mass", mass));
  } else {
    if (stiffness !== undefined)
      wrongType("stiffness", stiffness, "left out if there is a duration");
    nonNegative("duration", duration);
    if (!(number("bounce", bounce) > -1 && bounce <= 1)) {
      wrongNumber("bounce", bounce, "above -1 and at most 1");
    }
    halfLife = wasm.fromTimedSpring(duration, bounce);
  }
  return { halfLife, dampingRatio: scratch.secondResult[0] };
}
