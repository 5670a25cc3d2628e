import { html } from "lit";
import { flag, type SettingsOf, stageAttributes } from "./attributes.js";
import { playButton } from "./controls.js";
import { Figure } from "./figure.js";

export const playableAttributes = { ...stageAttributes, autoplay: flag("autoplay") };

/** One way of stepping: a heading, with the panels that the scene draws it in. */
interface Row {
  name: string;
  verdict: string;
  panels: unknown;
}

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
  protected renderReadout(rows: Row[], isChanging = this.#isPlaying): unknown {
    const content = rows.map(
      ({ name, verdict, panels }) => html`<div>
        <div class="heading"><span>${name}</span> <span>${verdict}</span></div>
        ${panels}
      </div>`,
    );
    const live = isChanging ? "off" : "polite";
    return html`<div class="readout" part="readout" role="status" aria-live=${live}>${content}</div>`;
  }
}
