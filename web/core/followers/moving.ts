import { fraction, object, wrongLength } from "../check.js";
import { wasm } from "../wasm.js";
import { FollowerState } from "./follower-state.js";
import { shapeOf } from "./shape.js";
import { readLoosely } from "./targets.js";
import type { Followable, Space } from "./values.js";

export const defaultTolerance = 1e-4;

export interface MovingOptions<T> {
  /** Seconds to cover half the distance. 0 arrives at once; `Infinity` never moves. */
  halfLife: number;
  /** Where to start. An array or object is kept, read afresh and updated in place at each step. */
  value: T & Followable;
  /** It ends exactly, once this share of the way is left. Default 1e-4; 0 is off. */
  tolerance?: number;
  /** It ends once every component is this near, in place of `tolerance`. For pixels, 0.5. */
  stopWithin?: number;
}

/** What `Damper`, `Spring` and `Glide` share. No field is #private: Vue's ref() cannot reach those. */
export abstract class Moving<T> {
  /** @internal */
  protected readonly _state: FollowerState;
  /** @internal */
  protected _value: unknown;
  /** A damper has none. @internal */
  protected _velocity: unknown;

  constructor(options: MovingOptions<T>, space: Space) {
    const { value, halfLife, tolerance = defaultTolerance } = object("options", options);
    fraction("tolerance", tolerance);
    this._state = new FollowerState(shapeOf("value", value, space), space, tolerance);
    this._state.stopWithin = options.stopWithin;
    this.value = value;
    this.halfLife = halfLife;
  }

  /** Where it is now. Assigning an array or object makes it update that one from then on. */
  get value(): T {
    return this._value as T;
  }

  set value(value: T) {
    const { shape, space } = this._state;
    // Reading catches most misfits, but not a vector that is longer.
    const { size, required = size } = shapeOf("value", value, space);
    if (required > shape.size) wrongLength("value", size, shape.size);
    this._state.adopt(value);
    this._value = value;
  }

  /** Seconds to cover half the distance (for a spring, from rest). */
  get halfLife(): number {
    return this._state.halfLife;
  }

  set halfLife(halfLife: number) {
    this._state.halfLife = halfLife;
  }

  /** Whether it is at rest, and a follower exactly on its last target: a cue to stop drawing. */
  get settled(): boolean {
    return this._state.copyWith(this._value, this._velocity).run(wasm.actionAskSettled, 0);
  }

  /** @internal */
  protected _setVelocity(velocity: unknown): void {
    // The target's row is free between steps.
    const { velocityShape: shape, target: spare } = this._state;
    readLoosely(shape, "velocity", velocity, spare.fill(0));
    this._velocity = shape.write(spare, this._velocity ?? shape.create());
  }

  /** The value goes last, so that whatever watches it finds the step complete. @internal */
  protected _publish(): T {
    const { shape, velocityShape, value, velocity } = this._state;
    if (this._velocity !== undefined)
      this._velocity = velocityShape.write(velocity, this._velocity);
    this._value = shape.write(value, this._value);
    return this._value as T;
  }
}
