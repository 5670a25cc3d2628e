import { html, nothing } from "lit";
import { resetButton } from "../../stage/controls/inputs.js";
import { settingSliders, visibleControls } from "../../stage/controls/sliders.js";
import { Figure } from "../../stage/figure.js";
import { attributes, type Settings } from "./api.js";
import { asBars, asTable, factStyles } from "./markup.js";
import { type Model, simulate } from "./model.js";
import { scene } from "./scene.js";
import { strings } from "./strings.js";
import { facts } from "./words.js";

const slidersOf = {
  frames: ["fps", "factor"],
  leftover: ["fps", "halfLife"],
  spread: ["fps", "factor", "halfLife"],
  "frame-times": ["fps"],
  rates: ["halfLife"],
} as const;

export class DampFacts extends Figure<Settings, Model> {
  static override figure = "facts";
  static override attributes = attributes;
  static override strings = strings;
  static override styles = [Figure.styles, factStyles];

  protected readonly scene = scene;
  protected readonly simulate = simulate;

  protected renderPicture(model: Model): unknown {
    const { panels, table } = model.settings;
    const layOut = table ? asTable : asBars;
    return html`<div class="readout" part="readout">
      ${panels.map((name) => layOut(facts[name](model, this.locale), this.locale))}
    </div>`;
  }

  protected renderControls(): unknown {
    const { controls, panels } = this.settings.values;
    const visible = visibleControls(controls, [
      ...new Set(panels.flatMap((name) => slidersOf[name])),
    ]);
    if (visible.length === 0) return nothing;
    return html`<div class="resettable">${settingSliders(this, visible)} ${resetButton(this)}</div>`;
  }

  protected override updated(): void {
    super.updated();
    // The drawing behind a table is only its rules, which a screen reader need not hear of.
    const drawing = this.renderRoot.querySelector(".drawing");
    drawing?.setAttribute("aria-hidden", String(this.settings.values.table));
  }
}
