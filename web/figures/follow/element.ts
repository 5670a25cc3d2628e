import { css, html, nothing } from "lit";
import { Drag } from "../../stage/controls/drag.js";
import { resetButton, toggle } from "../../stage/controls/inputs.js";
import {
  settingSlider,
  settingsGrid,
  targetUnder,
  visibleControls,
} from "../../stage/controls/sliders.js";
import { Figure } from "../../stage/figure.js";
import { mayAutoplay, Playback } from "../../stage/playback/playback.js";
import type { Animator } from "../../stage/playback/ticker.js";
import { caption, panel, readout } from "../../stage/text/readout.js";
import { attributes, type Settings } from "./api.js";
import { Model, memory, view } from "./model.js";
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
  static override styles = [
    Figure.styles,
    css`.close-up { margin-top: 8px; } .readout + .caption { margin-top: 4px; }`,
  ];

  protected readonly scene = scene;

  readonly playback: Playback<Settings> = new Playback(this, {
    asked: () => this.settings.set("target", null),
  });
  readonly #drag = new Drag((point) => this.settings.change({ target: targetUnder(point, view) }));

  protected override readonly animator: Animator<Model> = {
    isMoving: (model) => this.playback.isPlaying || model.isCatchingUp,
    advance: (dt, model) => {
      model.advance(this.playback.scaled(dt));
      this.playback.timeChanged();
    },
  };

  /** Whether it was playing until the target was held. */
  #isInterrupted = false;

  constructor() {
    super();
    this.settings.watch(() => {
      const isHeld = this.settings.values.target !== null;
      this.#isInterrupted = isHeld && (this.#isInterrupted || this.playback.isPlaying);
      if (isHeld) this.playback.set(false);
    });
  }

  /** Behind a held target all tunings look alike, so a new one lets it swing again. */
  readonly #tune = (changes: Partial<Settings>): void => {
    const isHeld = this.settings.values.target !== null;
    if (isHeld) this.settings.remember("target");
    if (isHeld && (this.#isInterrupted || mayAutoplay())) this.playback.play();
    this.settings.change(isHeld ? { ...changes, target: null } : changes);
  };

  protected simulate(settings: Settings, previous: Model | undefined): Model {
    return Model.for(settings, previous);
  }

  protected renderPicture(model: Model): unknown {
    const { locale } = this;
    const [slow, fast] = [model.slow, 1 - model.slow].map((i) => locale.fps(model.settings.fps[i]));
    const closeUp = locale.text("closeUp", { slow, fast, span: locale.seconds(memory) });
    const rows = model.state.rows.map(({ method, widest }, row) => ({
      name: locale.text(rowNames[method][model.settings.spring ? "spring" : "damper"]),
      verdict: locale.text("upTo", { value: locale.decimals(widest, 3) }),
      caption: locale.text(`${method}Detail`),
      panels: [
        this.#drag.panel("world", row === 0 ? 90 : 72),
        panel("screen flexible", 132),
        model.settings.plot ? [panel("close-up flexible", 108), caption(closeUp)] : nothing,
      ],
    }));
    return [readout(rows, this.animator.isMoving(model)), caption(locale.text("screenDetail"))];
  }

  protected renderControls(model: Model): unknown {
    const { change, values } = this.settings;
    const { target, spring, controls } = values;
    const usual = spring ? (["spring", "dampingRatio"] as const) : (["spring"] as const);
    const visible = visibleControls(controls, ["fps", "halfLife", "jitter"], usual).map((name) =>
      name === "spring"
        ? toggle(this.locale.text(name), spring, (spring) => this.#tune({ spring }))
        : settingSlider(this, name, { change: this.#tune }),
    );
    return html`<div class="transport">
        ${this.playback.button(() => target !== null && change({}))}
        ${settingSlider(this, "target", { value: target ?? model.latest.target })}
        ${resetButton(this, () => this.#isInterrupted && this.playback.play())}
      </div>
      ${settingsGrid(visible)}`;
  }
}
