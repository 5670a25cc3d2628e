import { callable, knownOptions, number, positive, wrongNumber } from "../check.js";
import { wasm } from "../wasm.js";

export interface FixedStepOptions {
  /** Steps a second. */
  fps: number;
  /**
   * The most steps in one frame: by default a quarter of a second's worth, and at least 8. A frame
   * that is due more drops the rest of its time.
   */
  maxSteps?: number;
}

const mostSteps = 1_000_000;

/** Runs physics at one rate, whatever the screen's. */
export class FixedStep {
  private readonly _fps: number;
  private readonly _maxSteps: number;
  private _leftOver = 0;

  constructor(options: FixedStepOptions) {
    this._fps = positive("fps", knownOptions("options", options, ["fps", "maxSteps"]).fps);
    const { maxSteps = wasm.defaultMaxSteps(this._fps) } = options;
    if (!(Number.isInteger(maxSteps) && maxSteps >= 1 && maxSteps <= mostSteps)) {
      wrongNumber("maxSteps", maxSteps, `a whole number from 1 to ${mostSteps}`);
    }
    this._maxSteps = maxSteps;
  }

  /**
   * Calls `step(1 / fps)` for each whole step that is due.
   * @returns The fraction of a step left over, from 0 up to 1: the `t` for drawing between the last
   *   two states.
   */
  advance(dt: number, step: (dt: number) => void): number {
    number("dt", dt);
    callable("step", step);
    const due = wasm.stepsDue(this._leftOver, dt, this._fps, this._maxSteps);
    this._leftOver = due % 1;
    for (let done = 1; done <= due; done++) step(1 / this._fps);
    return this._leftOver;
  }
}
