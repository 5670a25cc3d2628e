import { finite, fraction, nonNegative, object } from "./check.js";
import { type Advance, Motion } from "./motion.js";
import type { Components, Followable } from "./shape.js";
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

function motionFor<T>(options: DamperOptions<T>, advance: Advance): Motion {
  const { value, tolerance = 1e-4 } = object("options", options);
  return new Motion(value, fraction("tolerance", tolerance), advance);
}

abstract class Follower<T> {
  readonly #motion: Motion;
  #halfLife = 0;

  constructor(motion: Motion, halfLife: number) {
    this.#motion = motion;
    this.halfLife = halfLife;
  }

  /** Where it is now. Assigning an array or object makes it update that one from then on. */
  get value(): T {
    return this.#motion.value as T;
  }

  set value(value: T) {
    this.#motion.value = value;
  }

  /** Seconds to cover half the distance (for a spring, from rest). */
  get halfLife(): number {
    return this.#halfLife;
  }

  set halfLife(halfLife: number) {
    this.#halfLife = nonNegative("halfLife", halfLife);
  }

  /** Whether it is at rest, exactly on the last target: a cue to stop drawing. */
  get settled(): boolean {
    return this.#motion.settled;
  }

  /** One frame in which the target stood at `target` throughout: right for jumps. */
  toward(target: Components<T>, dt: number): T {
    return this.#motion.follow(target, dt, false) as T;
  }

  /** One frame in which the target moved steadily to `target` from the last one given. */
  track(target: Components<T>, dt: number): T {
    return this.#motion.follow(target, dt, true) as T;
  }

  /** Be there now, at rest, with no history. */
  snap(value: Components<T>): void {
    this.#motion.snap(value);
  }
}

/** Follows a target by exponential decay, the same at any frame rate. */
export class Damper<T = number> extends Follower<T> {
  constructor(options: DamperOptions<T>) {
    const motion = motionFor(options, (count, dt, tracking, isFloat32) =>
      wasm.advanceDamper(count, this.halfLife, dt, tracking, isFloat32),
    );
    super(motion, options.halfLife);
  }
}

/** Follows a target on a damped spring, solved in closed form: it eases in as well as out. */
export class Spring<T = number> extends Follower<T> {
  readonly #motion: Motion;
  #dampingRatio = 0;
  #phase = 0;

  constructor(options: SpringOptions<T>) {
    const motion = motionFor(options, (count, dt, tracking, isFloat32) => {
      const { halfLife, dampingRatio } = this;
      wasm.advanceSpring(count, halfLife, dampingRatio, this.#phase, dt, tracking, isFloat32);
    });
    super(motion, options.halfLife);
    const { dampingRatio = 1, velocity } = options;
    this.#motion = motion;
    this.dampingRatio = dampingRatio;
    motion.addVelocity();
    if (velocity !== undefined) motion.velocity = velocity;
  }

  /** Units per second, in the shape of `value`. Change it, in place or whole, to give a kick. */
  get velocity(): Components<T> {
    return this.#motion.velocity as Components<T>;
  }

  set velocity(velocity: Components<T>) {
    this.#motion.velocity = velocity;
  }

  /** 0 swings for ever, 1 is the quickest that does not overshoot, and more drags. */
  get dampingRatio(): number {
    return this.#dampingRatio;
  }

  set dampingRatio(ratio: number) {
    this.#phase = wasm.halfLifePhase(nonNegative("dampingRatio", finite("dampingRatio", ratio)));
    this.#dampingRatio = ratio;
  }
}
