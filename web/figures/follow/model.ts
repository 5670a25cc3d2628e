import { sway } from "../../core/figures/figure-maths.js";
import { gapOf } from "../../core/figures/frames.js";
import { Damper, remap, Spring } from "../../core/index.js";
import { sameOn } from "../../stage/attributes/settings.js";
import type { Span } from "../../stage/drawing/geometry.js";
import type { FollowState, Settings } from "./api.js";
import { Camera, type Path } from "./camera.js";

export const view: Span = [-4, 4];
/** Seconds of history that are kept and drawn: one whole swing of the target. */
export const memory = 2;
/** Seconds simulated before the first picture, so that it already makes the point. */
const headStart = 2 * memory;
const methods = ["toward", "track"] as const;

/** All cameras at one instant: the end of a frame on the slower screen. */
export interface Sample {
  time: number;
  target: number;
  /** For each method, a position for each frame rate. */
  positions: number[][];
}

export class Model {
  settings: Settings;
  readonly samples: Sample[];
  readonly #cameras: Camera[][];
  /** A held target glides to where it is put: a jump would not be a moving target. */
  readonly #hand = new Damper({ halfLife: 0.04, value: 0 });
  #time = 0;
  #stillFor = Number.POSITIVE_INFINITY;

  /** Carries on from `previous` if it can. */
  static for(settings: Settings, previous?: Model): Model {
    const tuning = ["fps", "halfLife", "jitter", "spring", "dampingRatio"] as const;
    const isReleased = settings.target === null && previous?.settings.target !== null;
    if (!previous || isReleased || !sameOn(previous.settings, settings, ...tuning)) {
      return new Model(settings, previous ? previous.#time % memory : 0.15);
    }
    if (settings.target !== previous.settings.target) previous.#stillFor = 0;
    previous.settings = settings;
    return previous;
  }

  private constructor(settings: Settings, phase: number) {
    const { halfLife, dampingRatio, jitter } = settings;
    const value = settings.target ?? sway(0);
    const options = { halfLife, value, tolerance: 0 };
    this.settings = settings;
    const create = () =>
      settings.spring ? new Spring({ ...options, dampingRatio }) : new Damper(options);
    this.#cameras = methods.map((method) =>
      settings.fps.map((fps) => new Camera({ fps, jitter }, create, method)),
    );
    this.samples = [{ time: 0, target: value, positions: methods.map(() => [value, value]) }];
    this.#hand.snap(value);
    this.advance(headStart + phase);
  }

  get latest(): Sample {
    return this.samples[this.samples.length - 1];
  }

  /** Which of the two screens is slower. Its frames are the instants that are compared. */
  get slow(): number {
    return this.settings.fps[0] <= this.settings.fps[1] ? 0 : 1;
  }

  /** Whether a held target's last move is still playing out. */
  get isCatchingUp(): boolean {
    return this.settings.target !== null && this.#stillFor < memory;
  }

  get state(): FollowState {
    const { time, target, positions } = this.latest;
    const rows = methods.map((method, row) => ({
      method,
      positions: [...positions[row]],
      gap: gapOf(positions[row]),
      widest: Math.max(...this.samples.map((sample) => gapOf(sample.positions[row]))),
    }));
    return { time, target, rows };
  }

  advance(dt: number): void {
    const [begin, end] = [this.#time, this.#time + dt];
    const held = this.settings.target;
    const from = this.#hand.value;
    if (held === null) this.#hand.snap(sway(end));
    else this.#hand.toward(held, dt);
    const path: Path =
      held === null ? sway : (time) => remap(time, begin, end, from, this.#hand.value);

    const pacer = this.#cameras[0][this.slow];
    for (let time = pacer.nextFrameEnd; time <= end; time = pacer.nextFrameEnd) {
      for (const camera of this.#cameras.flat()) camera.runTo(time, path);
      const positions = this.#cameras.map((row) =>
        row.map((camera) => camera.positionAt(time, path)),
      );
      this.samples.push({ time, target: path(time), positions });
    }
    for (const camera of this.#cameras.flat()) camera.runTo(end, path);

    this.#time = end;
    const oldest = this.samples.findIndex(({ time }) => time >= this.latest.time - memory);
    this.samples.splice(0, oldest);
    const isStill = gapOf([held ?? 0, ...this.latest.positions.flat()]) < 0.005;
    this.#stillFor = isStill ? this.#stillFor + dt : 0;
  }
}
