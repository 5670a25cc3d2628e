export { dampArray } from "./array.js";
export { fromHalfLife, type Kind, toHalfLife, toSpring } from "./convert.js";
export {
  damp,
  dampFraction,
  dampMoving,
  decayFactor,
  framesToClose,
  halfLifeFromRate,
  iterativeLerp,
  rateFromHalfLife,
  remainingAfter,
} from "./decay.js";
export { FixedStep, type FixedStepOptions } from "./fixed-step.js";
export { Damper, type DamperOptions, Spring, type SpringOptions } from "./followers.js";
export { Glide, type GlideOptions } from "./glide.js";
export { clamp, clamp01, inverseLerp, lerp, remap } from "./lerp.js";
export { dampAngle, dampQuaternion, type QuaternionLike } from "./rotation.js";
export { smooth, type Tuning } from "./smooth.js";
export {
  type CreateStep,
  frameRateSpread,
  type Spread,
  type SpreadOptions,
  type Step,
} from "./spread.js";
export type { Space } from "./values.js";
