import { css, html, nothing } from "lit";
import { toggle } from "../../stage/controls.js";
import { Drag } from "../../stage/drag.js";
import { Figure } from "../../stage/figure.js";
import { Playback } from "../../stage/playback.js";
import { panel, readout } from "../../stage/readout.js";
import { settingSlider, settingSliders, targetUnder } from "../../stage/sliders.js";
import type { Motion } from "../../stage/ticker.js";
import { attributes, type Settings } from "./api.js";
import { Model, view } from "./model.js";
import { scene } from "./scene.js";
import { strings } from "./strings.js";

const rowNames = {
  toward: { damper: "damperToward", spring: "springToward" },
  track: { damper: "damperTrack", spring: "springTrack" },
};

export class DampFollow extends Figure<Settings, Model> {
  static override figure = "follow";
  static override attributes = attributes;
  static override strings = strings;
  static override styles = [Figure.styles, css`.world { margin-bottom: 6px; }`];

  protected readonly scene = scene;

  readonly #playback: Playback<Settings> = new Playback(this, () => {});
  readonly #drag = new Drag((grip) => this.settings.change({ target: targetUnder(grip, view) }));

  protected override readonly motion: Motion<Model> = {
    isMoving: (model) => this.#playback.isPlaying || model.isCatchingUp,
    advance: (dt, model) => model.advance(dt),
  };

  constructor() {
    super();
    this.settings.watch(() => {
      if (this.settings.values.target !== null) this.#playback.set(false);
    });
  }

  protected simulate(settings: Settings, previous: Model | undefined): Model {
    return Model.for(settings, previous);
  }

  protected renderPicture(model: Model): unknown {
    const { voice } = this;
    const rows = model.state.rows.map(({ method, widest }) => ({
      name: voice.say(rowNames[method][model.settings.spring ? "spring" : "damper"]),
      verdict: voice.say("upTo", { value: voice.decimals(widest, 3) }),
      caption: voice.say(`${method}Detail`),
      panels: [this.#drag.panel("world", 88), panel("close-up", 124)],
    }));
    return readout(rows, this.motion.isMoving(model));
  }

  protected renderControls(model: Model): unknown {
    const { change, values } = this.settings;
    const { target, spring, controls } = values;
    return html`<div class="transport">
        ${this.#playback.button(() => target !== null && change({ target: null }))}
        ${settingSlider(this, "target", { value: target ?? model.latest.target })}
      </div>
      <div class="settings">
        ${toggle(this.voice.say("spring"), spring, (spring) => change({ spring }))}
        ${spring ? settingSlider(this, "dampingRatio") : nothing}
      </div>
      ${controls ? settingSliders(this, ["fps", "halfLife", "jitter"]) : nothing}`;
  }
}
