import { css } from "lit";
import { sameOn } from "../../stage/attributes/settings.js";
import { Drag, type DragPoint } from "../../stage/controls/drag.js";
import { settingSliders, visibleControls } from "../../stage/controls/sliders.js";
import { Figure } from "../../stage/figure.js";
import { Timeline } from "../../stage/playback/timeline.js";
import { caption, readout } from "../../stage/text/readout.js";
import { attributes, longestFromTime, type Settings, type TurnState } from "./api.js";
import { type Model, simulate } from "./model.js";
import { scene } from "./scene.js";
import { strings } from "./strings.js";
import { along, groundLevel, range, View } from "./view.js";

export class DampTurn extends Figure<Settings, Model> {
  static override figure = "turn";
  static override attributes = attributes;
  static override strings = strings;
  static override styles = [
    Figure.styles,
    css`
      .readout { grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr)); column-gap: 32px; }
      .caption { text-align: center; }
      .ground { cursor: crosshair; }
    `,
  ];

  protected readonly scene = scene;
  protected readonly simulate = simulate;
  protected override readonly animator: Timeline<Settings> = new Timeline(this);
  readonly playback = this.animator.playback;

  readonly #drag = new Drag((point) => this.#pick(point));

  #heldLevel = groundLevel;

  constructor() {
    super();
    // A page that names a new start means it, whatever the reader has clicked.
    this.settings.watch((_key, previous) => {
      const isNewStart = !sameOn(previous, this.settings.values, "fromBearing", "fromElevation");
      if (!isNewStart || !this.hasUpdated) return;
      for (const key of ["fromTurrets", "fromTime"]) this.settings.set(key, null);
    });
  }

  protected renderPicture({ state }: Model): unknown {
    const { locale } = this;
    const rows = state.rows.map(({ method, gap }) => ({
      name: locale.text(method),
      verdict: locale.text("apart", {
        value: locale.text("degrees", { value: locale.decimals(gap, 1) }),
      }),
      panels: this.#drag.panel("ground flexible", 264),
    }));
    return [readout(rows, this.animator.isMoving()), caption(locale.text("pickTarget"))];
  }

  protected renderControls(): unknown {
    const { controls } = this.settings.values;
    const aiming = { change: this.#turnTo };
    const visible = visibleControls(
      controls,
      ["fps", "factor", "halfLife"],
      ["bearing", "elevation"],
    );
    return [
      this.animator.render(),
      settingSliders(this, visible, { bearing: aiming, elevation: aiming }),
    ];
  }

  /** A click means a spot on the ground, unless it takes hold of the target in the air. */
  #pick({ x, y, width, height, isNew }: DragPoint): void {
    const view = new View({ left: 0, top: 0, right: width, bottom: height });
    if (isNew) {
      const goal = along((this.state as TurnState).target, range);
      const [goalX, goalY] = view.project(goal);
      this.#heldLevel = Math.hypot(x - goalX, y - goalY) < 12 ? goal[1] : groundLevel;
    }
    this.#turnTo({ bearing: Math.round(view.bearingUnder([x, y], this.#heldLevel)) });
  }

  /** Starts a new turn from wherever each turret points now. */
  readonly #turnTo = (target: Partial<Settings>): void => {
    const { bearing, elevation, fromTime } = this.settings.values;
    const { rows, time } = this.state as TurnState;
    const fromTurrets = rows.flatMap((row) => row.quaternions);
    // The screens run on through a drag. Were they restarted, every move would be a frame on both.
    const screenTime = this.playback.isPlaying ? (fromTime + time) % longestFromTime : 0;
    this.animator.playOnce();
    this.settings.change({
      ...target,
      fromBearing: bearing,
      fromElevation: elevation,
      fromTurrets: fromTurrets.flatMap(({ x, y, z, w }) => [x, y, z, w].map((n) => +n.toFixed(4))),
      fromTime: +screenTime.toFixed(6),
    });
  };
}
