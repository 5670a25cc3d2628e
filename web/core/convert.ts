import { fraction, nonNegative, positive, shown, wrongNumber, wrongType } from "./check.js";
import { wasm } from "./wasm.js";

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

export const isShare = (kind: Kind): boolean =>
  kind === "fractionPerSecond" || kind === "factorPerFrame";

/** Its value in the C++ enum. */
function codeOf(kind: Kind): number {
  if (kinds.includes(kind)) return wasm[`kind_${kind}`];
  const expected = `one of ${kinds.join(", ")}`;
  if (typeof kind !== "string") wrongType("kind", kind, expected);
  throw new RangeError(`kind must be ${expected}, but is ${shown(kind)}`);
}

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
