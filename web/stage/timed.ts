import { html } from "lit";
import type { SettingsOf } from "./attributes.js";
import { slider } from "./controls.js";
import { PlayableFigure, type playableAttributes } from "./playable.js";

/** Seconds to rest on the last picture before playing again. */
const restAtEnd = 0.8;

/** A figure that is a function of its `time` attribute, which playing moves along. */
export abstract class TimedFigure<
  Settings extends SettingsOf<typeof playableAttributes> & { time: number },
  Model extends { state: { time: number }; settings: { duration: number } },
> extends PlayableFigure<Settings, Model> {
  #rested = 0;
  #loops = true;

  /** Plays from the start, and stops at the end unless it was playing anyway. */
  protected playOnce(): void {
    if (!this.isPlaying) this.#loops = false;
    this.setPlaying(true);
    this.setSetting("time", 0);
  }

  protected scrubTo(time: number): void {
    this.setPlaying(false);
    this.change({ time } as Partial<Settings>);
  }

  protected override setPlaying(isPlaying: boolean): void {
    super.setPlaying(isPlaying);
    if (!isPlaying) this.#loops = true;
  }

  protected override togglePlaying(): void {
    super.togglePlaying();
    this.#rested = restAtEnd;
    if (!this.isPlaying) this.change({});
  }

  protected override tick(dt: number, { state: { time }, settings: { duration } }: Model): void {
    if (time < duration) {
      this.#rested = 0;
      this.setSetting("time", Math.min(Number((time + dt).toFixed(4)), duration));
    } else if (!this.#loops) {
      this.setPlaying(false);
    } else {
      this.#rested += dt;
      if (this.#rested >= restAtEnd) this.setSetting("time", 0);
    }
  }

  protected renderTimeline({ state: { time }, settings: { duration } }: Model): unknown {
    const { voice } = this;
    const text = voice.say("seconds", { value: voice.decimals(time) });
    const range = { min: 0, max: duration, step: 0.01 };
    return html`<div class="transport">
      ${this.renderPlayButton()}
      ${slider(voice.say("time"), time, text, range, (value) => this.scrubTo(value))}
    </div>`;
  }
}
