import { finite, nonNegative } from "../check.js";
import { wasm } from "../wasm.js";

/** Solving for a spring's phase takes longer than a step, and a program has few damping ratios. */
const phases = new Map<number, number>();
const mostPhases = 1024;

/** Checks a damping ratio, and gives its spring's natural frequency times its half-life. */
export function phaseOf(dampingRatio: number): number {
  let phase = phases.get(dampingRatio);
  if (phase === undefined) {
    phase = wasm.halfLifePhase(nonNegative("dampingRatio", finite("dampingRatio", dampingRatio)));
    if (phases.size === mostPhases) phases.clear();
    phases.set(dampingRatio, phase);
  }
  return phase;
}
