import { finite, fraction, nonNegative, number, object } from "./check.js";
import { FollowerState } from "./follower-state.js";
import { type Components, type Followable, shapeOf, xyz } from "./shape.js";
import { stepVector, type Vector } from "./vector-step.js";
import { wasm } from "./wasm.js";

export interface DamperOptions<T> {
  /** Seconds to cover half the distance. 0 arrives at once; `Infinity` never moves. */
  halfLife: number;
  /** Where to start. An array or object is kept, read afresh and updated in place at each step. */
  value: T & Followable;
  /** Lands exactly on a still target once this share of the move is left. Default 1e-4; 0 is off. */
  tolerance?: number;
}

export interface SpringOptions<T> extends DamperOptions<T> {
  /** 1, the default, is the quickest that does not overshoot. Less bounces; more drags. */
  dampingRatio?: number;
  /** Units per second, in the shape of `value`. It is copied. */
  velocity?: NoInfer<Components<T>>;
}

// No field is #private: a Proxy, such as Vue's ref() makes, cannot reach those.
abstract class Follower<T> {
  protected readonly _state: FollowerState;
  private _value: unknown;
  /** A damper has none. */
  protected _velocity: unknown;

  constructor(options: DamperOptions<T>) {
    const { value, halfLife, tolerance = 1e-4 } = object("options", options);
    fraction("tolerance", tolerance);
    this._state = new FollowerState(shapeOf(value), tolerance);
    this.value = value;
    this.halfLife = halfLife;
  }

  /** Where it is now. Assigning an array or object makes it update that one from then on. */
  get value(): T {
    return this._value as T;
  }

  set value(value: T) {
    this._state.adopt(value);
    this._value = value;
  }

  /** Seconds to cover half the distance (for a spring, from rest). */
  get halfLife(): number {
    return this._state.halfLife;
  }

  set halfLife(halfLife: number) {
    this._state.halfLife = nonNegative("halfLife", halfLife);
  }

  /** Whether it is at rest, exactly on the last target: a cue to stop drawing. */
  get settled(): boolean {
    return this._state.isSettled(this._value, this._velocity);
  }

  /** One frame in which the target stood at `target` throughout: right for jumps. */
  toward(target: Components<T>, dt: number): T {
    return this._step(wasm.actionToward, target, dt);
  }

  /** One frame in which the target moved steadily to `target` from the last one given. */
  track(target: Components<T>, dt: number): T {
    return this._step(wasm.actionTrack, target, dt);
  }

  /** Be there now, at rest, with no history. */
  snap(value: Components<T>): void {
    this._state.readTarget("value", value);
    this._state.run(wasm.actionSnap, 0);
    this._publish();
  }

  private _step(action: number, target: unknown, dt: number): T {
    const { _state: state, _value: value, _velocity: velocity } = this;
    const isDone =
      state.shape === xyz &&
      stepVector(
        state.packed,
        action,
        value as Vector,
        velocity as Vector | undefined,
        target as Vector,
        dt,
      ) !== undefined;
    return isDone ? (value as T) : this._stepAnyShape(action, target, dt);
  }

  private _stepAnyShape(action: number, target: unknown, dt: number): T {
    const state = this._state;
    state.readTarget("target", target);
    number("dt", dt);
    state.readCurrent(this._value, this._velocity);
    state.run(action, dt);
    this._publish();
    return this._value as T;
  }

  /** The value goes last, so that whatever watches it finds the step complete. */
  private _publish(): void {
    const { shape, value, velocity } = this._state;
    if (this._velocity !== undefined) this._velocity = shape.write(velocity, this._velocity);
    this._value = shape.write(value, this._value);
  }
}

/** Follows a target by exponential decay, the same at any frame rate. */
export class Damper<T = number> extends Follower<T> {}

/** Follows a target on a damped spring, solved in closed form: it eases in as well as out. */
export class Spring<T = number> extends Follower<T> {
  constructor(options: SpringOptions<T>) {
    super(options);
    const { dampingRatio = 1, velocity } = options;
    const { shape, velocity: zeros } = this._state;
    this.dampingRatio = dampingRatio;
    this._velocity = shape.write(zeros, shape.create());
    if (velocity !== undefined) this.velocity = velocity;
  }

  /** Units per second, in the shape of `value`. Change it, in place or whole, to give a kick. */
  get velocity(): Components<T> {
    return this._velocity as Components<T>;
  }

  set velocity(velocity: Components<T>) {
    // The target's row is free between steps.
    const { shape, target: spare } = this._state;
    shape.read("velocity", velocity, spare);
    this._velocity = shape.write(spare, this._velocity);
  }

  /** 0 swings for ever, 1 is the quickest that does not overshoot, and more drags. */
  get dampingRatio(): number {
    return this._state.dampingRatio;
  }

  set dampingRatio(ratio: number) {
    this._state.dampingRatio = nonNegative("dampingRatio", finite("dampingRatio", ratio));
  }
}
