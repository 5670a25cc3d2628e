import { nothing } from "lit";
import { clamp, rateFromHalfLife } from "../../core/index.js";
import { settingSliders } from "../../stage/dials.js";
import { Drag } from "../../stage/drag.js";
import { Figure } from "../../stage/figure.js";
import { panel, readout } from "../../stage/readout.js";
import { scale } from "../../stage/scale.js";
import { Timeline } from "../../stage/timeline.js";
import { attributes, type ChaseRow, type Settings } from "./api.js";
import { plotGutter, plotHeight, trackHeight, trackInset } from "./layout.js";
import { methods } from "./methods.js";
import { builtInRows, type Model, shortestHalfLife, simulate } from "./model.js";
import { scene } from "./scene.js";
import { strings } from "./strings.js";

export class DampChase extends Figure<Settings, Model> {
  static override figure = "chase";
  static override attributes = attributes;
  static override strings = strings;

  protected readonly scene = scene;
  protected override readonly motion: Timeline<Settings> = new Timeline(this);
  readonly playback = this.motion.playback;

  readonly #scrub = new Drag(({ x, width }) => {
    const { duration } = this.settings.values;
    const time = scale([plotGutter, width - trackInset], [0, duration])(x);
    this.motion.scrubTo(clamp(Number(time.toFixed(2)), 0, duration));
  });

  protected simulate(settings: Settings, previous: Model | undefined): Model {
    return simulate(settings, this.voice, previous);
  }

  protected renderPicture({ settings, state }: Model): unknown {
    const { voice } = this;
    const rows = state.rows.map(({ label, gap, diverged }, i) => ({
      name: label,
      verdict: voice.say(diverged ? "diverged" : "apart", { value: voice.decimals(gap) }),
      caption: this.#captionOf(settings.rows[i], settings),
      panels: [
        panel("track", trackHeight(settings.fps.length)),
        settings.plot ? this.#scrub.panel("plot", plotHeight) : nothing,
      ],
    }));
    return readout(rows, this.motion.isMoving());
  }

  protected renderControls(): unknown {
    const { rows, controls } = this.settings.values;
    const tuning = (["factor", "halfLife"] as const).filter((dial) =>
      builtInRows(rows).some(({ dials }) => dials.includes(dial)),
    );
    const dials = ["fps", ...tuning, "jitter", "hitch", "duration"] as const;
    const overrides = { halfLife: { min: shortestHalfLife(rows) } };
    return [this.motion.render(), controls ? settingSliders(this, dials, overrides) : nothing];
  }

  #captionOf(row: ChaseRow, settings: Settings): string {
    if (typeof row !== "string") return "";
    const { voice } = this;
    const { caption, share } = methods[row];
    return voice.say(caption[0], {
      share: voice.percent(share?.(settings) ?? 0),
      rate: rateFromHalfLife(settings.halfLife),
      halfLife: voice.seconds(settings.halfLife),
    });
  }
}
