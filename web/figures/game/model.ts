import { sameOn } from "../../stage/attributes/settings.js";
import type { GameState, Settings } from "./api.js";
import { negligibleSpeed, Player } from "./player.js";
import { cameraOf, type Frame, Screen } from "./screen.js";

/** Seconds over which `widest` is taken. */
const memory = 2;
/** Seconds that new cameras are run before they are shown, so a still picture makes the point. */
const headStart = 4;

const distance = (a: Frame["aim"], b: Frame["aim"]) => Math.hypot(a.x - b.x, a.z - b.z);

export class Model {
  readonly settings: Settings;
  readonly player: Player;
  readonly screens: Screen[];
  time: number;
  /** Both screens at one instant: the end of a frame on the slower one. */
  #compared: Frame[];
  #gaps: { time: number; gap: number }[] = [];

  /** The drive carries on through a change of settings, unless it is over and would show nothing. */
  static for(settings: Settings, previous?: Model): Model {
    const tuning = ["method", "fps", "factor", "halfLife", "jitter"] as const;
    if (previous && sameOn(previous.settings, settings, ...tuning)) return previous;
    return previous && !previous.isParked
      ? new Model(settings, previous.player, previous.time)
      : new Model(settings, new Player(), headStart);
  }

  private constructor(settings: Settings, player: Player, time: number) {
    this.settings = settings;
    this.player = player;
    this.time = time - headStart;
    this.screens = settings.fps.map((fps) => new Screen(fps, settings, player, this.time));
    this.#compared = this.screens.map(({ frame }) => frame);
    this.advance(headStart);
  }

  /** Whether the reader has stopped the kart, and the cameras have come to rest. */
  get isParked(): boolean {
    return this.screens.every((screen) => {
      if (!this.player.hasStoppedBy(screen.frame.time)) return false;
      const [now, next] = [screen.frame, screen.frameTo(screen.nextFrameEnd)];
      return distance(now.aim, next.aim) <= negligibleSpeed * (next.time - now.time);
    });
  }

  get state(): GameState {
    const [left, right] = this.#compared;
    return {
      time: left.time,
      player: [left.player.x, 0, left.player.z],
      cameras: this.#compared.map(cameraOf),
      gap: distance(left.aim, right.aim),
      widest: Math.max(...this.#gaps.map(({ gap }) => gap)),
    };
  }

  advance(dt: number): void {
    const { screens, settings } = this;
    this.time += dt;
    // New cameras may start a whole frame before their head start, and a frame can last `memory`.
    this.player.cover(this.time - headStart - memory, this.time);

    const slower = screens[settings.fps[0] <= settings.fps[1] ? 0 : 1];
    for (let time = slower.nextFrameEnd; time <= this.time; time = slower.nextFrameEnd) {
      for (const screen of screens) screen.runTo(time);
      this.#compared = screens.map((screen) => screen.frameTo(time));
      this.#gaps.push({ time, gap: distance(this.#compared[0].aim, this.#compared[1].aim) });
    }
    for (const screen of screens) screen.runTo(this.time);
    this.#gaps = this.#gaps.filter(({ time }) => time >= slower.frame.time - memory);
  }
}
