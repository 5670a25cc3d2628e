import { object, wrongLength } from "../check.js";
import { wasm } from "../wasm.js";
import { FollowerState } from "./follower-state.js";
import { shapeOf, spaceFor } from "./shape.js";
import { readLoosely } from "./targets.js";
import type { Fitting, Followable, Loose, Space, Target, Velocity } from "./types.js";
import { stepVector } from "./vector-step.js";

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

  constructor(options: MovingOptions<T>, space: Space, isGlide = false) {
    const { value, halfLife } = object("options", options);
    this._state = new FollowerState(shapeOf("value", value, space), space, "value", isGlide);
    if (options.tolerance !== undefined) this._state.tolerance = options.tolerance;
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

  /** Whether it is at rest, on its last target or within its bounds: a cue to stop drawing. */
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
