import { html, nothing } from "lit";
import { copyText } from "../../stage/clipboard.js";
import { settingSlider, settingsGrid, shownControls } from "../../stage/dials.js";
import { Figure } from "../../stage/figure.js";
import { readout } from "../../stage/readout.js";
import type { Scene } from "../../stage/sketch.js";
import { slider } from "../../stage/slider.js";
import { Timeline } from "../../stage/timeline.js";
import type { Problem } from "../../stage/voice.js";
import { rowsOf } from "../chase/readout.js";
import { scene } from "../chase/scene.js";
import { attributes, type Settings } from "./api.js";
import { editor } from "./editor.js";
import { type Model, simulate } from "./model.js";
import { strings } from "./strings.js";
import { styles } from "./styles.js";
import { headingsOf } from "./words.js";

export class DampLab extends Figure<Settings, Model> {
  static override figure = "lab";
  static override attributes = attributes;
  static override strings = strings;
  static override styles = [Figure.styles, styles];

  protected readonly scene: Scene<Model> = ({ race }, sketch, panels) =>
    scene(race, sketch, panels);
  protected override readonly motion: Timeline<Settings> = new Timeline(this);
  protected override readonly placesMessage = true;
  readonly playback = this.motion.playback;

  #refusal: Problem | undefined;
  #copyState = "copy";

  protected simulate(settings: Settings, previous: Model | undefined): Model {
    const model = simulate(settings, this.voice, previous);
    if (model.judgement !== previous?.judgement) this.#copyState = "copy";
    this.#refusal = model.judgement.refusal;
    return model;
  }

  protected override get readerProblem(): Problem | undefined {
    return this.#refusal;
  }

  protected renderPicture(model: Model, message: unknown): unknown {
    const headings = headingsOf(model, this.voice);
    const rows = rowsOf(model.race, this.voice, () => nothing).map((row, i) => ({
      ...row,
      ...headings[i],
    }));
    return html`${editor(this, model)}
      <div class=${model.state ? "result" : "result withheld"}>
        ${readout(rows, this.motion.isMoving())}
        ${message}
        ${this.#renderFix(model)}
      </div>`;
  }

  protected renderControls({ settings }: Model): unknown {
    const shown = shownControls(settings.controls, [
      "fps",
      "tunedAt",
      "jitter",
      "hitch",
      "duration",
    ]);
    const sliders = shown.map((name) =>
      name === "tunedAt" ? this.#renderTunedAt(settings.tunedAt) : settingSlider(this, name),
    );
    return [this.motion.render(), settingsGrid(sliders)];
  }

  #renderTunedAt(fps: number): unknown {
    const { voice, settings } = this;
    const range = { min: 10, max: 240, step: 1 };
    return slider(voice.say("tunedAt"), fps, voice.fps(fps), range, (tunedAt) =>
      settings.change({ tunedAt }),
    );
  }

  #renderFix({ pictured, settings }: Model): unknown {
    const { voice } = this;
    if (!pictured?.fix) {
      const why = pictured?.independent ? "noFixNeeded" : "noFix";
      return html`<div class="fix"><p>${voice.say(why, { fps: voice.fps(settings.tunedAt) })}</p></div>`;
    }
    return html`<div class="fix">
      <pre part="code" translate="no">${pictured.fix}</pre>
      <button part="button" type="button" aria-live="polite" @click=${this.#copy}>${voice.say(this.#copyState)}</button>
    </div>`;
  }

  async #copy(): Promise<void> {
    const isCopied = await copyText(this.renderRoot.querySelector(".fix pre") as Element);
    this.#copyState = isCopied ? "copied" : "selected";
    this.requestUpdate();
  }
}
