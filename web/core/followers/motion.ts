// The one way in which a follower, or `smooth`, moves something on by a frame.
import { arrayType } from "../functions/array.js";
import { block, wasm } from "../wasm.js";
import { part, row, slot, unmoved } from "./block.js";
import { numberOf, rgba, type Shape, xyz } from "./shape.js";
import { checkSpace, hasAlpha, readTarget } from "./targets.js";
import type { Space } from "./types.js";
import { stepVector } from "./vector-step.js";

/** What is remembered about a moving value. Its methods need the block, with the tuning in it. */
export class Motion {
  shape: Shape;
  space: Space;
  states: number[];
  isSpring = false;
  isFloat: boolean;
  /** Whether the last frame moved x, y and z together, in linear space. */
  isPlainVector = false;
  /** What errors call the value. */
  private readonly name: string;

  constructor(
    name: string,
    value: unknown,
    shape: Shape,
    space: Space,
    states = unmoved(shape.size),
  ) {
    this.name = name;
    this.shape = shape;
    this.space = space;
    this.states = states;
    this.isFloat = arrayType(value) === "Float32Array";
  }

  /**
   * One frame. It reads all of the caller's objects first, so a bad argument throws before anything
   * has moved. Without a `velocity`, it keeps its own.
   * @returns Whether it changed the value, or is still moving.
   */
  step(value: unknown, velocity: unknown, target: unknown, tracking: boolean): boolean {
    const isMoving = this.isPlainVector
      ? stepVector(this.states, value, velocity, target, this.isSpring, tracking)
      : undefined;
    return isMoving ?? this.stepSlices(value, velocity, target, tracking);
  }

  private stepSlices(
    value: unknown,
    velocity: unknown,
    target: unknown,
    tracking: boolean,
  ): boolean {
    const { slices } = this.shape;
    if (slices.length > 1) for (const slice of slices) this.load(slice, value, velocity, target);
    let isMoving = false;
    for (let i = 0; i < slices.length; i++) {
      this.load(slices[i], value, velocity, target);
      const isSettled = this.run(slices[i], tracking);
      isMoving = this.publish(slices[i], value, velocity) || !isSettled || isMoving;
    }
    return isMoving;
  }

  /** Fills the block with what is remembered, and with whatever the caller has done since. */
  load(slice: Shape, value: unknown, velocity: unknown, target: unknown): void {
    this.readValue(slice, value);
    if (target !== noTarget) readTarget(slice, this.space, "target", target, value);
    else for (let i = 0; i < slice.size; i++) block[row.target + i] = Number.NaN;
    this.recall(slice);
    if (velocity !== undefined) this.velocityShape(slice).read("velocity", velocity, row.velocity);
    // A target with no alpha leaves it where it is.
    if (slice === rgba && target !== noTarget && !hasAlpha(target)) {
      block[row.target + 3] = block[row.lastTarget + 3] = block[row.placed + 3];
      block[row.velocity + 3] = 0;
    }
  }

  readValue(slice: Shape, value: unknown): void {
    slice.read(this.name, value, row.placed);
    if (this.space !== "linear") checkSpace(slice, this.space, this.name, row.placed);
  }

  velocityShape(slice: Shape): Shape {
    return this.space === "rotation" ? xyz : slice;
  }

  /** Calls C++, and says whether it has settled. */
  run(slice: Shape, tracking: boolean): boolean {
    this.isPlainVector = slice === xyz && this.space === "linear";
    return wasm.follow(slice.size, numberOf(this.space), this.isFloat, this.isSpring, tracking);
  }

  /** The value goes last, so that whatever watches it finds the step complete. Says if it changed. */
  publish(slice: Shape, value: unknown, velocity: unknown): boolean {
    const { states } = this;
    const space = numberOf(this.space);
    const start = slice.first * part.count;
    for (let i = 0, at = start; i < slice.size; i++, at += part.count) {
      states[at + part.exact] = states[at + part.readBack] = block[row.value + i];
      states[at + part.lastTarget] = block[row.lastTarget + i];
      states[at + part.velocity] = block[row.velocity + i];
      states[at + part.trip] = block[slot.trip];
      states[at + part.space] = space;
    }
    if (velocity !== undefined) this.velocityShape(slice).write(row.velocity, velocity);
    // The target's row is free by now.
    slice.read(this.name, slice.write(row.value, value), row.target);
    let hasChanged = false;
    for (let i = 0, at = start; i < slice.size; i++, at += part.count) {
      states[at + part.readBack] = block[row.target + i];
      hasChanged ||= block[row.target + i] !== block[row.seen + i];
    }
    return hasChanged;
  }

  private recall({ size, first }: Shape): void {
    const { states, isFloat } = this;
    const space = numberOf(this.space);
    let trip = 0;
    for (let i = 0, at = first * part.count; i < size; i++, at += part.count) {
      const seen = block[row.placed + i];
      const target = block[row.target + i];
      let exact = states[at + part.exact];
      let lastTarget = states[at + part.lastTarget];
      let velocity = states[at + part.velocity];
      if (states[at + part.space] !== space) {
        // Until the first frame, the value stands in for the last target.
        exact = lastTarget = seen;
        velocity = 0;
      } else if (seen !== states[at + part.readBack]) {
        // Put on its target, as at a respawn, it stays there.
        if (seen === (isFloat ? Math.fround(target) : target)) velocity = 0;
      } else {
        // A property that rounds or clamps goes on from the exact number. But if it was held at a
        // limit, and its target has come back over that, it leaves from there.
        const beyond = isFloat ? 0 : exact - seen;
        const isCalledBack = beyond * (lastTarget - seen) > 0 && beyond * (target - seen) <= 0;
        if (!isCalledBack) block[row.placed + i] = exact;
        else if (beyond * velocity > 0) velocity = 0;
      }
      block[row.seen + i] = seen;
      block[row.value + i] = exact;
      block[row.lastTarget + i] = lastTarget;
      block[row.velocity + i] = velocity;
      if (states[at + part.trip] > trip) trip = states[at + part.trip];
    }
    block[slot.trip] = trip;
  }
}

/** For a question about the value, in place of a target. */
export const noTarget = Symbol();
