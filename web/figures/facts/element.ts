import { css, html, nothing } from "lit";
import { commonRates } from "../../core/functions/spread.js";
import { resetButton } from "../../stage/controls/inputs.js";
import { settingSliders, visibleControls } from "../../stage/controls/sliders.js";
import { Figure } from "../../stage/figure.js";
import { panel } from "../../stage/text/readout.js";
import { attributes, type Settings } from "./api.js";
import { closedShare, type Model, simulate } from "./model.js";
import { scene } from "./scene.js";
import { strings } from "./strings.js";

const slidersOf = {
  frames: ["fps", "factor"],
  leftover: ["fps", "halfLife"],
  spread: ["fps", "factor", "halfLife"],
} as const;

const fact = (title: string, rows: [name: string, value: unknown][], note: string, height = 24) =>
  html`<div>
    <p class="title">${title}</p>
    <div class="table">
      ${rows.map(
        ([name, value]) => html`<span>${name}</span> ${panel("bar", height)} <b>${value}</b> `,
      )}
    </div>
    <p class="note">${note}</p>
  </div>`;

export class DampFacts extends Figure<Settings, Model> {
  static override figure = "facts";
  static override attributes = attributes;
  static override strings = strings;
  static override styles = [
    Figure.styles,
    css`
      .readout { gap: 22px; }
      .title { margin-bottom: 6px; font-weight: 600; }
      .note { margin-top: 6px; color: var(--_muted); font-size: var(--_small); }
      .table {
        display: grid;
        grid-template-columns: minmax(min(144px, 28%), min-content) minmax(0, 1fr) minmax(68px, auto);
        gap: 2px 8px;
        align-items: center;
      }
      .table > :not(.panel) { font-size: calc(14em / 15); line-height: 1.2; }
      .table > span { max-width: 15em; overflow-wrap: break-word; }
      small { display: block; color: var(--_muted); font-size: calc(12em / 14); font-weight: 400; white-space: normal; unicode-bidi: plaintext; }
      b { font-weight: 600; text-align: end; white-space: nowrap; }
    `,
  ];

  protected readonly scene = scene;
  protected readonly simulate = simulate;

  protected renderPicture(model: Model): unknown {
    const facts = {
      frames: () => this.#renderClosing(model),
      leftover: () => this.#renderCuts(model),
      spread: () => this.#renderSpreads(model),
    };
    return html`<div class="readout" part="readout">
      ${model.settings.panels.map((name) => facts[name]())}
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

  #renderClosing({ settings: { factor, fps }, state }: Model): unknown {
    const { locale } = this;
    return fact(
      locale.text("closeTitle", {
        factor,
        share: locale.percent(closedShare),
        frames: locale.decimals(state.frames),
      }),
      fps.map((rate, i) => [
        locale.fps(rate),
        locale.text("seconds", { value: locale.decimals(state.seconds[i]) }),
      ]),
      locale.text(state.ratio < 1.005 ? "closeNoteSame" : "closeNote", {
        ratio: state.ratio,
        ...this.#extremes(fps),
        once: locale.percent(factor),
        twice: locale.percent(state.closedInTwoFrames),
      }),
    );
  }

  #renderCuts({ settings, state }: Model): unknown {
    const { locale } = this;
    return fact(
      locale.text("cutTitle", { halfLife: locale.seconds(settings.halfLife) }),
      state.leftAfterOneSecond.map(({ frames, left }) => [
        locale.text(frames === 1 ? "oneFrame" : "manyFrames", { count: frames }),
        html`<span>${locale.digits(left, 3)}</span> <small>${locale.text("ofTheGap")}</small>`,
      ]),
      locale.text("cutNote", {
        rate: state.rate,
        timeConstant: locale.seconds(state.timeConstant),
        left: state.leftAfterTimeConstant,
      }),
      40,
    );
  }

  #renderSpreads({ settings, state }: Model): unknown {
    const { locale } = this;
    return fact(
      locale.text("spreadTitle"),
      state.spreads.map(({ method, spread }) => [
        locale.text(method),
        spread < 1e6 ? locale.digits(spread, 2) : locale.text("diverged"),
      ]),
      locale.text("spreadNote", this.#extremes([...commonRates, ...settings.fps])),
    );
  }

  #extremes(fps: number[]) {
    return { slow: this.locale.fps(Math.min(...fps)), fast: this.locale.fps(Math.max(...fps)) };
  }
}
