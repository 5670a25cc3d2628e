import { html } from "lit";
import { flag, type SettingsOf, stageAttributes } from "./attributes.js";
import { playButton, slider } from "./controls.js";
import { Figure } from "./figure.js";

export const playableAttributes = { ...stageAttributes, autoplay: flag("autoplay") };

const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)");

/** A figure with a play button. */
export abstract class PlayableFigure<
  Settings extends SettingsOf<typeof playableAttributes>,
  Model extends { state: unknown },
> extends Figure<Settings, Model> {
  #isPlaying = false;

  protected get isPlaying(): boolean {
    return this.#isPlaying;
  }

  protected get mayMoveUnasked(): boolean {
    return !reducedMotion().matches;
  }

  protected setPlaying(isPlaying: boolean): void {
    this.#isPlaying = isPlaying;
    this.requestUpdate();
  }

  /** The reader pressed play or pause. */
  protected togglePlaying(): void {
    this.setPlaying(!this.#isPlaying);
  }

  protected override isMoving(_model: Model): boolean {
    return this.#isPlaying;
  }

  protected override store(key: string, value: unknown): void {
    super.store(key, value);
    if (key === "autoplay") this.setPlaying(value === true && this.mayMoveUnasked);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.lifetime.listen(reducedMotion(), "change", () => {
      if (!this.mayMoveUnasked) this.setPlaying(false);
    });
  }

  protected renderPlayButton(): unknown {
    return playButton(this.voice, this.#isPlaying, () => this.togglePlaying());
  }

  /** A screen reader hears the readout after the reader's changes, but not on every frame. */
  protected renderReadout(content: unknown, isChanging = this.#isPlaying): unknown {
    const live = isChanging ? "off" : "polite";
    return html`<div class="readout" part="readout" role="status" aria-live=${live}>${content}</div>`;
  }
}

/** Seconds to rest on the last picture before playing again. */
const restAtEnd = 0.8;

/** A figure that is a function of its `time` attribute, which playing moves along. */
export abstract class TimedFigure<
  Settings extends SettingsOf<typeof playableAttributes> & { time: number },
  Model extends { state: { time: number }; duration: number },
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

  protected override tick(dt: number, { state: { time }, duration }: Model): void {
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

  protected renderTimeline({ state: { time }, duration }: Model): unknown {
    const { voice } = this;
    const text = voice.say("seconds", { value: voice.decimals(time) });
    const range = { min: 0, max: duration, step: 0.01 };
    return html`<div class="transport">
      ${this.renderPlayButton()}
      ${slider(voice.say("time"), time, text, range, (value) => this.scrubTo(value))}
    </div>`;
  }
}
