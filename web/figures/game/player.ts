import { autopilotLane, autopilotPace } from "../../core/figures/figure-maths.js";
import { Glide, lerp, Spring } from "../../core/index.js";

/** Metres a second. */
const topSpeed = 24;
export const negligibleSpeed = 0.03;
/** Metres from the middle of the road. */
const widestLane = 2;
/** Seconds between the autopilot's orders. */
const beat = 0.9;

export interface Order {
  /** From -1 to 1 across the road. Without one, the kart straightens up. */
  lane?: number;
  /** The share of top speed. */
  pace: number;
}

export interface Pose {
  x: number;
  z: number;
  vx: number;
  vz: number;
}

/** A stretch of the drive under one order. */
interface Leg {
  time: number;
  start: Pose;
  wantedX: number;
  wantedVz: number;
}

/**
 * The kart's place at any recent time. That is one exact step from the start of a leg, so it is
 * the same whichever screen asks, and however often.
 */
export class Player {
  readonly #across = new Spring({ halfLife: 0.25, value: 0, tolerance: 0 });
  readonly #along = new Glide({ halfLife: 0.2, value: 0, tolerance: 0 });
  #legs: Leg[] = [{ time: 0, start: { x: 0, z: 0, vx: 0, vz: 0 }, wantedX: 0, wantedVz: 0 }];
  /** Infinite while the reader drives. */
  #nextBeat = 0;

  /** Whether it stands still from that time on. Only the reader ever stops it. */
  hasStoppedBy(time: number): boolean {
    const last = this.#legs[this.#legs.length - 1];
    if (last.wantedVz !== 0 || last.time > time) return false;
    const { vx, vz } = this.at(time);
    return Math.hypot(vx, vz) < negligibleSpeed;
  }

  at(time: number): Pose {
    const { start, wantedX, wantedVz, time: begin } = this.#legAt(time);
    const across = Object.assign(this.#across, { value: start.x, velocity: start.vx });
    const along = Object.assign(this.#along, { value: start.z, velocity: start.vz });
    const dt = Math.max(0, time - begin);
    const [x, z] = [across.toward(wantedX, dt), along.steer(wantedVz, dt)];
    return { x, z, vx: across.velocity, vz: along.velocity };
  }

  /** The reader's order. It replaces any that were given for later. */
  takeOver(time: number, order: Order): void {
    this.#nextBeat = Number.POSITIVE_INFINITY;
    this.#obey(time, order);
  }

  handBack(time: number): void {
    if (Number.isFinite(this.#nextBeat)) return;
    this.#obey(time, { pace: 1 });
    this.#nextBeat = Math.ceil(time / beat);
  }

  /** Makes `at` good between those times. */
  cover(from: number, to: number): void {
    for (; this.#nextBeat * beat <= to; this.#nextBeat++) {
      const count = this.#nextBeat;
      this.#obey(count * beat, { lane: autopilotLane(count), pace: autopilotPace(count) });
    }
    this.#legs.splice(0, this.#legs.indexOf(this.#legAt(from)));
  }

  #legAt(time: number): Leg {
    return this.#legs.findLast((leg) => leg.time <= time) ?? this.#legs[0];
  }

  #obey(time: number, { lane, pace }: Order): void {
    const start = this.at(time);
    // It straightens a little further on, as it is still moving that way.
    const wantedX =
      lane === undefined ? lerp(start.x, this.#legAt(time).wantedX, 0.4) : lane * widestLane;
    this.#legs = this.#legs.filter((leg) => leg.time < time);
    this.#legs.push({ time, start, wantedX, wantedVz: -pace * topSpeed });
  }
}
