// The chase's steps, for a caller that keeps the velocity itself. Nothing here is public.
import { scratch, wasm } from "../wasm.js";

export interface Body {
  position: number;
  velocity: number;
}

export type BodyStep = (body: Body, dt: number) => Body;

/** A spring's rest is at 0. */
export function bodyStepOf(
  method: "ball" | "ball_euler" | "spring_euler" | "friction_fixed",
  { factor = 0, halfLife = 1, dampingRatio = 1 } = {},
): BodyStep {
  const [code, phase] = [wasm[`method_${method}`], wasm.halfLifePhase(dampingRatio)];
  return ({ position, velocity }, dt) => ({
    position: wasm.chaseStep(
      code,
      position,
      velocity,
      0,
      factor,
      halfLife,
      dampingRatio,
      phase,
      dt,
    ),
    velocity: scratch.secondResult[0],
  });
}
