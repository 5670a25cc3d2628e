import type { Screen, Timed } from "./screen.js";

/** Seconds over which `widest` is taken. */
export const memory = 2;

/** Runs the two halves of a split screen, and measures how far apart they are. */
export class Pair<Frame extends Timed> {
  readonly screens: Screen<Frame>[];
  /** Both screens at one instant: the end of a frame on the slower one. */
  compared: Frame[];
  readonly #distance: (left: Frame, right: Frame) => number;
  #gaps: { time: number; gap: number }[] = [];

  constructor(screens: Screen<Frame>[], distance: (left: Frame, right: Frame) => number) {
    this.screens = screens;
    this.compared = screens.map(({ frame }) => frame);
    this.#distance = distance;
  }

  get gap(): number {
    return this.#distance(this.compared[0], this.compared[1]);
  }

  get widest(): number {
    return Math.max(0, ...this.#gaps.map(({ gap }) => gap));
  }

  runTo(end: number): void {
    const { screens } = this;
    const slower = screens[screens[0].clock.fps <= screens[1].clock.fps ? 0 : 1];
    for (let time = slower.nextFrameEnd; time <= end; time = slower.nextFrameEnd) {
      for (const screen of screens) screen.runTo(time);
      this.compared = screens.map((screen) => screen.frameTo(time));
      this.#gaps.push({ time, gap: this.gap });
    }
    for (const screen of screens) screen.runTo(end);
    this.#gaps = this.#gaps.filter(({ time }) => time >= slower.frame.time - memory);
  }
}
