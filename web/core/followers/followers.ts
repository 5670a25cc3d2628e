import { object } from "../check.js";
import { wasm } from "../wasm.js";
import { Moving, type MovingOptions } from "./moving.js";
import { spaceFor } from "./shape.js";
import type { Fitting, Loose, Space, Target, Velocity } from "./values.js";
import { stepVector } from "./vector-step.js";

export interface DamperOptions<T, S extends Space = Space> extends MovingOptions<T> {
  /** Default `angle` for a three.js Euler, `rotation` for its Quaternion, and otherwise `linear`. */
  space?: S;
  /** A cap on the length of the velocity, in the space's units a second. Default `Infinity`. */
  maxSpeed?: number;
}

export interface SpringOptions<T, S extends Space = Space> extends DamperOptions<T, S> {
  /** 1, the default, is the quickest that does not overshoot. Less bounces; more drags. */
  dampingRatio?: number;
  /** Units per second, in the shape of `value`. It is copied. */
  velocity?: NoInfer<Loose<Velocity<T, S>>>;
}

abstract class Follower<T, S extends Space> extends Moving<T> {
  constructor(options: DamperOptions<T, S>) {
    const { value, space, maxSpeed = Number.POSITIVE_INFINITY } = object("options", options);
    super(options, spaceFor(value, space));
    this.maxSpeed = maxSpeed;
  }

  /** A cap on the length of the velocity, in the space's units a second. */
  get maxSpeed(): number {
    return this._state.maxSpeed;
  }

  set maxSpeed(speed: number) {
    this._state.maxSpeed = speed;
  }

  /** One frame in which the target stood at `target` throughout: right for jumps. */
  toward<const Given extends Target<T, S>>(target: Given & Fitting<Given, T, S>, dt: number): T {
    return this._step(wasm.actionToward, target, dt);
  }

  /** One frame in which the target moved steadily to `target` from the last one given. */
  track<const Given extends Target<T, S>>(target: Given & Fitting<Given, T, S>, dt: number): T {
    return this._step(wasm.actionTrack, target, dt);
  }

  /** Be there now, at rest, with no history. */
  snap<const Given extends Target<T, S>>(value: Given & Fitting<Given, T, S>): void {
    this._state.snap(this._value, value);
    this._publish();
  }

  private _step(action: number, target: unknown, dt: number): T {
    const { _state: state, _value: value, _velocity: velocity } = this;
    const isDone =
      state.isPlainVector &&
      stepVector(state.packed, action, value, velocity, target, dt) !== undefined;
    return isDone ? (value as T) : this._stepAnyShape(action, target, dt);
  }

  private _stepAnyShape(action: number, target: unknown, dt: number): T {
    this._state.step(action, this._value, this._velocity, target, dt);
    return this._publish();
  }
}

/** Follows a target by exponential decay, the same at any frame rate. */
export class Damper<T = number, S extends Space = Space> extends Follower<T, S> {}

/** Follows a target on a damped spring, solved in closed form: it eases in as well as out. */
export class Spring<T = number, S extends Space = Space> extends Follower<T, S> {
  constructor(options: SpringOptions<T, S>) {
    super(options);
    const { dampingRatio = 1, velocity = 0 } = options;
    this.dampingRatio = dampingRatio;
    this._setVelocity(velocity);
  }

  /** In the space's units a second. Change it, in place or whole, to give a kick. */
  get velocity(): Velocity<T, S> {
    return this._velocity as Velocity<T, S>;
  }

  set velocity(velocity: Velocity<T, S> | Loose<Velocity<T, S>>) {
    this._setVelocity(velocity);
  }

  /** 0 swings for ever, 1 is the quickest that does not overshoot, and more drags. */
  get dampingRatio(): number {
    return this._state.dampingRatio;
  }

  set dampingRatio(ratio: number) {
    this._state.dampingRatio = ratio;
  }
}
