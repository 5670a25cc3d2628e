import { sameOn } from "../../stage/attributes/settings.js";
import { memory, Pair } from "../../stage/split/pair.js";
import type { GameState, Settings } from "./api.js";
import { cameraOf, type Frame, screenOf } from "./camera.js";
import { negligibleSpeed, Player } from "./player.js";

/** Seconds that new cameras are run before they are shown, so a still picture makes the point. */
const headStart = 4;

const distance = (a: Frame["aim"], b: Frame["aim"]) => Math.hypot(a.x - b.x, a.z - b.z);

export class Model {
  readonly settings: Settings;
  readonly player: Player;
  readonly pair: Pair<Frame>;
  time: number;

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
    const screens = settings.fps.map((fps) => screenOf(fps, settings, player, this.time));
    this.pair = new Pair(screens, (left, right) => distance(left.aim, right.aim));
    this.advance(headStart);
  }

  /** Whether the reader has stopped the kart, and the cameras have come to rest. */
  get isParked(): boolean {
    return this.pair.screens.every((screen) => {
      if (!this.player.hasStoppedBy(screen.frame.time)) return false;
      const [now, next] = [screen.frame, screen.frameTo(screen.nextFrameEnd)];
      return distance(now.aim, next.aim) <= negligibleSpeed * (next.time - now.time);
    });
  }

  get state(): GameState {
    const { compared, gap, widest } = this.pair;
    const [left] = compared;
    return {
      time: left.time,
      player: [left.player.x, 0, left.player.z],
      cameras: compared.map(cameraOf),
      gap,
      // Time stops when it parks, so the last two seconds would never pass.
      widest: this.isParked ? gap : widest,
    };
  }

  advance(dt: number): void {
    this.time += dt;
    // New cameras may start a whole frame before their head start, and a frame can last `memory`.
    this.player.cover(this.time - headStart - memory, this.time);
    this.pair.runTo(this.time);
  }
}
