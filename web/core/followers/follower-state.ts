import { finite, fraction, nonNegative, number, wrongNumber } from "../check.js";
import { arrayType } from "../functions/array.js";
import { scratch, wasm } from "../wasm.js";
import { inBatches, type Run } from "./batches.js";
import { nameOf, rgba, type ValueShape, xyz } from "./shape.js";
import { ColourReader, readLoosely, readRotation } from "./targets.js";
import type { Space } from "./types.js";

const paddedLength = (size: number) => Math.ceil(size / wasm.laneWidth) * wasm.laneWidth;

/**
 * What a follower remembers, packed as in cpp/include/dampkit/detail/follower_state.hpp. A step
 * reads the caller's objects into it, runs C++ on a copy in WASM memory, and copies that back. So a
 * bad argument throws before anything has moved, and a getter may call back into the library.
 */
export class FollowerState {
  readonly shape: ValueShape;
  readonly velocityShape: ValueShape;
  readonly space: Space;
  /** Whether `stepVector` can step it. */
  readonly isPlainVector: boolean;
  readonly value: Float64Array;
  readonly velocity: Float64Array;
  readonly target: Float64Array;
  readonly lastTarget: Float64Array;
  readonly packed: Float64Array;
  /** The value as it was last read from the caller. */
  readonly callerValue: Float64Array;
  /** What errors call the value. */
  private readonly valueName: string;
  /** The part of WASM memory that `packed` is copied to, if it fits at once. */
  private readonly inWasm: Float64Array;
  private readonly runInBatches: Run | undefined;
  private readonly runInWasm: Run;
  private readonly isGlide: boolean;
  private colours: ColourReader | undefined;
  private probe: FollowerState | undefined;

  constructor(shape: ValueShape, space: Space, valueName = "value", isGlide = false) {
    const rowLength = paddedLength(shape.size);
    const rowCount = isGlide ? wasm.glideRowCount : wasm.rowCount;
    const packed = new Float64Array(wasm.headerSize + rowCount * rowLength);
    packed[wasm.headerTolerance] = wasm.defaultTolerance;
    packed[wasm.headerStopWithin] = -1;
    packed[wasm.headerRowLength] = rowLength;
    packed[wasm.headerSpace] = wasm[`space_${space}`];
    packed[wasm.headerMaxSpeed] = Number.POSITIVE_INFINITY;
    this.packed = packed;
    this.shape = shape;
    this.velocityShape = space === "rotation" ? xyz : shape;
    this.space = space;
    this.isPlainVector = shape === xyz && space === "linear";
    this.value = this.row(wasm.rowValue);
    this.velocity = this.row(wasm.rowVelocity);
    this.target = this.row(wasm.rowTarget);
    this.lastTarget = this.row(wasm.rowLastTarget);
    this.callerValue = this.row(wasm.rowCallerValue);
    this.valueName = valueName;
    this.isGlide = isGlide;
    this.runInWasm = isGlide ? wasm.glide : wasm.follow;
    this.inWasm = scratch.follower.subarray(0, packed.length);
    this.runInBatches =
      rowLength > wasm.followerBatch ? inBatches(packed, rowLength, this.runInWasm) : undefined;
    // Vue leaves a sealed object unwatched, and nothing in here is worth watching.
    Object.seal(this);
  }

  /** A view of one row, without its padding. */
  row(index: number): Float64Array {
    const { size } = this.shape;
    const start = wasm.headerSize + index * paddedLength(size);
    return this.packed.subarray(start, start + size);
  }

  get halfLife(): number {
    return this.packed[wasm.headerHalfLife];
  }

  set halfLife(halfLife: number) {
    this.packed[wasm.headerHalfLife] = nonNegative("halfLife", halfLife);
  }

  get dampingRatio(): number {
    return this.packed[wasm.headerDampingRatio];
  }

  /** Setting it turns a damper into a spring. */
  set dampingRatio(ratio: number) {
    this.packed[wasm.headerDampingRatio] = nonNegative(
      "dampingRatio",
      finite("dampingRatio", ratio),
    );
    this.packed[wasm.headerPhase] = wasm.halfLifePhase(ratio);
  }

  get maxSpeed(): number {
    return this.packed[wasm.headerMaxSpeed];
  }

