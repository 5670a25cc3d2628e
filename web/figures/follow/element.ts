import { css, html, nothing } from "lit";
import { slider, toggle } from "../../stage/controls.js";
import { Drag } from "../../stage/drag.js";
import { Figure } from "../../stage/figure.js";
import { PlayableFigure } from "../../stage/playable.js";
import {
  fpsSliders,
  halfLifeSlider,
  jitterSlider,
  targetSlider,
  targetUnder,
} from "../../stage/settings-sliders.js";
import { attributes, Model, type Settings, view } from "./model.js";
import { strings } from "./strings.js";

/**
 * Cameras behind a moving target, at two frame rates, stepped with and without its motion.
 *
 * @tagname damp-follow
 * @attr {number[]} [fps=30 144] - Two frame rates, each 1 to 1000.
 * @attr {number} [half-life=0.05] - 0.01 to 60 s.
 * @attr {number} [jitter=0.8] - How uneven the frames are, 0 to 1.
 * @attr {boolean} spring - Follows with a Spring instead of a Damper.
 * @attr {number} [damping-ratio=1] - The spring's, 0.05 to 100.
 * @attr {number} target - Holds the target there, -3 to 3. Without it, the target swings by itself.
 * @attr {boolean} controls - Shows sliders for the settings.
 * @attr {boolean} autoplay - Plays while on screen, unless the reader prefers reduced motion.
 * @csspart play - The play button.
 * @csspart switch - The spring switch.
 */
export class DampFollow extends PlayableFigure<Settings, Model> {
  static override attributes = attributes;
  static override strings = strings;
  static override styles = [
    Figure.styles,
    css`.world { height: 108px; margin-bottom: 6px; } .close-up { height: 124px; }`,
  ];

  protected readonly nameKey = "follow";

  readonly #drag = new Drag((grip) => this.change({ target: targetUnder(grip, view) }));

  protected simulate(settings: Settings, previous: Model | undefined): Model {
    return Model.for(settings, previous);
  }

  protected async loadScene() {
    return (await import("./scene.js")).scene;
  }

  protected override isMoving(model: Model): boolean {
    return model.settings.target === null ? this.isPlaying : model.isCatchingUp;
  }

  protected override tick(dt: number, model: Model): void {
    model.advance(dt);
  }

  protected override store(key: string, value: unknown): void {
    super.store(key, value);
    if (this.settings.target !== null) this.setPlaying(false);
  }

  protected override togglePlaying(): void {
    if (this.settings.target !== null) this.change({ target: null });
    super.togglePlaying();
  }

  protected renderPicture(model: Model): unknown {
    const { voice } = this;
    const follower = model.settings.spring ? "spring" : "damper";
    const rows = model.state.rows.map(({ method, widest }) => ({
      name: voice.say(follower + (method === "track" ? "Track" : "Toward")),
      verdict: voice.say("upTo", { value: voice.decimals(widest, 3) }),
      panels: html`${this.#drag.panel("world")} <div class="panel close-up"></div>`,
    }));
    return this.renderReadout(rows, this.isMoving(model));
  }

  protected renderControls(model: Model): unknown {
    const { voice, change } = this;
    const { target, spring, dampingRatio, controls, fps, halfLife, jitter } = this.settings;
    const ratios = { min: 0.1, max: 3, step: 0.05 };
    const setRatio = (dampingRatio: number) => change({ dampingRatio });
    return html`<div class="transport">
        ${this.renderPlayButton()}
        ${targetSlider(voice, target ?? model.latest.target, change)}
      </div>
      <div class="settings">
        ${toggle(voice.say("spring"), spring, (spring) => change({ spring }))}
        ${spring ? slider(voice.say("dampingRatio"), dampingRatio, voice.decimals(dampingRatio), ratios, setRatio) : nothing}
      </div>
      ${
        controls
          ? html`<div class="settings">
              ${fpsSliders(voice, fps, change)} ${halfLifeSlider(voice, halfLife, change)}
              ${jitterSlider(voice, jitter, change)}
            </div>`
          : nothing
      }`;
  }
}
