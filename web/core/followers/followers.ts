import { fraction, knownOptions, nonNegative, number, wrongLength } from "../check.js";
import { arrayType } from "../functions/array.js";
import { phaseOf } from "../functions/damping-ratio.js";
import { block, wasm } from "../wasm.js";
import { checkMaxSpeed, claimBlock, eachSlice, part, releaseBlock, row, slot } from "./block.js";
import { Motion, noTarget } from "./motion.js";
import { numberOf, rgba, type Shape, scalar, shapeOf, spaceFor } from "./shape.js";
import { readLoosely, readTarget } from "./targets.js";
import type { Fitting, Followable, Loose, Space, Target, Velocity } from "./types.js";

/** A follower's motion, with its tuning. */
export class TunedMotion extends Motion {
  halfLife = 0;
  tolerance = 0;
  stopWithin = 0;
  dampingRatio = 0;
  phase = 0;
  maxSpeed = Infinity;

  tune(dt: number): void {
    block[slot.dt] = dt;
    block[slot.halfLife] = this.halfLife;
    block[slot.tolerance] = this.tolerance;
    block[slot.stopWithin] = this.stopWithin;
    block[slot.dampingRatio] = this.dampingRatio;
    block[slot.phase] = this.phase;
    block[slot.maxSpeed] = this.maxSpeed;
  }

  isSettled({ size }: Shape): boolean {
    return wasm.isSettled(size, numberOf(this.space));
  }
}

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

export const movingOptions = ["halfLife", "value", "tolerance", "stopWithin"];

/** What `Damper`, `Spring` and `Glide` share. No field is #private: Vue's ref() cannot reach those. */
export abstract class Moving<T> {
  /** @internal */
  protected readonly _state: TunedMotion;
  /** @internal */
  protected _value: unknown;
  /** A damper has none. @internal */
  protected _velocity: unknown;

  /** @internal */
  constructor(options: MovingOptions<T>, space: Space, Kind = TunedMotion) {
    const { value, halfLife, tolerance = wasm.defaultTolerance, stopWithin } = options;
    // Vue leaves a sealed object unwatched, and nothing in this one is worth watching.
    this._state = Object.seal(new Kind("value", value, shapeOf("value", value, space), space));
    fraction("tolerance", tolerance);
    if (stopWithin === undefined) this._state.tolerance = tolerance;
    else this._state.stopWithin = nonNegative("stopWithin", stopWithin);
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
    const given = shapeOf("value", value, space);
    if (given.size > shape.size && given !== rgba) wrongLength("value", given.size, shape.size);
    eachSlice(shape, (slice) => this._state.readValue(slice, value));
    this._state.isFloat = arrayType(value) === "Float32Array";
    this._value = value;
  }

  /** Seconds to cover half the distance (for a spring, from rest). */
  get halfLife(): number {
    return this._state.halfLife;
  }

  set halfLife(halfLife: number) {
    this._state.halfLife = nonNegative("halfLife", halfLife);
  }

  /** Whether it is at rest, on its last target or within its bounds: a cue to stop drawing. */
  get settled(): boolean {
    let isSettled = true;
    eachSlice(this._state.shape, (slice) => {
      this._load(slice);
      isSettled &&= this._state.isSettled(slice);
    });
    return isSettled;
  }

  /** Fills the block, for a question in which no time passes. @internal */
  protected _load(slice: Shape): void {
    this._state.tune(0);
    this._state.load(slice, this._value, this._velocity, noTarget);
  }

  /** @internal */
  protected _step(target: unknown, tracking: boolean, dt: number): T {
    const { _state: state, _value: value } = this;
    const outer = claimBlock(state.shape.size);
    try {
      state.tune(number("dt", dt));
      state.step(value, this._velocity, target, tracking);
    } finally {
      releaseBlock(outer);
    }
    return state.shape === scalar ? this._takeNumbers() : (value as T);
  }

  /** A number cannot change in place. @internal */
  protected _takeNumbers(): T {
    if (this._velocity !== undefined) this._velocity = this._state.states[part.velocity];
    this._value = this._state.states[part.exact];
    return this._value as T;
  }

  /** @internal */
  protected _setVelocity(velocity: unknown): void {
    const shape = this._state.velocityShape(this._state.shape);
    const read = (slice: Shape) => {
      block[row.velocity + 3] = 0;
      readLoosely(slice, "velocity", velocity, row.velocity);
    };
    eachSlice(shape, read, (slice) => {
      this._velocity = slice.write(row.velocity, this._velocity ?? shape.create());
    });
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

const damperOptions = [...movingOptions, "space", "maxSpeed"];
const springOptions = [...damperOptions, "dampingRatio", "velocity"];

abstract class Follower<T, S extends Space> extends Moving<T> {
  constructor(options: DamperOptions<T, S>) {
    const { value, space, maxSpeed = Infinity } = options;
    super(options, spaceFor(value, space));
    this.maxSpeed = maxSpeed;
  }

  /** A cap on the length of the velocity, in the space's units a second. */
  get maxSpeed(): number {
    return this._state.maxSpeed;
  }

  set maxSpeed(speed: number) {
    this._state.maxSpeed = checkMaxSpeed(speed, this._state.shape.size);
  }

  /** One frame in which the target stood at `target` throughout: right for jumps. */
  toward<const Given extends Target<T, S>>(target: Given & Fitting<Given, T, S>, dt: number): T {
    return this._step(target, false, dt);
  }

  /** One frame in which the target moved steadily to `target` from the last one given. */
  track<const Given extends Target<T, S>>(target: Given & Fitting<Given, T, S>, dt: number): T {
    return this._step(target, true, dt);
  }

  /** Be there now, at rest, with no history. */
  snap<const Given extends Target<T, S>>(value: Given & Fitting<Given, T, S>): void {
    const { _state: state, _value: old } = this;
    // The old value is not needed, and may be broken, unless it is to keep its alpha.
    const read = (slice: Shape) => {
      if (slice === rgba) block[row.target + 3] = (old as { a?: number }).a ?? 0;
      readTarget(slice, state.space, "value", value, old);
    };
    eachSlice(state.shape, read, (slice) => {
      wasm.snap(slice.size, numberOf(state.space), state.isFloat);
      state.publish(slice, old, this._velocity);
    });
    if (state.shape === scalar) this._takeNumbers();
  }
}

/** Follows a target by exponential decay, the same at any frame rate. */
export class Damper<T = number, S extends Space = Space> extends Follower<T, S> {
  constructor(options: DamperOptions<T, S>) {
    super(knownOptions("options", options, damperOptions));
  }
}

/** Follows a target on a damped spring, solved in closed form: it eases in as well as out. */
export class Spring<T = number, S extends Space = Space> extends Follower<T, S> {
  constructor(options: SpringOptions<T, S>) {
    super(knownOptions("options", options, springOptions));
    this._state.isSpring = true;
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
    this._state.phase = phaseOf(ratio);
    this._state.dampingRatio = ratio;
  }
}
