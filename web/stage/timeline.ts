import { html } from "lit";
import { clamp } from "../core/index.js";
import type { PlaybackSettings } from "./api.js";
import { slider } from "./controls.js";
import type { Host } from "./figure.js";
import { Playback } from "./playback.js";
import type { Motion } from "./ticker.js";

type TimedSettings = PlaybackSettings & { time: number; duration: number };

/** Seconds to rest on the last picture before playing again. */
const restAtEnd = 0.8;

export const timeOf = ({ time, duration }: TimedSettings): number => clamp(time, 0, duration);

/** Plays a figure that is a function of its `time` attribute, by moving that along. */
export class Timeline<Values extends TimedSettings> implements Motion<unknown> {
  readonly playback: Playback<Values>;
  readonly #host: Host<Values>;
  #rested = 0;
  #loops = true;

  constructor(host: Host<Values>) {
    this.#host = host;
    this.playback = new Playback(host, () => {
      this.#loops = true;
      this.#rested = restAtEnd;
    });
  }

  isMoving(): boolean {
    return this.playback.isPlaying;
  }

  advance(dt: number): void {
    const { settings } = this.#host;
    const [time, { duration }] = [timeOf(settings.values), settings.values];
    if (time < duration) {
      this.#rested = 0;
      settings.set("time", Math.min(Number((time + dt).toFixed(4)), duration));
    } else if (!this.#loops) {
      this.playback.set(false);
    } else {
      this.#rested += dt;
      if (this.#rested >= restAtEnd) settings.set("time", 0);
    }
  }

  /** Plays from the start, and stops at the end unless it was playing anyway. */
  playOnce(): void {
    this.#host.settings.set("time", 0);
    if (this.playback.isPlaying) return;
    this.playback.set(true);
    this.#loops = false;
  }

  scrubTo(time: number): void {
    this.playback.set(false);
    this.#host.settings.change({ time } as Partial<Values>);
  }

  render(): unknown {
    const { voice, settings } = this.#host;
    const time = timeOf(settings.values);
    const text = voice.say("seconds", { value: voice.decimals(time) });
    const range = { min: 0, max: settings.values.duration, step: 0.01 };
    return html`<div class="transport">
      ${this.playback.button(() => this.playback.isPlaying && settings.change({}))}
      ${slider(voice.say("time"), time, text, range, (value) => this.scrubTo(value))}
    </div>`;
  }
}
