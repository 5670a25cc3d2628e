import { css, nothing } from "lit";
import { Drag, type Grip } from "../../stage/drag.js";
import { Figure } from "../../stage/figure.js";
import { mayMoveUnasked } from "../../stage/playback.js";
import { readout } from "../../stage/readout.js";
import { settingSliders } from "../../stage/sliders.js";
import { Timeline } from "../../stage/timeline.js";
import { attributes, type Settings } from "./api.js";
import { type Model, simulate } from "./model.js";
import { scene } from "./scene.js";
import { strings } from "./strings.js";
import { View } from "./view.js";

export class DampTurn extends Figure<Settings, Model> {
  static override figure = "turn";
  static override attributes = attributes;
  static override strings = strings;
  static override styles = [
    Figure.styles,
    css`
      .readout { grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr)); column-gap: 32px; }
      .ground { cursor: crosshair; }
    `,
  ];

  protected readonly scene = scene;
  protected readonly simulate = simulate;
  protected override readonly motion: Timeline<Settings> = new Timeline(this);

  readonly #drag = new Drag((grip) => this.#pick(grip));

  protected renderPicture({ state }: Model): unknown {
    const { voice } = this;
    const rows = state.rows.map(({ method, gap }) => ({
      name: voice.say(method),
      verdict: voice.say("apart", {
        value: voice.say("degrees", { value: voice.decimals(gap, 1) }),
      }),
      panels: this.#drag.panel("ground", 240),
    }));
    return readout(rows, this.motion.isMoving());
  }

  protected renderControls(): unknown {
    const { controls } = this.settings.values;
    return [
      this.motion.render(),
      settingSliders(this, ["bearing", "elevation"]),
      controls ? settingSliders(this, ["fps", "factor", "halfLife"]) : nothing,
    ];
  }

  /** A new point starts a new turn from the old one; dragging it about only moves the target. */
  #pick({ x, y, width, height, isNew }: Grip): void {
    const { bearing, elevation } = this.settings.values;
    const view = new View({ left: 0, top: 0, right: width, bottom: height });
    if (isNew && mayMoveUnasked()) this.motion.playOnce();
    this.settings.change({
      bearing: Math.round(view.bearingUnder([x, y], elevation)),
      ...(isNew && { fromBearing: bearing, fromElevation: elevation }),
    });
  }
}
