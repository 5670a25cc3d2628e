import { css, html, nothing } from "lit";
import { slider } from "../../stage/controls.js";
import { Drag, type Grip } from "../../stage/drag.js";
import { Figure } from "../../stage/figure.js";
import { factorSlider, fpsSliders, halfLifeSlider } from "../../stage/settings-sliders.js";
import { TimedFigure } from "../../stage/timed.js";
import { attributes, highest, type Model, type Settings, simulate } from "./model.js";
import { strings } from "./strings.js";

/**
 * Turrets turning toward a point at two frame rates, by a fixed slerp factor and by decay.
 *
 * @tagname damp-turn
 * @attr {number} [time=0.2] - Seconds since the target moved, held within the duration.
 * @attr {number} [duration=1.2] - The end of the time slider, 0.01 to 10 s.
 * @attr {number} [bearing=70] - The target's, in degrees clockwise from straight ahead, -360 to 360.
 * @attr {number} [elevation=20] - The target's, 0 to 60 degrees.
 * @attr {number} [from-bearing=-100] - Where the turrets start.
 * @attr {number} [from-elevation=0] - Where the turrets start.
 * @attr {number[]} [fps=30 144] - Two frame rates, each 1 to 1000.
 * @attr {number} [factor=0.1] - The share of the turn that the fixed turrets make each frame, 0 to 1.
 * @attr {number} [half-life=0.15] - 0 to 60 s.
 * @attr {boolean} controls - Shows sliders for the settings.
 * @attr {boolean} autoplay - Plays while on screen, unless the reader prefers reduced motion.
 * @csspart play - The play button.
 */
export class DampTurn extends TimedFigure<Settings, Model> {
  static override attributes = attributes;
  static override strings = strings;
  static override styles = [
    Figure.styles,
    css`
      .readout { grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr)); column-gap: 32px; }
      .ground { height: 240px; cursor: crosshair; }
    `,
  ];

  protected readonly nameKey = "turn";

  readonly #drag = new Drag((grip) => this.#pick(grip));

  protected simulate(settings: Settings): Model {
    return simulate(settings);
  }

  protected async loadScene() {
    return (await import("./scene.js")).scene;
  }

  protected renderPicture({ state }: Model): unknown {
    const { voice } = this;
    const rows = state.rows.map(({ method, gap }) => ({
      name: voice.say(method),
      verdict: voice.say("apart", {
        value: voice.say("degrees", { value: voice.decimals(gap, 1) }),
      }),
      panels: this.#drag.panel("ground"),
    }));
    return this.renderReadout(rows);
  }

  protected renderControls(model: Model): unknown {
    const { voice, change } = this;
    const { controls, fps, factor, halfLife } = this.settings;
    const more = [
      fpsSliders(voice, fps, change),
      factorSlider(voice, factor, change),
      halfLifeSlider(voice, halfLife, change),
    ];
    return html`${this.renderTimeline(model)}
      <div class="settings">
        ${this.#renderAngle("bearing", -180, 180)} ${this.#renderAngle("elevation", 0, highest)}
      </div>
      ${controls ? html`<div class="settings">${more}</div>` : nothing}`;
  }

  #renderAngle(key: "bearing" | "elevation", min: number, max: number): unknown {
    const value = this.settings[key];
    const text = this.voice.say("degrees", { value });
    return slider(this.voice.say(key), value, text, { min, max, step: 1 }, (angle) =>
      this.change({ [key]: angle }),
    );
  }

  /** A new point starts a new turn from the old one; dragging it about only moves the target. */
  async #pick(grip: Grip): Promise<void> {
    const { bearingUnder } = await import("./scene.js");
    const { bearing, elevation } = this.settings;
    if (grip.isNew && this.mayMoveUnasked) this.playOnce();
    this.change({
      bearing: Math.round(bearingUnder(grip, elevation)),
      ...(grip.isNew && { fromBearing: bearing, fromElevation: elevation }),
    });
  }
}
