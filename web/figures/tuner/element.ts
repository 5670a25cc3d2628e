import { css, html, nothing } from "lit";
import { kinds, needsFps } from "../../core/convert.js";
import type { Kind } from "../../core/index.js";
import { copyText } from "../../stage/clipboard.js";
import { menu, textField } from "../../stage/controls.js";
import { settingSliders, targetUnder } from "../../stage/dials.js";
import { Drag } from "../../stage/drag.js";
import { Figure } from "../../stage/figure.js";
import { panel } from "../../stage/readout.js";
import { sameOn } from "../../stage/same.js";
import type { Motion } from "../../stage/ticker.js";
import { Problem } from "../../stage/voice.js";
import { attributes, type Settings } from "./api.js";
import { languages } from "./code.js";
import { convert, type Draft, isUnfinished } from "./conversion.js";
import { Model, view } from "./model.js";
import { scene } from "./scene.js";
import { strings } from "./strings.js";

const presets = { snappy: 0.05, weighted: 0.15, loose: 0.5 };

export class DampTuner extends Figure<Settings, Model> {
  static override figure = "tuner";
  static override attributes = attributes;
  static override strings = strings;
  static override styles = [
    Figure.styles,
    css`
      .sentence { font-weight: 600; }
      .equivalents { color: var(--_muted); font-size: 13px; }
      .presets, .converter, .bar { display: flex; flex-wrap: wrap; gap: 8px; align-items: end; }
      .presets button { flex: 1; padding: 0 4px; white-space: nowrap; }
      .presets span { color: var(--_muted); }
      .converter, .bar { margin-top: 8px; }
      .field { flex: 1 1 96px; }
      .converter .menu { flex: 4 1 280px; }
      .bar { margin-top: 14px; }
      .bar button { min-width: 84px; }
      pre {
        margin: 8px 0 0;
        padding: 12px;
        overflow-x: auto;
        border-radius: 6px;
        background: color-mix(in srgb, var(--_line) 12%, transparent);
        font: 13px / 19px ui-monospace, Menlo, Consolas, monospace;
        tab-size: 4;
      }
      @container (width < 500px) {
        .converter .menu { flex-basis: 100%; }
        .presets span { display: none; }
        [part="readout"] { min-height: 60px; } /* room to wrap, so the slider holds still */
      }
    `,
  ];

  protected readonly scene = scene;
  protected override readonly motion: Motion<Model> = {
    isMoving: ({ follower }) => !follower.settled,
    advance: (dt, { follower, settings }) => follower.toward(settings.target, dt),
  };

  #draft: Draft = {};
  #problem: Problem | undefined;
  #isTyping = false;
  #copyState = "copy";

  readonly #drag = new Drag((grip) => this.settings.change({ target: targetUnder(grip, view) }));

  constructor() {
    super();
    this.settings.watch((_key, previous) => {
      this.#copyState = "copy";
      // What was typed no longer describes the setting, unless #convert is about to put it back.
      if (!sameOn(previous, this.settings.values, "halfLife", "kind", "fps")) {
        this.#draft = {};
        this.#problem = undefined;
      }
    });
  }

  protected simulate(settings: Settings, previous: Model | undefined): Model {
    return new Model(settings, previous);
  }

  protected override get readerProblem(): Problem | undefined {
    return this.#isTyping && isUnfinished(this.#draft) ? undefined : this.#problem;
  }

  protected renderPicture({ state }: Model): unknown {
    const { voice } = this;
    const values = {
      halfLife: voice.seconds(state.halfLife),
      rate: state.rate,
      timeConstant: voice.seconds(state.timeConstant),
      smoothTime: voice.seconds(state.constant),
    };
    return html`<div part="readout" role="status">
        <p class="sentence">${voice.say(state.spring ? "springSentence" : "sentence", values)}</p>
        <p class="equivalents">${voice.say(state.spring ? "springEquivalents" : "equivalents", values)}</p>
      </div>
      ${this.#drag.panel("track", 84)}
      ${panel("curve", 136)}`;
  }

  protected renderControls({ state }: Model): unknown {
    const { voice } = this;
    const { kind, fps } = this.settings.values;
    const draft = this.#draft;
    const constant = draft.constant ?? voice.digits(state.constant, 4);
    const tunedAt = draft.fps ?? voice.digits(fps, 5);
    return html`${settingSliders(this, ["halfLife", "target"])}
      <div class="presets">
        ${Object.entries(presets).map(([name, value]) => this.#renderPreset(name, value))}
      </div>
      <div class="converter">
        ${menu(voice.say("oldKind"), this.#options(kinds), kind, (kind) => this.#convert(kind, draft))}
        ${this.#renderField("oldConstant", constant, (constant) => ({ ...draft, constant }))}
        ${needsFps(kind) ? this.#renderField("tunedAt", tunedAt, (fps) => ({ constant, fps })) : nothing}
      </div>`;
  }

  protected override renderFooter({ state, settings }: Model): unknown {
    const { voice } = this;
    const choose = (language: Settings["language"]) => this.settings.change({ language });
    return html`<div class="bar">
        ${menu(voice.say("language"), this.#options(languages), settings.language, choose)}
        <button part="button" type="button" aria-live="polite" @click=${this.#copy}>
          ${voice.say(this.#copyState)}
        </button>
      </div>
      <pre part="code" tabindex="0" translate="no">${state.code}</pre>`;
  }

  #renderField(name: string, text: string, draftWith: (text: string) => Draft): unknown {
    const type = (typed: string) => {
      this.#isTyping = true;
      this.#convert(this.settings.values.kind, draftWith(typed));
    };
    return textField(this.voice.say(name), text, type, () => {
      this.#isTyping = false;
      this.requestUpdate();
    });
  }

  #renderPreset(name: string, halfLife: number): unknown {
    // The target crosses the track, so that the choice is felt at once.
    const choose = () =>
      this.settings.change({ halfLife, target: this.settings.values.target > 0 ? -2.5 : 2.5 });
    return html`<button part="button" type="button" aria-pressed=${halfLife === this.settings.values.halfLife} @click=${choose}>
      ${this.voice.say(name)} <span>${this.voice.seconds(halfLife)}</span>
    </button>`;
  }

  #options<T extends string>(names: readonly T[]): [T, string][] {
    return names.map((name) => [name, this.voice.say(name)]);
  }

  #convert(kind: Kind, draft: Draft): void {
    const result = convert(kind, draft, this.settings.values.fps, this.voice);
    this.settings.change(result instanceof Problem ? { kind } : { kind, ...result });
    this.#draft = draft;
    this.#problem = result instanceof Problem ? result : undefined;
  }

  async #copy(): Promise<void> {
    const isCopied = await copyText(this.renderRoot.querySelector("pre") as Element);
    this.#copyState = isCopied ? "copied" : "selected";
    this.requestUpdate();
  }
}