  set maxSpeed(speed: number) {
    // The length of the velocity needs all of it at once.
    if (nonNegative("maxSpeed", speed) < Number.POSITIVE_INFINITY && this.runInBatches) {
      wrongNumber("maxSpeed", speed, `Infinity for over ${wasm.followerBatch} components`);
    }
    this.packed[wasm.headerMaxSpeed] = speed;
  }

  set tolerance(share: number) {
    this.packed[wasm.headerTolerance] = fraction("tolerance", share);
  }

  /** With `undefined`, the tolerance decides when it lands. */
  set stopWithin(distance: number | undefined) {
    this.packed[wasm.headerStopWithin] =
      distance === undefined ? -1 : nonNegative("stopWithin", distance);
  }

  /** Checks that `value` can be followed from now on, and notes how it keeps its numbers. */
  adopt(value: unknown): void {
    this.readCurrent(value);
    this.packed[wasm.headerIsFloat] = Number(arrayType(value) === "Float32Array");
    this.colours = (value as { isColor?: true }).isColor && new ColourReader(value);
  }

  /** One frame. It says whether the follower has settled, and leaves the results in its rows. */
  step(action: number, value: unknown, velocity: unknown, target: unknown, dt: number): boolean {
    this.readTarget("target", target);
    number("dt", dt);
    this.readCurrent(value, velocity);
    this.holdAlpha();
    return this.run(action, dt);
  }

  /** The old value is not needed, and may be broken, unless it is to keep its alpha. */
  snap(value: unknown, target: unknown): void {
    this.readTarget("value", target);
    if (this.shape === rgba) this.callerValue[3] = (value as { a?: number }).a ?? 0;
    this.holdAlpha();
    this.run(wasm.actionSnap, 0);
  }

  readTarget(name: string, target: unknown): void {
    const { shape, target: row, colours } = this;
    if (shape === rgba) row[3] = Number.NaN;
    if (this.space === "rotation") readRotation(name, target, row);
    else if (colours && (typeof target === "string" || typeof target === "number")) {
      shape.read(name, colours.read(name, target), row);
    } else readLoosely(shape, name, target, row);
    if (this.packed[wasm.headerIsFloat] && arrayType(target) !== "Float32Array") {
      checkFitsFloats(name, row);
    }
    this.checkSpace(name, row);
  }

  /** A target with no alpha leaves it where it is. */
  private holdAlpha(): void {
    if (this.shape !== rgba || !Number.isNaN(this.target[3])) return;
    this.target[3] = this.lastTarget[3] = this.callerValue[3];
    this.velocity[3] = 0;
  }

  /** Takes in whatever the caller has done since the last step. Without a velocity, it keeps its own. */
  readCurrent(value: unknown, velocity?: unknown): void {
    this.shape.read(this.valueName, value, this.callerValue);
    this.checkSpace(this.valueName, this.callerValue);
    if (velocity !== undefined) this.velocityShape.read("velocity", velocity, this.velocity);
  }

  /** Calls C++, and says whether the value has settled. */
  run(action: number, dt: number): boolean {
    const { packed, inWasm, runInWasm, runInBatches } = this;
    packed[wasm.headerDt] = number("dt", dt);
    if (runInBatches) return runInBatches(action);
    inWasm.set(packed);
    const settled = runInWasm(action);
    packed.set(inWasm);
    return settled;
  }

  /** A copy to ask questions of, because a setter or a watcher may ask in the middle of a step. */
  copyWith(value: unknown, velocity: unknown): FollowerState {
    this.probe ??= new FollowerState(this.shape, this.space, this.valueName, this.isGlide);
    this.probe.packed.set(this.packed);
    this.probe.readCurrent(value, velocity);
    return this.probe;
  }

  private checkSpace(name: string, row: Float64Array): void {
    if (this.space === "rotation" && !(row[0] || row[1] || row[2] || row[3])) {
      throw new RangeError(`${name} must be a rotation, but is all zeros`);
    }
    for (let i = 0; this.space === "log" && i < row.length; i++) {
      if (row[i] <= 0) wrongNumber(nameOf(this.shape, name, i), row[i], 'above 0 in "log" space');
    }
  }
}

function checkFitsFloats(name: string, row: Float64Array): void {
  for (let i = 0; i < row.length; i++) {
    if (Number.isFinite(Math.fround(row[i]))) continue;
    wrongNumber(`${name}[${i}]`, row[i], "small enough for a Float32Array");
  }
}
